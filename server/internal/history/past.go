package history

import (
	"context"
	"encoding/json"
	"errors"

	"teahouse/engine"
	"teahouse/server/internal/refusal"
	"teahouse/server/internal/store"
)

var noSuchReplay = refusal.NotFound(engine.Wording{Key: "replay.unknown", Text: "there is no such replay"})

// pastHand is a stored hand, with its record as JSON.
type pastHand struct {
	record []byte
	notes  notes
	people []person
}

// person has the player's name as it is now, so that it goes when they do.
type person struct {
	seat         engine.Seat
	player, name string
}

func (h *history) read(ctx context.Context, replay string) (past pastHand, err error) {
	var stored storedRecord
	var notes []byte
	if err = store.ErrNotFound; isReplayID(replay) {
		err = h.Store.One(ctx, `SELECT record, packed, notes FROM hands WHERE replay = $1`, []any{replay}, &stored.plain, &stored.packed, &notes)
	}
	if errors.Is(err, store.ErrNotFound) {
		return past, noSuchReplay.With()
	}
	if err == nil {
		past.record, err = stored.json()
	}
	if err != nil {
		return past, err
	}
	past.people, err = store.List(ctx, h.Store, func(p *person) []any { return []any{&p.seat, &p.player, &p.name} },
		`SELECT seat, player, name FROM results JOIN players ON id = player WHERE replay = $1`, replay)
	return past, errors.Join(err, json.Unmarshal(notes, &past.notes))
}

// isReplayID keeps text that Postgres would choke on, such as a NUL, out of the query.
func isReplayID(id string) bool {
	for _, r := range id {
		if (r < 'a' || r > 'z') && (r < '0' || r > '9') {
			return false
		}
	}
	return len(id) <= 64
}
