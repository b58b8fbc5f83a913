package meld

import "slices"

// rank orders layouts: by points, then by fewer wildcards, then by more pieces. Ranks add up.
type rank int32

const (
	perPiece rank = 1
	perWild  rank = -32
	perPoint rank = 256

	// belowAll is under the rank of any layout, even of wildcards spent for no points.
	belowAll = -perPoint
)

// ranks holds the best rank within each count of wildcards.
type ranks [MaxWilds + 1]rank

// with is the best rank of two independent layouts that share so many wildcards.
func (r *ranks) with(o *ranks, wilds int) rank {
	best := r[0] + o[wilds]
	for own := 1; own <= wilds; own++ {
		best = max(best, r[own]+o[wilds-own])
	}
	return best
}

func (r *ranks) joined(o *ranks, wilds int) (both ranks) {
	for shared := range wilds + 1 {
		both[shared] = r.with(o, shared)
	}
	return both
}

// improve takes in layouts made of one meld and the rest.
func (r *ranks) improve(meld rank, spent int, rest *ranks, wilds int) {
	for all := spent; all <= wilds; all++ {
		r[all] = max(r[all], meld+rest[all-spent])
	}
}

// pointSearch tries each choice of sets that a bound leaves open, with the best runs of each suit.
// The values differ from call to call, so it works the runs out and has no use for the tables.
type pointSearch struct {
	Scoring
	runs runScorer

	// numbers is the order in which sets are tried, and hopes[i] the most that sets of
	// numbers[i:] could add.
	numbers [Numbers]int
	hopes   [Numbers + 1]ranks

	most        rank
	best, trail Grouping
}

func (v *Values) rank(m Meld) rank {
	return rank(v.Points(m))*perPoint + rank(m.Wilds())*perWild + rank(m.Len())*perPiece
}

// leavingOne is the best layout of a hand that would otherwise be laid whole.
func (s *pointSearch) leavingOne(h Hand) (best Grouping, ok bool) {
	most, ceiling := belowAll, rank(0)
	for p := range h.All() {
		ceiling += s.Values.atMost(p)
	}
	try := func(p Piece) {
		if h.Count(p) == 0 || p == s.MustUse && h.Count(p) == 1 || ceiling-s.Values.atMost(p) <= most {
			return
		}
		if g, found := s.using(h.Without(p), most); found {
			g.Left.Add(p)
			best, most, ok = g, s.most, true
		}
	}
	// Low pieces are mostly the cheapest to leave, and what they reach cuts the other searches short.
	for number := 1; number <= Numbers; number++ {
		for colour := range Colours {
			try(Face(colour, number))
		}
	}
	try(Wild)
	return best, ok
}

// atMost is the most that a piece can add to a rank.
func (v *Values) atMost(p Piece) rank {
	value := max(v.Number[1], v.HighOne, v.SetOne)
	switch {
	case p == Wild:
		value = max(value, slices.Max(v.Number[1:]))
	case p.Number() > 1:
		value = v.Number[p.Number()]
	}
	return rank(value)*perPoint + perPiece
}

// using is the best layout that uses MustUse, if any ranks above floor.
func (s *pointSearch) using(h Hand, floor rank) (Grouping, bool) {
	s.most = floor
	s.visit(h, 0, 0)
	if s.most == floor {
		return Grouping{}, false
	}
	g := s.layout()
	if s.MustUse == None || g.Left.Count(s.MustUse) < h.Count(s.MustUse) {
		return g, true
	}

	s.most = floor
	s.eachMeldUsing(h, func(m Meld) {
		s.trail.Left = h
		s.trail.lay(m)
		s.visit(s.trail.Left, 0, s.Values.rank(m))
		s.trail.drop()
	})
	if s.most == floor {
		return Grouping{}, false
	}
	return s.layout(), true
}

// eachMeldUsing yields the melds that hold MustUse, some more than once.
func (s *pointSearch) eachMeldUsing(h Hand, yield func(Meld)) {
	anchors, wild := h.once&(1<<s.MustUse), s.MustUse == Wild
	if wild {
		anchors = h.once
		for size := smallSet; size <= h.wilds && s.MinNaturals <= 0; size++ {
			yield(s.runs.wildMelds[size])
		}
	}
	for p := range anchors.All() {
		s.runs.each(h.suit(p.Colour()), p.Number()-1, h.wilds, true, func(w window, naturals uint32) {
			if m := w.run(p.Colour(), naturals); !wild || m.wild != 0 {
				yield(m)
			}
		})
		s.eachSet(h, p.Number(), true, func(naturals Faces, size int) {
			if naturals.Has(p) && (!wild || naturals.Len() < size) {
				yield(setOf(naturals, size))
			}
		})
	}
}

// eachSet yields the sets of one number. Unless swaps is set, it passes over those in which a
// wildcard stands for a piece that is there.
func (s *pointSearch) eachSet(h Hand, number int, swaps bool, yield func(naturals Faces, size int)) {
	colours := h.once & (column << number)
	for some := colours; some != 0; some = (some - 1) & colours {
		count := some.Len()
		for size := max(count, smallSet); size <= min(fullSet, count+h.wilds) && count >= s.MinNaturals; size++ {
			if swaps || count == size || some == colours {
				yield(some, size)
			}
		}
	}
}

func (s *pointSearch) setRank(number, naturals, size int) rank {
	value := s.Values.Number[number]
	if number == 1 {
		value = s.Values.SetOne
	}
	return rank(size)*(rank(value)*perPoint+perPiece) + rank(size-naturals)*perWild
}

// orderNumbers puts first the numbers with sets that need no wildcard, since the bound is loose
// until they are settled.
func (s *pointSearch) orderNumbers(h Hand) {
	_, rich := h.once.shared()
	next := Numbers
	for _, wanted := range [...]numberSet{allNumbers &^ rich, rich} {
		for ; wanted != 0; wanted &= wanted - 1 {
			next--
			s.numbers[next] = wanted.firstColumn().First().Number()
			own := s.setHopes(h, s.numbers[next])
			s.hopes[next] = own.joined(&s.hopes[next+1], h.wilds)
		}
	}
}

// setHopes is the best that sets of one number can do, if no run wants their pieces.
func (s *pointSearch) setHopes(h Hand, number int) (best ranks) {
	s.eachSet(h, number, s.runs.swaps, func(naturals Faces, size int) {
		rest, spent := h.less(naturals), size-naturals.Len()
		rest.wilds -= spent
		others := s.setHopes(rest, number)
		best.improve(s.setRank(number, naturals.Len(), size), spent, &others, h.wilds)
	})
	return best
}

// visit ranks the layout with no more sets, and those with more in numbers[from:].
func (s *pointSearch) visit(h Hand, from int, laid rank) {
	runs := s.runs.ofHand(h)
	if total := laid + runs[h.wilds]; total > s.most {
		s.most, s.best = total, s.trail
		s.best.Left = h
	}
	for i := from; i < Numbers && laid+runs.with(&s.hopes[i], h.wilds) > s.most; i++ {
		s.eachSet(h, s.numbers[i], s.runs.swaps, func(naturals Faces, size int) {
			rest, spent := h.less(naturals), size-naturals.Len()
			rest.wilds -= spent
			total := laid + s.setRank(s.numbers[i], naturals.Len(), size)
			next := i
			if (rest.once&naturals.columns()).Len()+rest.wilds < smallSet {
				next++
			}
			if total+runs.with(&s.hopes[next], rest.wilds) > s.most {
				s.trail.add(setOf(naturals, size))
				s.visit(rest, next, total)
				s.trail.drop()
			}
		})
	}
}

// layout adds the runs to the best choice of sets.
func (s *pointSearch) layout() Grouping {
	g := s.best
	s.runs.lay(&g)
	return g
}
