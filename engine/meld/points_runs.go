package meld

import "math/bits"

// runScorer finds the runs of a suit that are worth the most.
type runScorer struct {
	minNaturals int
	// wilds is the most wildcards that any suit may be given.
	wilds int
	// top is the count of places along a suit, and longest the longest run that cannot be split.
	top, longest int
	// swaps lets a wildcard stand for a piece that is there, to leave it for a meld short of naturals.
	swaps bool
	// below[i] is the rank of the places under i.
	below [Numbers + 2]rank
	// wildMelds is the best meld of each size made of wildcards alone, and noPieces their ranks.
	wildMelds [MaxWilds + 1]Meld
	noPieces  ranks

	// memo forgets a suit when another takes its slot.
	memo [1 << memoBits]struct {
		suit  uint32
		ranks ranks
	}
}

const memoBits = 8

func (r *runScorer) begin(s *Scoring, wilds int) {
	r.minNaturals, r.wilds, r.swaps = s.MinNaturals, wilds, s.MinNaturals > 0
	r.top, r.longest = Numbers, longestRun
	if s.HighOne {
		r.top++
	}
	if r.swaps {
		r.longest = min(Numbers, max(longestRun, s.MinNaturals+wilds+max(2, s.MinNaturals-1)))
	}
	for place := range Numbers {
		r.below[place+1] = r.below[place] + rank(s.Values.Number[place+1])*perPoint + perPiece
	}
	r.below[Numbers+1] = r.below[Numbers] + rank(s.Values.HighOne)*perPoint + perPiece

	for size := smallSet; size <= wilds && s.MinNaturals <= 0; size++ {
		r.wildMelds[size] = r.bestWildMeld(&s.Values, size)
		r.noPieces[size] = max(r.noPieces[size-1], s.Values.rank(r.wildMelds[size]))
	}
}

func (r *runScorer) bestWildMeld(v *Values, size int) (best Meld) {
	consider := func(m Meld) {
		if m.wild = 1<<size - 1; best.size == 0 || v.Points(m) > v.Points(best) {
			best = m
		}
	}
	for start := range r.top - size + 1 {
		consider(window{start, size}.run(0, 0))
	}
	for number := 1; number <= Numbers; number++ {
		consider(setOf(1<<Face(0, number), size))
	}
	return best
}

// rank is the rank of a run, and the wildcards that it spends.
func (r *runScorer) rank(w window, naturals uint32) (rank, int) {
	spent := w.size - bits.OnesCount32(naturals)
	return r.below[w.start+w.size] - r.below[w.start] + rank(spent)*perWild, spent
}

// each yields the runs that hold the suit's piece at a bit, with the bits of their natural pieces.
func (r *runScorer) each(s suit, bit, wilds int, swaps bool, yield func(window, uint32)) {
	r.eachThrough(s, bit, wilds, swaps, yield)
	if bit == 0 && r.top > Numbers {
		r.eachThrough(s, Numbers, wilds, swaps, yield)
	}
}

func (r *runScorer) eachThrough(s suit, place, wilds int, swaps bool, yield func(window, uint32)) {
	anchor := window{place, 1}.numbers()
	for start := place; start >= max(0, place-r.longest+1); start-- {
		shortest := max(shortestRun, place-start+1)
		for size := shortest; size <= min(r.longest, r.top-start); size++ {
			w := window{start, size}
			there := s.once & w.numbers()
			fewest := max(size-wilds, r.minNaturals)
			count := bits.OnesCount32(there)
			if size-count > wilds {
				if size == place-start+1 {
					return // starting lower would need no fewer wildcards
				}
				break
			}
			if count >= fewest {
				yield(w, there)
			}
			if swaps && count > fewest {
				eachSwap(w, there, there&^anchor, count-fewest, yield)
			}
		}
	}
}

// eachSwap yields the run with from one to so many of the free pieces given up for wildcards.
func eachSwap(w window, naturals, free uint32, most int, yield func(window, uint32)) {
	for ; free != 0; free &= free - 1 {
		fewer := naturals &^ (free & -free)
		yield(w, fewer)
		if most > 1 {
			eachSwap(w, fewer, free&(free-1), most-1, yield)
		}
	}
}

// ofSuit is the best that a suit's runs can do: its lowest piece is left out, or lies in a run.
func (r *runScorer) ofSuit(s suit) ranks {
	if s.once == 0 {
		return r.noPieces
	}
	key := s.once | s.twice<<Numbers
	slot := &r.memo[key*goldenRatio>>(32-memoBits)]
	if slot.suit == key {
		return slot.ranks
	}
	best := r.ofSuit(s.less(s.lowest()))
	r.each(s, bits.TrailingZeros32(s.once), r.wilds, r.swaps, func(w window, naturals uint32) {
		own, spent := r.rank(w, naturals)
		rest := r.ofSuit(s.less(naturals))
		best.improve(own, spent, &rest, r.wilds)
	})
	slot.suit, slot.ranks = key, best
	return best
}

func (r *runScorer) ofHand(h Hand) ranks {
	all := r.ofSuit(h.suit(0))
	for colour := 1; colour < Colours; colour++ {
		own := r.ofSuit(h.suit(colour))
		all = all.joined(&own, h.wilds)
	}
	return all
}

// lay moves the best runs from what is left into the grouping.
func (r *runScorer) lay(g *Grouping) {
	var own, later [Colours]ranks
	for colour := Colours - 1; colour >= 0; colour-- {
		own[colour] = r.ofSuit(g.Left.suit(colour))
		if colour > 0 {
			later[colour-1] = later[colour].joined(&own[colour], g.Left.wilds)
		}
	}
	for colour := range Colours {
		share, most := 0, own[colour].with(&later[colour], g.Left.wilds)
		for own[colour][share]+later[colour][g.Left.wilds-share] < most {
			share++
		}
		r.laySuit(g, colour, share, own[colour][share])
	}
}

// laySuit retraces the steps by which ofSuit reached a rank.
func (r *runScorer) laySuit(g *Grouping, colour, wilds int, due rank) {
	for s := g.Left.suit(colour); due > 0; {
		if s.once == 0 {
			if r.noPieces[smallSet] == due {
				wilds = smallSet
			}
			g.lay(r.wildMelds[wilds])
			return
		}
		gone, found := s.lowest(), false
		r.each(s, bits.TrailingZeros32(s.once), wilds, r.swaps, func(w window, naturals uint32) {
			if own, spent := r.rank(w, naturals); !found && own+r.ofSuit(s.less(naturals))[wilds-spent] == due {
				g.lay(w.run(colour, naturals))
				gone, found, wilds, due = naturals, true, wilds-spent, due-own
			}
		})
		s = s.less(gone)
	}
}
