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

	suitCount = 1_594_323 // 3 to the 13th

	// listedPieces is the most pieces in a listed suit. A fuller suit is rare, and reduces to listed
	// ones in a few steps; listing them all would take five times as long.
	listedPieces = 10
	// smallPieces is the most pieces in a suit whose class is certain to be below smallClasses.
	smallPieces  = 7
	smallClasses = 272
	maxClasses   = 1 << 13
)

// suitTables describes single suits and pairs of suits. It holds no answer for any whole hand.
type suitTables struct {
	profiles [maxClasses]profile
	reaches  [maxClasses]reach
	odds     [maxClasses]uint32
	// ternary reads a suit's bits as digits in base three.
	ternary [wholeSuit + 1]uint32
	// classes is indexed by a suit's counts as a number in base three.
	classes [suitCount]class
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

func (t *suitTables) build() {
	for numbers := 1; numbers <= wholeSuit; numbers++ {
		t.ternary[numbers] = 3*t.ternary[numbers>>1] + uint32(numbers&1)
	}
	b := tableBuilder{t, make(map[lanes]class, maxClasses)}
	t.classes[0] = b.classify(noPieces)
	// The small suits go first, to get the low classes.
	b.listSuits(smallPieces)
	b.listSuits(listedPieces)
	for x := class(1); x < smallClasses; x++ {
		for y := class(1); y <= x; y++ {
			both := b.classify(t.profiles[y].joined(t.profiles[x].lanes))
			t.pairs[x][y], t.pairs[y][x] = both, both
		}
	}
}

type tableBuilder struct {
	*suitTables
	known map[lanes]class
}

func (b tableBuilder) classify(l lanes) class {
	c, found := b.known[l]
	if !found {
		c = class(len(b.known) + 1)
		b.known[l] = c
		b.profiles[c].set(l)
		b.reaches[c], b.odds[c] = l.reach(), l.odd()
	}
	return c
}

// listSuits lists every suit of up to so many pieces.
func (b tableBuilder) listSuits(pieces int) { b.listBelow(suit{}, 1<<Numbers, pieces) }

// listBelow lists the suits made by adding pieces below a bit, in rising order of index: every part
// of a suit is then listed before it.
func (b tableBuilder) listBelow(s suit, limit uint32, room int) {
	for bit := uint32(1); bit < limit; bit <<= 1 {
		fuller := s
		for copies := 1; copies <= min(MaxCopies, room); copies++ {
			fuller = fuller.more(bit)
			b.list(fuller)
			b.listBelow(fuller, bit, room-copies)
		}
	}
}

func (b tableBuilder) list(s suit) {
	entry := &b.classes[b.index(s)]
	switch {
	case *entry != unlisted:
	case s.once&1 == 0: // sliding a suit along changes nothing
		*entry = b.classes[b.index(suit{s.once >> 1, s.twice >> 1})]
	default:
		*entry = b.classify(b.reduce(s, false))
	}
}

func (t *suitTables) index(s suit) uint32 {
	return t.ternary[s.once&wholeSuit] + t.ternary[s.twice&wholeSuit]
}

// class is a suit's class, or unlisted.
func (t *suitTables) class(s suit, highOne bool) class {
	if highOne && s.wraps() {
		return t.wrappedClass(s)
	}
	return t.classes[t.index(s)]
}

// wrappedClass is the class of a suit whose 1 may be high, if one end is best for any count of places.
func (t *suitTables) wrappedClass(s suit) class {
	low, high := t.classes[t.index(s)], t.classes[t.index(s.rotated())]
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
		if c := t.classes[t.index(s)]; c != unlisted {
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

// half is the profile of a colour and the next together, in spare if it is not in the tables.
func (t *suitTables) half(h Hand, colour int, highOne bool, spare *profile) *profile {
	a, b := h.suit(colour), h.suit(colour+1)
	x, y := t.class(a, highOne), t.class(b, highOne)
	if x-1 < smallClasses-1 && y-1 < smallClasses-1 {
		return &t.profiles[t.pairs[x][y]]
	}
	if x-1 > y-1 { // an unlisted suit counts as the richer
		a, b = b, a
	}
	return spare.set(t.profile(a, highOne, spare).joined(t.lanes(b, highOne)))
}

func (t *suitTables) reach(s suit, highOne bool) reach {
	low := t.classes[t.index(s)]
	switch {
	case low == unlisted:
	case !highOne || !s.wraps():
		return t.reaches[low]
	case s.twice&1 == 0:
		return reach(maxBytes(uint64(t.reaches[low]), uint64(t.reaches[t.classes[t.index(s.rotated())]])))
	}
	return t.lanes(s, highOne).reach()
}

func (t *suitTables) odd(s suit, highOne bool) uint32 {
	if c := t.classes[t.index(s)]; c != unlisted && (!highOne || !s.wraps()) {
		return t.odds[c]
	}
	return t.lanes(s, highOne).odd()
}
