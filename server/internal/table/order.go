package table

import (
	"context"
	"slices"

	"go.uber.org/zap"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/cluster"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/refusal"
	"teahouse/server/internal/table/seating"
)

// These hold a table to what the house and its players have decided about each other.

var (
	forRegulars = refusal.NotAllowed(engine.Wording{Key: "table.for_regulars", Text: "public tables here are for regulars, and {name} is not one yet"})
	// It does not say why, so that nobody learns that they are blocked.
	noSeatForYou = refusal.New(protocol.CodeTableFull, engine.Wording{Key: "table.no_seat", Text: "this table has no seat for you"})
)

func (all *tables) checkPublicSeat(ctx context.Context, player feature.Player, quick bool) error {
	if all.House.Current().RegularsOnly && !player.Regular {
		return forRegulars.With("name", player.Name)
	}
	if !quick {
		return nil
	}
	for _, check := range all.OnQuick {
		if err := check(ctx, player); err != nil {
			return err
		}
	}
	return nil
}

func (all *tables) keptApart(ctx context.Context, players ...string) (apart []string, err error) {
	for _, player := range players {
		for _, list := range all.OnKeepApart {
			more, err := list(ctx, player)
			if err != nil {
				return nil, err
			}
			apart = append(apart, more...)
		}
	}
	return apart, nil
}

// checkNewcomer comes before seating hears of someone who wants a seat.
func (t *Table) checkNewcomer(j *job) error {
	player := j.viewer.Player()
	if !t.Policy.Public || t.SeatOf(player.ID) != engine.Nobody || t.RightOf(player.ID) != engine.Nobody {
		return nil
	}
	if err := t.checkPublicSeat(t.ctx, player, t.Gathering); err != nil || !t.Gathering {
		return err
	}
	apart, err := t.keptApart(t.ctx, player.ID, j.Partner)
	if slices.ContainsFunc(t.Members(), func(m seating.Member) bool { return slices.Contains(apart, m.Player) }) {
		return noSeatForYou.With()
	}
	return err
}

// walksOut reports whether a player who leaves now leaves someone in the middle of a quick match.
func (t *Table) walksOut(player string) bool {
	return t.Policy.Matched && t.hand != nil && t.hand.phase() != protocol.PhaseOver && t.SeatOf(player) != engine.Nobody && t.Headcount() > 1
}

// relabelSeats shows a new name or card wherever a player sits. A table that fails to learn of it
// does so at their next join.
func (all *tables) relabelSeats(ctx context.Context, player feature.Player) {
	memberships, err := all.memberships(ctx, player.ID)
	for _, m := range memberships {
		if m.seated && err == nil {
			err = all.node.CallFor(ctx, player, m.code, cluster.Call{Relabel: true})
		}
	}
	if err != nil {
		all.Log.Warn("a table cannot be told of a player's new name", zap.Error(err))
	}
}

func (t *Table) relabel(player feature.Player) error {
	seat := t.SeatOf(player.ID)
	if seat == engine.Nobody {
		return nil
	}
	o := t.Seats[seat]
	before := o.Person
	if o.Name, o.Regular, o.Applicant = player.Name, player.Regular, player.Applicant; o.Person == before {
		return nil
	}
	return t.saveAndShow(nil)
}
