package history

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/refusal"
	"teahouse/server/internal/store"
	"teahouse/server/internal/text"
)

var (
	noSuchReplay = refusal.NotFound(engine.Wording{Key: "replay.unknown", Text: "there is no such replay"})
	noSuchRecord = refusal.NotFound(engine.Wording{Key: "record.unknown", Text: "there is no record of that hand; a hand has one once it has ended"})
)

// pastHand is a stored hand, decoded.
type pastHand struct {
	record engine.Record
	notes  notes
	people []person
}

// person has the player's name as it is now, so that it goes when they do.
type person struct {
	seat         engine.Seat
	player, name string
}

func (h history) read(ctx context.Context, replay string) (past pastHand, err error) {
	var record, notes []byte
	if err = store.ErrNotFound; isReplayID(replay) {
		err = h.Store.One(ctx, `SELECT record, notes FROM hands WHERE replay = $1`, []any{replay}, &record, &notes)
	}
	if errors.Is(err, store.ErrNotFound) {
		return past, noSuchReplay.With()
	}
	if err != nil {
		return past, err
	}
	past.people, err = store.List(ctx, h.Store, func(p *person) []any { return []any{&p.seat, &p.player, &p.name} },
		`SELECT seat, player, name FROM results JOIN players ON id = player WHERE replay = $1`, replay)
	return past, errors.Join(err, json.Unmarshal(record, &past.record), json.Unmarshal(notes, &past.notes))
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

// serveRecord counts a miss as a guess at a table's code.
func (h history) serveRecord(r *http.Request) (any, error) {
	address := h.Config.Address(r)
	if err := h.AddressGuesses.Check(address); err != nil {
		return nil, err
	}
	if err := h.Downloads.Spend(address); err != nil {
		return nil, err
	}
	code, wellFormed := text.Code(r.PathValue("table"))
	number, err := strconv.ParseInt(r.PathValue("hand"), 10, 64)
	var record []byte
	if wellFormed && err == nil {
		err = h.Store.One(r.Context(), `SELECT record FROM hands WHERE code = $1 AND number = $2`, []any{code, number}, &record)
	} else {
		err = store.ErrNotFound
	}
	if errors.Is(err, store.ErrNotFound) {
		_ = h.AddressGuesses.Spend(address)
		return nil, noSuchRecord.With()
	}
	return record, err
}

// serveReplay is a finished hand, position by position. Someone who has deleted their data has no name.
func (h history) serveReplay(r *http.Request) (any, error) {
	if err := h.Downloads.Spend(h.Config.Address(r)); err != nil {
		return nil, err
	}
	past, err := h.read(r.Context(), r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	rules, setup, err := h.Catalogue.Resolve(past.record.Setup)
	if err != nil {
		return nil, err
	}
	replay := protocol.Replay{Record: past.record, Teams: rules.TeamsOf(setup)}
	for seat, level := range past.notes.Bots {
		occupant := &protocol.Occupant{Bot: level}
		if level != "" {
			occupant.Name = text.BotName(seat)
		}
		replay.Seats = append(replay.Seats, occupant)
	}
	for _, p := range past.people {
		replay.Seats[p.seat].Name = p.name
	}
	err = h.Catalogue.Replay(past.record, func(play engine.Play) error {
		frame := protocol.Frame{
			Hands: play.Reveal().Hands, View: feature.Encode(play.View(engine.Nobody)), Events: feature.Encode(play.Events(engine.Nobody)),
		}
		if turn := play.Turn(); turn != engine.Nobody {
			frame.Turn = &turn
		}
		replay.Frames = append(replay.Frames, frame)
		return nil
	})
	return replay, err
}
