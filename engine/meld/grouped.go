package meld

// groupSearch finds the sets that, with the best runs from the tables, group the most pieces.
type groupSearch struct {
	highOne bool
	pieces  int
	// most is the count to beat, and best the sets that last beat it.
	most        int
	best, trail setChoice
}

// setChoice is the natural pieces of each set. A set of two also takes a wildcard.
type setChoice struct {
	sets  [maxMelds]Faces
	count int
}

// groupSearch searches for a grouping of more than floor pieces.
func (r Rules) groupSearch(s *groupSearch, h Hand, floor int) {
	s.highOne, s.pieces, s.most = r.HighOne, h.Len(), floor
	s.visit(h, allNumbers, 0, 0)
}

// visit counts the grouping with no more sets, and those with more in the open numbers. The sets so
// far hold grouped pieces, and small of them have room for a fourth.
func (s *groupSearch) visit(h Hand, open numberSet, grouped, small int) {
	two, three := h.once.shared()
	pairs := open & two &^ three
	for rich := open & three; rich != 0; rich &= rich - 1 {
		colours := h.once & rich.firstColumn()
		s.trySet(h, rich|pairs, colours, grouped, small)
		if colours.Len() == fullSet {
			for rest := colours; rest != 0 && s.most < s.pieces; rest &= rest - 1 {
				s.trySet(h, rich|pairs, colours&^(rest&-rest), grouped, small)
			}
		}
		if s.most == s.pieces {
			return
		}
	}

	runs := runReach(h, s.highOne)
	total := grouped + runs.with(h.wilds)
	if total == grouped {
		total += min(h.wilds, small)
	}
	if total > s.most {
		s.most, s.best = total, s.trail
	}
	if h.wilds == 0 {
		return
	}
	// Sets of two can do no better than if they cost the runs only wildcards.
	hope := 0
	for sets := min(h.wilds, h.pairSets(pairs)); sets > 0; sets-- {
		hope = max(hope, grouped+smallSet*sets+max(runs.with(h.wilds-sets), h.wilds-sets))
	}
	for hope = min(hope, s.pieces); pairs != 0 && hope > s.most; pairs &= pairs - 1 {
		s.trySet(h, pairs, h.once&pairs.firstColumn(), grouped, small)
	}
}

func (s *groupSearch) trySet(h Hand, open numberSet, naturals Faces, grouped, small int) {
	size := max(naturals.Len(), smallSet)
	h = h.less(naturals)
	h.wilds -= size - naturals.Len()
	if s.most == s.pieces-1 && cannotWin(h, open, s.highOne) {
		return
	}
	s.trail.sets[s.trail.count] = naturals
	s.trail.count++
	s.visit(h, open, grouped+size, small+fullSet-size)
	s.trail.count--
}

// runReach is the reach of all four suits, exact up to the hand's wildcards.
func runReach(h Hand, highOne bool) reach {
	t := &tables
	if !highOne || !h.wraps() {
		a, b, c, d := t.listed(h.suit(0)), t.listed(h.suit(1)), t.listed(h.suit(2)), t.listed(h.suit(3))
		if a.small() && b.small() && c.small() && d.small() {
			return t.reaches[t.pairs[a][b]].joined(t.reaches[t.pairs[c][d]], h.wilds)
		}
	}
	all := t.reach(h.suit(0), highOne)
	for colour := 1; colour < Colours; colour++ {
		all = all.joined(t.reach(h.suit(colour), highOne), h.wilds)
	}
	return all
}

// cannotWin spots most losing hands from their bits alone, by the pieces that lie in no meld
// without wildcards, when sets are allowed only in the open numbers.
func cannotWin(h Hand, open numberSet, highOne bool) bool {
	const ones, highOnes = column << 1, column << (Numbers + 1)
	line := h.once
	if highOne {
		line |= line & ones << Numbers
	}
	two, three := h.once.shared()
	middles := line & (line << 1) & (line >> 1)
	inRun := middles | middles<<1 | middles>>1
	loose := h.once &^ (inRun | inRun&highOnes>>Numbers | column*Faces(three&open))
	if h.wilds == 0 {
		return loose != 0
	}
	// One wildcard serves four loose pieces at most, as in 1 2 * 4 5, and a piece with no mate needs two.
	near := line & (line<<1 | line<<2 | line>>1 | line>>2)
	alone := loose &^ (near | near&highOnes>>Numbers | column*Faces(two&open))
	return loose.Len() > 4*h.wilds || alone.Len() > h.wilds || alone != 0 && h.wilds == 1
}
