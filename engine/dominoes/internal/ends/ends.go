// Package ends is the open ends of a line of dominoes and what they add up to, as a small value
// that the rules and the bots share.
package ends

import (
	"slices"

	"teahouse/engine/dominoes/internal/bones"
)

// End is one of the places at which a line can grow.
type End uint8

// Up and Down are the arms of a spinner.
const (
	Left End = iota
	Right
	Up
	Down
	Most = 4
)

// Names is each end as a move names it.
var Names = [Most]string{"left", "right", "up", "down"}

// Named is the end that a move names.
func Named(name string) (End, bool) {
	at := slices.Index(Names[:], name)
	return End(at), at >= 0
}

// Closed is what an end shows before it exists. No tile has that suit.
const Closed = bones.Numbers

// Ends is all that matters of the tiles on the table.
type Ends struct {
	shows [Most]uint8
	// worth is what leaves the count when an end is covered.
	worth [Most]uint8
	count uint8
	// spinner is the number of the double that branches, or Closed.
	spinner uint8
	// bare has a bit for each end that is a long side of the spinner.
	bare     uint8
	branches bool
}

// New is an empty table. If it branches, its first double is a spinner.
func New(branches bool) Ends {
	return Ends{shows: [Most]uint8{Closed, Closed, Closed, Closed}, spinner: Closed, branches: branches}
}

// Empty reports whether the opening tile is still to come.
func (e *Ends) Empty() bool { return e.shows[Left] == Closed }

// Shows is the number open at an end, or Closed.
func (e *Ends) Shows(end End) uint8 { return e.shows[end%Most] }

// Count is what the ends add up to.
func (e *Ends) Count() int { return int(e.count) }

// Spinner is the double that branches, once there is one.
func (e *Ends) Spinner() (bones.Bone, bool) {
	return bones.Of(e.spinner, e.spinner), e.spinner != Closed
}

// Fits is the tiles that match an open end.
func (e *Ends) Fits() bones.Set {
	return bones.Suit(e.shows[Left]) | bones.Suit(e.shows[Right]) | bones.Suit(e.shows[Up]) | bones.Suit(e.shows[Down])
}

// Alike reports whether it makes no difference on which of two ends a tile goes.
func (e *Ends) Alike(a, b End) bool {
	a, b = a%Most, b%Most
	return e.shows[a] == e.shows[b] && e.worth[a] == e.worth[b] && e.bare>>a&1 == e.bare>>b&1
}

// Uncovered is what the count would be without an end, to which a tile laid there adds its own.
func (e *Ends) Uncovered(end End) int { return int(e.count - e.worth[end%Most]) }

// Lay joins a tile that fits to an end. The opening tile lies with its higher half to the left.
func (e *Ends) Lay(tile bones.Bone, end End) {
	end %= Most
	spins := e.branches && e.spinner == Closed && tile.Double()
	if spins {
		e.spinner = tile.High()
	}
	if e.Empty() {
		e.open(tile, spins)
		return
	}
	outer := tile.Other(e.shows[end])
	e.count += counted(tile, outer) - e.worth[end]
	e.shows[end], e.worth[end] = outer, counted(tile, outer)
	switch {
	case spins:
		e.bare = 1 << end
	case e.bare == 1<<end:
		e.bare, e.shows[Up], e.shows[Down] = 0, e.spinner, e.spinner
	case e.bare>>end&1 == 1:
		// The spinner counts whole until its other long side is covered too.
		e.bare &^= 1 << end
		e.worth[end^1] = 2 * e.spinner
	}
}

func (e *Ends) open(tile bones.Bone, spins bool) {
	e.shows[Left], e.shows[Right], e.count = tile.High(), tile.Low(), uint8(tile.Pips())
	if spins {
		e.bare = 1<<Left | 1<<Right
	} else if !tile.Double() {
		e.worth[Left], e.worth[Right] = tile.High(), tile.Low()
	}
}

// counted is what a tile adds to the count while it lies at an end.
func counted(tile bones.Bone, outer uint8) uint8 {
	if tile.Double() {
		return 2 * outer
	}
	return outer
}

// Fives is what a count scores: itself if it is a multiple of five, and otherwise nothing.
func Fives(count int) int {
	if count%5 != 0 {
		return 0
	}
	return count
}
