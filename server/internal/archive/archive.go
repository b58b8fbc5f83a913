// Package archive answers questions about finished hands: replays, reviews and profiles.
package archive

import (
	"context"
	"encoding/json"
	"errors"
	"math"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/store"
	"teahouse/server/internal/table"
)

// handsPerPage bounds a profile's list.
const handsPerPage = 30

var noSuchReplay = engine.Wording{Key: "replay.unknown", Text: "there is no such replay"}

// Archive reads what the tables have stored.
type Archive struct{ *table.Services }

// pastHand is a stored hand, decoded.
type pastHand struct {
	record  engine.Record
	notes   table.Notes
	results []store.Result
}

func (a Archive) read(ctx context.Context, replay string) (past pastHand, err error) {
	stored := store.Hand{}
	if err = store.ErrNotFound; isReplayID(replay) {
		stored, err = a.Store.HandByReplay(ctx, replay)
	}
	if errors.Is(err, store.ErrNotFound) {
		return past, protocol.Refuse(protocol.CodeNotFound, noSuchReplay.With())
	}
	if err != nil {
		return past, err
	}
	past.results = stored.Results
	return past, errors.Join(json.Unmarshal(stored.Record, &past.record), json.Unmarshal(stored.Notes, &past.notes))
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

// Replay is a finished hand, position by position. Someone who has deleted their data has no name.
func (a Archive) Replay(ctx context.Context, id string) (protocol.Replay, error) {
	past, err := a.read(ctx, id)
	if err != nil {
		return protocol.Replay{}, err
	}
	rules, setup, err := a.Catalogue.Resolve(past.record.Setup)
	if err != nil {
		return protocol.Replay{}, err
	}
	replay := protocol.Replay{Record: past.record, Teams: rules.TeamsOf(setup)}
	for seat, level := range past.notes.Bots {
		occupant := &protocol.Occupant{Bot: level}
		if level != "" {
			occupant.Name = table.BotName(seat)
		}
		replay.Seats = append(replay.Seats, occupant)
	}
	for _, result := range past.results {
		replay.Seats[result.Seat].Name = result.Name
	}
	err = a.Catalogue.Replay(past.record, func(play engine.Play) error {
		frame := protocol.Frame{
			Hands: play.Reveal().Hands, View: table.Encode(play.View(engine.Nobody)), Events: table.Encode(play.Events(engine.Nobody)),
		}
		if turn := play.Turn(); turn != engine.Nobody {
			frame.Turn = &turn
		}
		replay.Frames = append(replay.Frames, frame)
		return nil
	})
	return replay, err
}

// Profile is a player's results, with a page of the hands that ended before a time.
func (a Archive) Profile(ctx context.Context, person table.Person, before int64) (profile protocol.Profile, err error) {
	if before <= 0 {
		before = math.MaxInt64
	}
	profile = protocol.Profile{Name: person.Name, Tables: []protocol.Listing{}}
	if profile.Tallies, err = a.Store.Tallies(ctx, person.ID); err != nil {
		return profile, err
	}
	if profile.Streaks, err = a.Store.Streaks(ctx, person.ID); err != nil {
		return profile, err
	}
	if profile.Hands, err = a.Store.PastHands(ctx, person.ID, before, handsPerPage); err != nil {
		return profile, err
	}
	memberships, err := a.Store.Memberships(ctx, person.ID)
	for _, membership := range memberships {
		var listing protocol.Listing
		if json.Unmarshal(membership.Listing, &listing) == nil {
			profile.Tables = append(profile.Tables, listing)
		}
	}
	return profile, err
}
