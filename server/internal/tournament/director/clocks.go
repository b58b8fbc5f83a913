package director

import (
	"slices"
	"time"

	"teahouse/protocol"
)

// A tournament's clocks count playing time. They are stopped when the house is off or its phones
// cannot be reached, and going on moves every time that they run from.

// Reach is whom the house must be able to reach for the clocks to run.
type Reach int

// The reaches, the easiest first.
const (
	// Nobody is for real tiles, which are played without the network.
	Nobody Reach = iota
	// AnyPhone is for pads, which staff or a friend may keep.
	AnyPhone
	AnEntrant
)

// Timed reports whether any clock has yet to run out or be acted on.
func (t *Tournament) Timed() bool {
	return slices.ContainsFunc(t.InPlay(), func(b *Board) bool { return (b.Limit > 0 && !b.RanOut) || !b.Forfeits().IsZero() }) ||
		slices.ContainsFunc(t.Rounds, func(r Round) bool { return !r.Starts.IsZero() })
}

// Needs is the reach of the boards that are in play or about to be.
func (t *Tournament) Needs() (reach Reach) {
	for _, b := range t.boards() {
		switch {
		case b.Done():
		case b.Play == protocol.PlayPhones, b.Waiting != nil:
			return AnEntrant
		case b.WantsPad:
			reach = AnyPhone
		}
	}
	return reach
}

// Stop holds the clocks as they were at a moment, unless they are held already.
func (t *Tournament) Stop(at time.Time) {
	if t.Stopped.IsZero() {
		t.Stopped = at
	}
}

// GoOn lets the clocks run from where they were stopped.
func (t *Tournament) GoOn(now time.Time) {
	if t.Stopped.IsZero() {
		return
	}
	// The wall clocks are compared, since one of the two times has been stored.
	lost := now.Round(0).Sub(t.Stopped)
	move := func(at *time.Time) {
		if !at.IsZero() {
			*at = at.Add(lost)
		}
	}
	for _, b := range t.InPlay() {
		move(&b.Opened)
		move(&b.WaitingSince)
	}
	for r := range t.Rounds {
		move(&t.Rounds[r].Starts)
	}
	t.Stopped = time.Time{}
}

// clock is the time that the clocks show.
func (t *Tournament) clock(now time.Time) time.Time {
	if t.Stopped.IsZero() {
		return now
	}
	return t.Stopped
}

// TimeIsUp reports whether a board's hand in play is its last.
func (t *Tournament) TimeIsUp(b *Board, now time.Time) bool {
	return !b.Ends().IsZero() && (b.RanOut || !t.clock(now).Before(b.Ends()))
}

// played reports whether anyone has played in a round, or begun to.
func (r *Round) played() bool {
	return slices.ContainsFunc(r.Boards, func(b Board) bool { return b.Begun || b.Scores != nil })
}
