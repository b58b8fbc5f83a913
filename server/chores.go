package server

import (
	"cmp"
	"context"
	"time"

	"go.uber.org/zap"
)

const (
	// keepPlayers is how long a player who has no table and does not come back is kept.
	keepPlayers = 2 * 365 * 24 * time.Hour
	sweepEvery  = 10 * time.Minute
)

func (s *Server) startChores(ctx context.Context) {
	ctx, s.stopChores = context.WithCancel(context.WithoutCancel(ctx))
	journal, tuning := s.services.Store, s.services.Tuning
	unlist := func(ctx context.Context) error { return journal.UnlistOrphans(ctx, s.node.ID()) }
	// On a full disk this fails, and the lobby is stale until it is tried again.
	_ = unlist(ctx)
	s.repeat(ctx, "refreshing the lobby", tuning.Poll, s.gateway.Lobby.Refresh)
	s.repeat(ctx, "reading the owner's settings", 2*tuning.Poll, func(ctx context.Context) error {
		return s.gateway.House.Refresh(ctx, s.gateway)
	})
	s.repeat(ctx, "unlisting the tables of dead nodes", 4*tuning.Lease, unlist)
	s.repeat(ctx, "deleting what has expired", sweepEvery, func(ctx context.Context) error {
		if err := journal.Grow(ctx, sweepEvery); err != nil {
			return err
		}
		return journal.Sweep(ctx, s.node.ID(), cmp.Or(s.config.KeepHands, DefaultKeepHands), keepPlayers)
	})
}

// repeat logs only the first of a run of failures.
func (s *Server) repeat(ctx context.Context, doing string, every time.Duration, chore func(context.Context) error) {
	s.chores.Go(func() {
		for failing := false; ; {
			select {
			case <-ctx.Done():
				return
			case <-time.After(every):
			}
			err := chore(ctx)
			if err != nil && !failing && ctx.Err() == nil {
				s.services.Log.Warn(doing+" failed", zap.Error(err))
			}
			failing = err != nil
		}
	})
}
