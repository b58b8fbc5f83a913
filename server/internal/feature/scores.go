package feature

import (
	"context"
	"slices"

	"teahouse/engine"
	"teahouse/protocol"
)

// Pads is what the pad feature offers the others, from any node.
type Pads interface {
	// Make returns the code of the pad with this purpose, made now if there has never been one.
	Make(context.Context, PadSpec) (code string, err error)
	// Made lists the pads whose purpose begins with a prefix.
	Made(ctx context.Context, prefix string) ([]MadePad, error)
	// Order changes the seats or the ending of a match that is not yet over. Giving it twice is harmless.
	Order(ctx context.Context, code string, order TableOrder) error
	// Close lets nothing more be entered. The pad can still be read, and confirmed.
	Close(ctx context.Context, code string) error
	// Shown is the pads in use that choose to be on the wall.
	Shown(context.Context) ([]protocol.LiveScore, error)
}

// PadSpec is a pad that the house makes. Staff and its seats' players keep it; if no seat has a
// player, so does whoever scores first.
type PadSpec struct {
	// Purpose is unique, and comes back in the match's outcome.
	Purpose string
	Name    string
	Setup   engine.Setup
	Seats   []Reservation
	Ending
}

// MadePad is how a pad that the house made stands.
type MadePad struct {
	Purpose, Code string
	Hands         int
	// Totals is by seat, and TeamTotals by team where there are teams.
	Totals, TeamTotals []int
	Closed             bool
	Reserved           []Reservation
	Ending             Ending
}

// Scorebook is what the scorebook offers the other features.
type Scorebook interface {
	// Ratings is by player, for those of them who have one under a rule set.
	Ratings(ctx context.Context, game, rules string, players []string) (map[string]int, error)
	// Leaders is the top rows of this month's standings, for the busiest rule sets.
	Leaders(ctx context.Context, ruleSets, rows int) ([]protocol.Ranking, error)
}

// SideScores names each side of a match. Totals is by side, and empty where no score is kept.
func SideScores(names []string, bots []engine.Seat, teams [][]engine.Seat, totals []int, winners []engine.Seat) (sides []protocol.SideScore) {
	for i, seats := range (engine.Match{Seats: len(names), Teams: teams}).Sides() {
		side := protocol.SideScore{Won: slices.Contains(winners, seats[0])}
		for place, seat := range seats {
			if slices.Contains(bots, seat) {
				side.Bots = append(side.Bots, place)
			}
			side.Names = append(side.Names, names[seat])
		}
		if i < len(totals) {
			side.Score = &totals[i]
		}
		sides = append(sides, side)
	}
	return sides
}
