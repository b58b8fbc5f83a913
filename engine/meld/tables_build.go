package meld

import "math/bits"

// tableBuilder fills the tables. It finds a class by its lanes in an open-addressed table, since
// it does so for every suit.
type tableBuilder struct {
	*suitTables
	byLanes [2 * maxClasses]class
	last    class
}

func (t *suitTables) build() {
	b := tableBuilder{suitTables: t}
	lows, highs := partsByCount(lowBits, true), partsByCount(highBits, false)
	t.layOutIndex(lows, highs)

	// Going by count of pieces lists every part of a suit before it, and gives small suits low classes.
	t.classes[t.index(suit{})] = b.classify(noPieces)
	for pieces := 1; pieces <= listedPieces; pieces++ {
		for above := range pieces {
			b.listRows(lows[pieces-above], highs[above])
		}
	}
	for x := class(1); x < smallClasses; x++ {
		for y := class(1); y <= x; y++ {
			both := b.classify(t.profiles[y].joined(t.profiles[x].lanes))
			t.pairs[x][y], t.pairs[y][x] = both, both
		}
	}
}

// parts is the suits of a few bits, by their count of pieces.
type parts [2*lowBits + 1][]suit

// partsByCount lists the suits of so many bits; if slid, only the empty one and those that hold bit 0.
func partsByCount(width int, slid bool) (all parts) {
	for once := range uint32(1) << width {
		if slid && once != 0 && once&1 == 0 {
			continue
		}
		for twice := uint32(0); ; twice = (twice - once) & once {
			count := bits.OnesCount32(once) + bits.OnesCount32(twice)
			all[count] = append(all[count], suit{once, twice})
			if twice == once {
				break
			}
		}
	}
	return all
}

func (t *suitTables) layOutIndex(lows, highs parts) {
	var upTo [len(lows)]uint32
	next := uint32(0)
	for count, suits := range lows {
		for _, s := range suits {
			t.places[s.once|s.twice<<lowBits] = uint32(count)<<countShift | next
			next++
		}
		upTo[count] = next
	}
	next = 0
	for count, suits := range highs {
		for _, s := range suits {
			t.rows[s.once|s.twice<<highBits] = uint32(count)<<countShift | next
			next += upTo[max(0, listedPieces-count)]
		}
	}
}

func (b *tableBuilder) listRows(lows, highs []suit) {
	for _, high := range highs {
		for _, low := range lows {
			s := suit{low.once | high.once<<lowBits, low.twice | high.twice<<lowBits}
			b.classes[b.index(s)] = b.classify(b.reduce(s, false))
		}
	}
}

func (b *tableBuilder) classify(l lanes) class {
	const spread = 0x9e37_79b9_7f4a_7c15
	for slot := ((l.low*spread+l.mid)*spread + l.high) * spread >> 50; ; slot++ {
		c := &b.byLanes[slot%uint64(len(b.byLanes))]
		if *c == unlisted {
			b.last++
			*c = b.last
			b.profiles[*c].set(l)
			b.reaches[*c], b.odds[*c] = l.reach(), l.odd()
		}
		if b.profiles[*c].lanes == l {
			return *c
		}
	}
}
