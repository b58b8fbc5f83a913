package table

import (
	"cmp"
	"context"
	"errors"
	"time"

	"go.uber.org/zap"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/cluster"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/refusal"
	"teahouse/server/internal/store"
	"teahouse/server/internal/table/seating"
	"teahouse/server/internal/text"
)

// overloadLag is the wait for a commit past which new tables would slow those in play.
const overloadLag = 500 * time.Millisecond

var houseFull = refusal.RateLimited(engine.Wording{Key: "house.full", Text: "the tea house has no room for another table just now"})

// draft checks a wish for a table, and returns one with nobody seated.
func (all *tables) draft(request *protocol.Create, policy seating.Policy) (*saved, error) {
	rules, setup, err := all.Catalogue.Resolve(engine.Setup{
		Game: request.Game, Rules: request.Rules, Seats: request.Seats, Options: request.Options,
	})
	if err == nil && policy.Bots != "" {
		err = rules.CheckLevel(policy.Bots)
	}
	if err != nil {
		return nil, refusal.BadInput(err)
	}
	s := &saved{Setup: setup, Secret: all.Tuning.Secret(1)}
	if s.Settings, err = resolveSettings(rules, request.Settings); err != nil {
		return nil, err
	}
	if s.Name, err = text.Optional("name", request.Name, text.MaxName); err != nil {
		return nil, err
	}
	s.State = seating.NewState(setup.Seats, s.completed(policy))
	return s, nil
}

// add stores a draft under a new code, or returns errTaken.
func (all *tables) add(s *saved) (string, error) {
	if all.node.Tables() >= all.Config.MaxTables || all.Store.Stats().Lag > overloadLag {
		return "", houseFull.With()
	}
	code := text.NewCode()
	err := all.insert(code, s)
	if err != nil && !errors.Is(err, errTaken) && !errors.As(err, new(*protocol.Error)) {
		all.Log.Error("a new table cannot be stored", zap.Error(err))
		return "", refusal.NotSaved.With()
	}
	return code, err
}

// findOrAdd returns the code that a query finds, or else adds the draft. The database allows only
// one such table, so two who ask at the same moment meet.
func (all *tables) findOrAdd(ctx context.Context, s *saved, query, key string) (code string, err error) {
	for {
		if err = all.Store.One(ctx, query, []any{key}, &code); !errors.Is(err, store.ErrNotFound) {
			return code, err
		}
		if code, err = all.add(s); !errors.Is(err, errTaken) {
			return code, err
		}
	}
}

func (all *tables) checkRoomToCreate(call feature.Call) error {
	if !all.Config.Limited {
		return nil
	}
	seats, _, err := all.countSeats(call.Context(), call.Player().ID, "")
	if err == nil && seats >= SeatsPerPlayer {
		err = manySeats.With("limit", SeatsPerPlayer)
	}
	if err := cmp.Or(err, subscriptionsOf(call).checkRoom("")); err != nil {
		return err
	}
	return all.creates.Spend(call.Player().ID)
}

func (all *tables) enter(call feature.Call, code string) error {
	all.Codes.Note(call.Asker(), code, true)
	return all.send(call, subscriptionsOf(call), code, cluster.Call{Request: &protocol.Join{At: protocol.At{Table: code}}})
}

func (all *tables) create(call feature.Call, request *protocol.Create) error {
	if err := all.checkRoomToCreate(call); err != nil {
		return err
	}
	s, err := all.draft(request, seating.Policy{})
	if err == nil && s.Policy.Public {
		err = all.checkPublicSeat(call.Context(), call.Player(), false)
	}
	if err != nil {
		return err
	}
	s.Place(0, personOf(call.Player()))
	for {
		code, err := all.add(s)
		if err == nil {
			return all.enter(call, code)
		}
		if !errors.Is(err, errTaken) {
			return err
		}
	}
}
