package tournament

import (
	"context"
	"errors"
	"time"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/feed"
	"teahouse/server/internal/store"
	"teahouse/server/internal/text"
	"teahouse/server/internal/tournament/director"
	"teahouse/server/internal/tournament/entrylist"
)

func (t stored) view(viewer feature.Player) *protocol.Tournament {
	view := t.View(viewer.ID, viewer.Role() >= feature.Staff)
	view.Tournament, view.Seq, view.Now = t.code, t.seq, time.Now().UnixMilli()
	return view
}

func (s *tournaments) askList(call feature.Call, request *protocol.AskTournaments) error {
	list, err := s.list(call.Context(), call.Player(), request.Mine)
	if err != nil {
		return err
	}
	return call.Reply(protocol.TypeTournaments, list)
}

func (s *tournaments) ask(call feature.Call, request *protocol.AskTournament) error {
	t, err := s.read(call.Context(), request.Tournament)
	if err != nil {
		return err
	}
	return call.Reply(protocol.TypeTournament, t.view(call.Player()))
}

// follow announces only the seq, since each viewer sees a tournament differently, and a large one
// changes more often than a phone should fetch it.
func (s *tournaments) follow(call feature.Call, request *protocol.FollowTournament) error {
	code, valid := text.Code(request.Tournament)
	if !valid {
		return unknown.With("name", engine.Quote(request.Tournament))
	}
	read := func(ctx context.Context) (feed.Message, error) {
		changed := &protocol.TournamentChanged{Tournament: code}
		err := s.Store.One(ctx, `SELECT seq FROM tournaments WHERE code = $1`, []any{code}, &changed.Seq)
		if errors.Is(err, store.ErrNotFound) {
			err = unknown.With("name", engine.Quote(code))
		}
		return changed, err
	}
	return s.Follow(call, feed.Topic{Key: "tournament/" + code, Type: protocol.TypeTournamentChanged, Read: read}, !request.Stop)
}

func (s *tournaments) attend(call feature.Call, request *protocol.Attend) error {
	ctx, player := call.Context(), call.Player()
	var entry director.Entry
	if request.Action == protocol.AttendSignUp {
		entries, err := s.entries(ctx, []entrylist.Row{{Names: request.Names}})
		if err != nil {
			return err
		}
		if entry = entries[0]; len(entry.People) > 0 {
			entry.People[0].Player = player.ID
		}
	}
	t, err := s.change(ctx, request.Tournament, func(t *stored) error { return t.Attend(player.ID, *request, entry, time.Now()) })
	if err != nil {
		return err
	}
	if request.Action == protocol.AttendPad || request.Action == protocol.AttendPick {
		t = s.tendNow(ctx, t)
	}
	return call.Reply(protocol.TypeTournament, t.view(player))
}
