package lay

import "teahouse/engine/meld"

// Distance is meld.Rules.Distance where every meld needs two natural pieces. It is meld.NoDistance
// if no swaps can make the hand win.
func Distance(held meld.Hand, highOne bool) int {
	least := meld.Rules{HighOne: highOne}.Distance(held)
	if least == meld.NoDistance {
		return least
	}
	naturals := held
	for naturals.Wilds() > 0 {
		naturals.Remove(meld.Wild)
	}
	for swaps := least; swaps < naturals.Len(); swaps++ {
		wilds := held.Wilds() + swaps
		f := fitting{top: topPlace(highOne), failed: map[fit]bool{}}
		if f.fits(fit{naturals, swaps, wilds, wilds}) {
			return swaps
		}
	}
	return meld.NoDistance
}

// fit is natural pieces still to be placed in melds, or swapped.
type fit struct {
	rest  meld.Hand
	swaps int
	// spare is the wildcards that no meld needs so far, and homeless those that none has room for.
	spare, homeless int
}

type fitting struct {
	top    int
	failed map[fit]bool
}

func (f fitting) fits(state fit) bool {
	lowest := state.rest.Faces().First()
	switch {
	case state.spare < 0 || state.swaps < 0 || f.failed[state]:
		return false
	case lowest == meld.None:
		return state.swaps == 0 && state.homeless == 0
	}
	next := state
	next.rest.Remove(lowest)
	swapped := next
	swapped.swaps--
	if f.run(next, lowest, 1, lowest.Number(), +1) || f.top == highPlace && lowest.Number() == 1 && f.run(next, lowest, 1, highPlace, -1) ||
		f.set(next, lowest, 1) || f.fits(swapped) {
		return true
	}
	f.failed[state] = true
	return false
}

// run adds a further natural piece to a run that has reached a place, going up or down.
func (f fitting) run(state fit, first meld.Piece, naturals, reached, way int) bool {
	start := first.Number()
	if way < 0 {
		start = highPlace
	}
	for place := reached + way; place > 1 && place <= f.top; place += way {
		if face := faceAt(first.Colour(), place); state.rest.Count(face) > 0 {
			next := state
			next.rest.Remove(face)
			span := max(place-start, start-place) + 1
			if span-naturals-1 > state.spare {
				return false
			}
			if f.close(next, naturals+1, span, f.top) || f.run(next, first, naturals+1, place, way) {
				return true
			}
		}
	}
	return false
}

// set adds a further colour to a set.
func (f fitting) set(state fit, last meld.Piece, naturals int) bool {
	for colour := last.Colour() + 1; colour < meld.Colours; colour++ {
		if face := meld.Face(colour, last.Number()); state.rest.Count(face) > 0 {
			next := state
			next.rest.Remove(face)
			if f.close(next, naturals+1, naturals+1, fullSet) || f.set(next, face, naturals+1) {
				return true
			}
		}
	}
	return false
}

// close ends a meld that has at least span places and at most room.
func (f fitting) close(state fit, naturals, span, room int) bool {
	state.spare -= max(span, smallest) - naturals
	state.homeless = max(state.homeless-(room-naturals), 0)
	return f.fits(state)
}
