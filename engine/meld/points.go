package meld

// rank orders layouts: by points, then by fewer wildcards, then by more pieces. Ranks add up.
type rank int32

const (
	perPiece rank = 1
	perWild  rank = -32
	perPoint rank = 256

	// belowAll is under the rank of any layout, even of wildcards spent for no points.
	belowAll = -perPoint
)

func (r rank) pieces() int { return int(r & (-perWild - 1)) }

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

// join is with for every count up to wilds. The usual counts are written out, since it is hot.
func (r *ranks) join(o *ranks, wilds int) {
	for shared := wilds; shared > 2; shared-- {
		r[shared] = r.with(o, shared)
	}
	r[0], r[1], r[2] = r[0]+o[0], max(r[0]+o[1], r[1]+o[0]), max(r[0]+o[2], r[1]+o[1], r[2]+o[0])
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
	// withheld is the piece that best keeps from its runs, to be discarded.
	withheld Piece
	pieces   int
}

func (v *Values) rank(m Meld) rank {
	return rank(v.Points(m))*perPoint + rank(m.Wilds())*perWild + rank(m.Len())*perPiece
}

// search is the best layout, if there is any that meets the conditions.
func (s *pointSearch) search(h Hand) (Grouping, bool) {
	s.runs.begin(&s.Scoring, h.wilds)
	s.orderNumbers(h)
	s.most, s.pieces = belowAll, h.Len()
	s.visit(h, 0, 0)
	g := s.layout()
	if s.MustUse == None || g.Left.Count(s.MustUse) < h.Count(s.MustUse) {
		return g, true
	}

	s.most = belowAll
	s.eachMeldUsing(h, func(m Meld) {
		s.trail.Left = h
		s.trail.lay(m)
		s.visit(s.trail.Left, 0, s.Values.rank(m))
		s.trail.drop()
	})
	if s.most == belowAll {
		return Grouping{Left: h}, false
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
		s.runs.each(h.suit(p.Colour()), p.Number()-1, h.wilds, h.wilds, func(w window, naturals uint32) {
			if m := w.run(p.Colour(), naturals); !wild || m.wild != 0 {
				yield(m)
			}
		})
		s.eachSet(h, p.Number(), h.wilds, func(naturals Faces, size int) {
			if naturals.Has(p) && (!wild || naturals.Len() < size) {
				yield(setOf(naturals, size))
			}
		})
	}
}

// eachSet yields the sets of one number. Wildcards stand for pieces that are there only in sets
// that spend at most swapLimit.
func (s *pointSearch) eachSet(h Hand, number, swapLimit int, yield func(naturals Faces, size int)) {
	colours := h.once & (column << number)
	if colours.Len()+h.wilds < smallSet {
		return
	}
	for some := colours; some != 0; some = (some - 1) & colours {
		count := some.Len()
		for size := max(count, smallSet); size <= min(fullSet, count+h.wilds) && count >= s.MinNaturals; size++ {
			if count == size || size-count <= swapLimit || some == colours {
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
			s.hopes[next] = s.setHopes(h, s.numbers[next])
			s.hopes[next].join(&s.hopes[next+1], h.wilds)
		}
	}
}

// setHopes is the best that sets of one number can do, if no run wants their pieces.
func (s *pointSearch) setHopes(h Hand, number int) (best ranks) {
	s.eachSet(h, number, h.wilds-s.runs.swapReserve, func(naturals Faces, size int) {
		rest, spent := h.less(naturals), size-naturals.Len()
		rest.wilds -= spent
		others := s.setHopes(rest, number)
		best.improve(s.setRank(number, naturals.Len(), size), spent, &others, h.wilds)
	})
	return best
}

// visit ranks the layout with no more sets, and those with more in numbers[from:].
func (s *pointSearch) visit(h Hand, from int, laid rank) {
	var runs ranks
	s.runs.ofHand(h, &runs)
	if total := laid + runs[h.wilds]; total > s.most && s.LeaveOne && total.pieces() == s.pieces {
		s.withholdEach(h, laid)
	} else {
		s.consider(h, None, total)
	}
	for i := from; i < Numbers && laid+runs.with(&s.hopes[i], h.wilds) > s.most; i++ {
		s.eachSet(h, s.numbers[i], h.wilds-s.runs.swapReserve, func(naturals Faces, size int) {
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

// withholdEach ranks the layouts with no more sets, for runs that would otherwise take every piece.
func (s *pointSearch) withholdEach(h Hand, laid rank) {
	for p := range h.All() {
		var runs ranks
		rest := h.Without(p)
		s.runs.ofHand(rest, &runs)
		s.consider(rest, p, laid+runs[rest.wilds])
	}
}

func (s *pointSearch) consider(forRuns Hand, withheld Piece, total rank) {
	if total > s.most {
		s.most, s.best, s.withheld = total, s.trail, withheld
		s.best.Left = forRuns
	}
}

// layout adds the runs to the best choice of sets.
func (s *pointSearch) layout() Grouping {
	g := s.best
	s.runs.lay(&g)
	if s.withheld != None {
		g.Left.Add(s.withheld)
	}
	g.tidy()
	return g
}
