package server

import (
	"context"
	"errors"
	"time"

	"go.uber.org/zap"

	"teahouse/server/internal/feature"
	"teahouse/server/internal/think"
)

const sweepEvery = 10 * time.Minute

func (in *instance) startChores() {
	ctx, r := in.life, in.registry
	in.chores.Go(func() { r.Store.Inspect(ctx) })
	r.Repeat("refreshing what sockets follow", r.Tuning.Poll, r.Feed.Refresh)
	r.Repeat("reading outcomes", r.Tuning.Poll, r.Outcomes.CatchUp)
	r.OnSweep = append(r.OnSweep, r.Outcomes.Sweep)
	if r.Store.Shared() {
		r.Repeat("reading other nodes' bulletins", r.Tuning.Poll, in.gateway.ReadBulletins)
		r.OnSweep = append(r.OnSweep, in.gateway.SweepBulletins)
	}
	r.Repeat("deleting what has expired", sweepEvery, func(ctx context.Context) error { return in.sweep(ctx, sweepEvery) })
	for _, chore := range r.Chores {
		in.chores.Go(func() { in.repeat(ctx, chore) })
	}
}

// sweep deletes what has expired, now that the house has run for longer.
func (in *instance) sweep(ctx context.Context, ran time.Duration) (err error) {
	if err := in.registry.Store.Grow(ctx, ran); err != nil {
		return err
	}
	for _, sweep := range in.registry.OnSweep {
		err = errors.Join(err, sweep(ctx))
	}
	return err
}

// repeat logs only the first of a run of failures.
func (in *instance) repeat(ctx context.Context, chore feature.Chore) {
	for failing := false; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(chore.Every):
		}
		var err error
		if panicked := think.Guard(func() { err = chore.Do(ctx) }); panicked != nil {
			in.registry.Stats.Panics.Inc()
			err = panicked
		}
		if err != nil && !failing && ctx.Err() == nil {
			in.registry.Log.Warn(chore.Doing+" failed", zap.Error(err))
		}
		failing = err != nil
	}
}
