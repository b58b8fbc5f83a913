package meld

import (
	"math/bits"
	"sync"
)

// class numbers a profile. Suits that runs cannot tell apart share one.
type class uint16

const (
	// unlisted is the class of a suit that the tables leave out.
	unlisted class = 0

	// listedPieces is the most pieces in a listed suit. A fuller suit is rare, and reduces to listed
	// ones in a few steps.
	listedPieces = 10
	// listedSuits and maxClasses leave room for what build needs.
	listedSuits = 1 << 18
	maxClasses  = 1 << 13
	// smallClasses is about the count of classes among suits of up to seven pieces.
	smallClasses = 272
)

// suitTables describes single suits and pairs of suits. It holds no answer for any whole hand.
type suitTables struct {
	profiles [maxClasses]profile
	reaches  [maxClasses]reach
	odds     [maxClasses]uint32
	// places and rows are the two parts of a suit's index in classes.
	places  [1 << (2 * lowBits)]uint32
	rows    [1 << (2 * highBits)]uint32
	classes [listedSuits + 1]class
	// pairs is the class of two small suits together.
	pairs [smallClasses][smallClasses]class
}

var (
	// tables lies outside the heap, and takes no memory until the first search fills it.
	tables     suitTables
	tablesOnce sync.Once
)

// prepare begins every search that reads the tables.
func prepare(h Hand) {
	checkSize(h)
	tablesOnce.Do(tables.build)
}

func checkSize(h Hand) {
	if h.Len() > MaxPieces {
		panic("meld: too many pieces to search")
	}
}

// lowBits is where the index cuts a suit in two.
const (
	lowBits  = 7
	highBits = Numbers - lowBits

	// A part of an index has an offset below countShift, and its count of pieces above.
	countShift = 24
)

// index is a suit's place in classes, or listedSuits if it has none. Sliding a suit along
// changes nothing, so only those that start at bit 0 are listed. The high part picks a row and the
// low part a place in it; both go by count of pieces, so that the common suits share cache lines.
func (t *suitTables) index(s suit) uint32 {
	const lowMask, highMask = 1<<lowBits - 1, 1<<highBits - 1
	slide := bits.TrailingZeros32(s.once|1<<Numbers) & 31
	once, twice := s.once>>slide, s.twice>>slide
	sum := t.places[once&lowMask|twice&lowMask<<lowBits] + t.rows[once>>lowBits&highMask|twice>>lowBits&highMask<<highBits]
	if sum >= (listedPieces+1)<<countShift {
		return listedSuits
	}
	return sum & (1<<countShift - 1)
}

// listed is a suit's class without the high one, or unlisted.
func (t *suitTables) listed(s suit) class { return t.classes[t.index(s)] }

// class is a suit's class, or unlisted.
func (t *suitTables) class(s suit, highOne bool) class {
	if highOne && s.wraps() {
		return t.wrappedClass(s)
	}
	return t.listed(s)
}

// wrappedClass is the class of a suit whose 1 may be high, if one end is best for any count of places.
func (t *suitTables) wrappedClass(s suit) class {
	low, high := t.listed(s), t.listed(s.rotated())
	if s.twice&1 != 0 {
		return unlisted
	}
	switch t.profiles[low].max(t.profiles[high].lanes) {
	case t.profiles[low].lanes:
		return low
	case t.profiles[high].lanes:
		return high
	default:
		return unlisted
	}
}

// lanes is the lanes of any suit.
func (t *suitTables) lanes(s suit, highOne bool) lanes {
	switch {
	case !highOne || !s.wraps():
		if c := t.listed(s); c != unlisted {
			return t.profiles[c].lanes
		}
		return t.reduce(s, false)
	case s.twice&1 == 0:
		return t.lanes(s, false).max(t.lanes(s.rotated(), false))
	default:
		return t.reduce(s, true)
	}
}

// reduce works out a suit's lanes from smaller suits': its lowest piece is left out, or lies in a run.
// With highOne, that piece must be the 1.
func (t *suitTables) reduce(s suit, highOne bool) lanes {
	best := t.lanes(s.less(s.lowest()), highOne)
	for size := shortestRun; size <= longestRun; size++ {
		held := s.once & s.lowWindow(size).numbers()
		best = best.max(t.lanes(s.less(held), highOne).plus(size, bits.OnesCount32(held)))
		if highOne {
			held = s.once & highWindow(size).numbers()
			best = best.max(t.lanes(s.less(held), true).plus(size, bits.OnesCount32(held)))
		}
	}
	return best
}

// profile is any suit's profile, in spare if it is not in the tables.
func (t *suitTables) profile(s suit, highOne bool, spare *profile) *profile {
	if c := t.class(s, highOne); c != unlisted {
		return &t.profiles[c]
	}
	return spare.set(t.lanes(s, highOne))
}

// halves is the profiles of the first two colours together and of the last two, in spare where the
// tables lack them.
func (t *suitTables) halves(h Hand, highOne bool, spare *[2]profile) (low, high *profile) {
	if highOne && h.wraps() {
		return t.half(h, 0, true, &spare[0]), t.half(h, 2, true, &spare[1])
	}
	// All four lookups come before any branch on them, so that their cache misses overlap.
	a, b, c, d := t.listed(h.suit(0)), t.listed(h.suit(1)), t.listed(h.suit(2)), t.listed(h.suit(3))
	if a.small() && b.small() {
		low = &t.profiles[t.pairs[a][b]]
	} else {
		low = t.half(h, 0, false, &spare[0])
	}
	if c.small() && d.small() {
		return low, &t.profiles[t.pairs[c][d]]
	}
	return low, t.half(h, 2, false, &spare[1])
}

func (c class) small() bool { return c-1 < smallClasses-1 }

// half is the profile of a colour and the next together, in spare if it is not in the tables.
func (t *suitTables) half(h Hand, colour int, highOne bool, spare *profile) *profile {
	a, b := h.suit(colour), h.suit(colour+1)
	x, y := t.class(a, highOne), t.class(b, highOne)
	if x.small() && y.small() {
		return &t.profiles[t.pairs[x][y]]
	}
	if x-1 > y-1 { // an unlisted suit counts as the richer
		a, b = b, a
	}
	return spare.set(t.profile(a, highOne, spare).joined(t.lanes(b, highOne)))
}

func (t *suitTables) reach(s suit, highOne bool) reach {
	low := t.listed(s)
	switch {
	case low == unlisted:
	case !highOne || !s.wraps():
		return t.reaches[low]
	case s.twice&1 == 0:
		return reach(maxBytes(uint64(t.reaches[low]), uint64(t.reaches[t.listed(s.rotated())])))
	}
	return t.lanes(s, highOne).reach()
}

func (t *suitTables) odd(s suit, highOne bool) uint32 {
	if c := t.listed(s); c != unlisted && (!highOne || !s.wraps()) {
		return t.odds[c]
	}
	return t.lanes(s, highOne).odd()
}
