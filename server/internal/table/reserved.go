package table

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/cluster"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/refusal"
	"teahouse/server/internal/store"
	"teahouse/server/internal/table/seating"
	"teahouse/server/internal/text"
)

var (
	closedByOwner = engine.Wording{Key: "table.closed_by_owner", Text: "the owner of the house has closed this table"}
	closedByHouse = engine.Wording{Key: "table.closed_by_house", Text: "this table is no longer needed, and has been closed"}
)

// Make implements feature.Tables.
func (all *tables) Make(ctx context.Context, spec feature.TableSpec) (string, error) {
	policy := seating.Policy{Reserved: make([]seating.Person, len(spec.Seats)), Leaving: seating.KeepsSeat, NoRematch: true}
	s, err := all.draft(&protocol.Create{
		Game: spec.Setup.Game, Rules: spec.Setup.Rules, Seats: len(spec.Seats), Options: spec.Setup.Options, Name: spec.Name, Settings: spec.Settings,
	}, policy)
	if err != nil {
		return "", err
	}
	if spec.Purpose == "" || len(spec.Seats) == 0 {
		return "", errors.New("a table that the house makes needs a purpose and seats")
	}
	s.Purpose, s.Ending, s.Settings.Hints = spec.Purpose, spec.Ending, false
	rules, _, _ := all.Catalogue.Resolve(s.Setup)
	for seat, reservation := range spec.Seats {
		if reservation.Bot != "" {
			if err := rules.CheckLevel(reservation.Bot); err != nil {
				return "", refusal.BadInput(err)
			}
			s.PlaceBot(seat, reservation.Bot)
		} else if reservation, err = all.checkReservation(ctx, reservation); err != nil {
			return "", err
		}
		policy.Reserved[seat] = seating.Person{Player: reservation.Player, Name: reservation.Name}
	}
	return all.findOrAdd(ctx, s, `SELECT code FROM tables WHERE purpose = $1`, spec.Purpose)
}

// checkReservation keeps a seat for nobody if its player has been forgotten or banned.
func (all *tables) checkReservation(ctx context.Context, reservation feature.Reservation) (feature.Reservation, error) {
	if reservation.Player == "" {
		return reservation, nil
	}
	err := all.Store.One(ctx, `SELECT name FROM players WHERE id = $1 AND banned = 0`, []any{reservation.Player}, &reservation.Name)
	if errors.Is(err, store.ErrNotFound) {
		return feature.Reservation{}, nil
	}
	return reservation, err
}

// CheckSettings implements feature.Tables.
func (*tables) CheckSettings(given engine.Options) error {
	_, err := engine.ResolveOptions(settings(), given)
	return err
}

// Made implements feature.Tables.
func (all *tables) Made(ctx context.Context, prefix string) ([]feature.MadeTable, error) {
	type row struct {
		feature.MadeTable
		listing, state []byte
	}
	rows, err := store.List(ctx, all.Store, func(r *row) []any { return []any{&r.Purpose, &r.Code, &r.listing, &r.state} },
		`SELECT purpose, code, listing, state FROM tables WHERE purpose IS NOT NULL AND substr(purpose, 1, length($1)) = $1`, prefix)
	made := make([]feature.MadeTable, len(rows))
	for i, r := range rows {
		if made[i] = r.MadeTable; r.listing != nil {
			var s saved
			err = errors.Join(err, json.Unmarshal(r.listing, &made[i].Listing), json.Unmarshal(r.state, &s))
			made[i].Ending = s.Ending
			for _, person := range s.Policy.Reserved {
				made[i].Reserved = append(made[i].Reserved, feature.Reservation{Player: person.Player, Name: person.Name})
			}
		}
	}
	return made, err
}

// Order implements feature.Tables.
func (all *tables) Order(ctx context.Context, code string, order feature.TableOrder) (err error) {
	order.Reserve = maps.Clone(order.Reserve)
	for seat, reservation := range order.Reserve {
		if order.Reserve[seat], err = all.checkReservation(ctx, reservation); err != nil {
			return err
		}
	}
	return all.node.CallFor(ctx, feature.Player{}, code, cluster.Call{Order: &order})
}

func (t *Table) obey(order *feature.TableOrder) error {
	if t.Purpose == "" {
		return refusal.BadInput(fmt.Errorf("the house did not make table %s", t.tenure.Code))
	}
	wanted := map[engine.Seat]seating.Person{}
	for seat, reservation := range order.Reserve {
		wanted[seat] = seating.Person{Player: reservation.Player, Name: reservation.Name}
	}
	if err := t.seats.Reserve(wanted); err != nil {
		return err
	}
	if order.Ending != nil {
		t.Ending = *order.Ending
	}
	if order.Start && t.hand == nil {
		return t.deal(nil, "")
	}
	return t.saveAndShow(nil)
}

// Close implements feature.Tables.
func (all *tables) Close(ctx context.Context, typed string) error {
	code, wellFormed := text.Code(typed)
	if !wellFormed {
		return refusal.NoSuchTable(typed)
	}
	err := all.node.CallFor(ctx, feature.Player{}, code, cluster.Call{Close: true})
	if !unreadable.Matches(err) {
		return err
	}
	tenure, _, err := all.node.Acquire(ctx, code)
	if err != nil {
		return err
	}
	return all.write(tenure, change{close: true})
}

func (t *Table) close() error {
	var c change
	if t.playing() {
		c.events = t.event(feature.HandCalledOff)
	}
	why := closedByOwner
	if t.Purpose != "" {
		why = closedByHouse
	}
	t.seats.Close(why)
	return t.save(c)
}

// erase takes a banned or forgotten player out of every table that knows them.
func (all *tables) erase(ctx context.Context, player string) error {
	memberships, err := all.memberships(ctx, player)
	for _, m := range memberships {
		leave := cluster.Call{Request: &protocol.Leave{At: protocol.At{Table: m.code}}, Erase: true}
		failed := all.node.CallFor(ctx, feature.Player{ID: player}, m.code, leave)
		if failed == nil || refusal.HasCode(failed, protocol.CodeNoSuchTable) || unreadable.Matches(failed) {
			failed = all.Store.Exec(`DELETE FROM members WHERE code = $1 AND player = $2`, m.code, player)
		}
		err = errors.Join(err, failed)
	}
	return err
}
