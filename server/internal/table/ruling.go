package table

import (
	"slices"

	"teahouse/engine"
)

// ruling is the house's word on whether a hand ends its match. The record keeps the rules' own.
type ruling struct {
	// Winners is empty if the match goes on.
	Winners []engine.Seat `json:"winners,omitempty"`
}

// rule ends a hand under the house's Ending. What that changes is stored, since the Ending may
// be another by the time that the table is loaded again.
func (t *Table) rule(result engine.Result) (winners []engine.Seat) {
	match := t.rules.MatchOf(t.Setup)
	winners, _ = match.Winners(result, engine.MatchEnding{LastHand: t.Ending.LastHand, ClearPlaces: t.Ending.ClearPlaces})
	t.Deal.Ruling = nil
	if !match.OneHand && !slices.Equal(winners, result.MatchWinners) {
		t.Deal.Ruling = &ruling{winners}
	}
	return winners
}

// ruled is a result as the table shows it.
func (d *deal) ruled(result engine.Result) *engine.Result {
	if d.Ruling != nil {
		result = result.WithMatchWinners(d.Standing, d.Ruling.Winners)
	}
	return &result
}
