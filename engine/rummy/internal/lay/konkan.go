package lay

import (
	"slices"

	"teahouse/engine/meld"
)

// unreachable is the bar of a seat that may never open.
const unreachable = 1 << 20

// MayGoForKonkan reports whether the seat to move may go for konkan, or already does.
func (t *Turn) MayGoForKonkan() bool { return t.KonkanCosts > 0 && t.Opened() == Unopened }

// GoesForKonkan reports whether the seat to move has given up opening.
func (t *Turn) GoesForKonkan() bool { return t.Seats[t.Seat].Konkan }

// GoForKonkan gives up opening, which frees a taken piece.
func (t *Turn) GoForKonkan() { t.Seats[t.Seat].Konkan, t.Taken = true, meld.None }

// Goal is the hand with which a seat would make konkan.
func (t *Table) Goal(seat int) meld.TenAndGroup {
	goal := meld.TenAndGroup{GroupSize: fullSet, HighOne: t.HighOne, MinNaturals: t.MinNaturals}
	if t.Seats[seat].Locked {
		goal.GroupSize--
	}
	return goal
}

// Locks is every lock that the seat to move could make.
func (t *Turn) Locks() (locks []Step) {
	if !t.MayGoForKonkan() || t.Seats[t.Seat].Locked {
		return nil
	}
	for _, step := range t.Additions() {
		if step.Action == LayOff {
			locks = append(locks, step)
		}
	}
	return locks
}

// Lock makes a valid lay-off as a lock.
func (t *Turn) Lock(step Step) {
	t.Apply(step)
	if step.End != NoEnd {
		t.melds[step.Target] = t.melds[step.Target].Locking(step.End)
	}
	t.Seats[t.Seat].Locked = true
	t.GoForKonkan()
}

// Locking is the run with an end locked.
func (m Meld) Locking(end End) Meld {
	m.locks |= 1 << end
	return m
}

// Locked reports whether nothing more can go on an end.
func (m Meld) Locked(end End) bool { return m.locks>>end&1 != 0 }

// Bars reports whether only a lock keeps a piece off an end, or off either if that is NoEnd.
func (m Meld) Bars(piece meld.Piece, end End, highOne bool) bool {
	unlocked := m
	unlocked.locks = 0
	return slices.ContainsFunc(m.Ends(), func(each End) bool {
		return (end == NoEnd || end == each) && m.Locked(each) && unlocked.Fits(piece, each, highOne)
	})
}

// followsKonkan reports whether the seat to move takes from someone who is going for konkan.
func (t *Turn) followsKonkan() bool { return t.Seats[(t.Seat+MaxSeats-1)%MaxSeats].Konkan }

// TakesOnlyToGoOut reports whether the seat to move has had its one discard from someone who is
// going for konkan.
func (t *Turn) TakesOnlyToGoOut() bool { return t.Seats[t.Seat].TookFromKonkan }

// MustGoOut reports whether a taken piece can be kept only by going out.
func (t *Turn) MustGoOut() bool { return t.Taken != meld.None && t.TakesOnlyToGoOut() }
