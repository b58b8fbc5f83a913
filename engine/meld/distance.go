package meld

// A target is melds with a given number of places in all. The most natural pieces that any target
// holds is the hand's fit, and every other natural piece must be swapped. Wildcards play no part.

// fitSearch tries each choice of sets, and reads the best runs for the other pieces from the tables.
type fitSearch struct {
	highOne bool
	// need is the fit that a target must reach to be of interest.
	need int
	// survey, if set, is shown every target that reaches need. Otherwise need rises past each one.
	survey *survey
	// found counts the targets shown to survey.
	found int
}

// partTarget is the sets chosen so far.
type partTarget struct {
	places int   // still to fill
	held   int   // natural pieces in the sets
	small  int   // sets with room for a fourth place
	gaps   Faces // faces that would fill a wildcard's place in a set
}

func (t partTarget) withSet(naturals Faces, size int) partTarget {
	count := naturals.Len()
	if count < size {
		t.gaps |= naturals.columns() &^ naturals
	}
	return partTarget{t.places - size, t.held + count, t.small + fullSet - size, t.gaps}
}

// fit is the most natural pieces that so many places of sets and runs can hold.
func (r Rules) fit(h Hand, places int) int {
	s := fitSearch{highOne: r.HighOne}
	s.visit(h.Naturals(), allNumbers, partTarget{places: places})
	return s.need - 1
}

// visit judges the target whose other places are all runs, and those with more sets in the open numbers.
func (s *fitSearch) visit(h Hand, open numberSet, t partTarget) {
	ceiling := t.held + min(t.places, h.Len())
	if ceiling < s.need || s.survey != nil && s.survey.done(h) {
		return
	}
	two, three := h.once.shared()
	pairs := open & two &^ three
	if t.places >= smallSet {
		for rich := open & three; rich != 0; rich &= rich - 1 {
			s.trySets(h, rich|pairs, h.once&rich.firstColumn(), t)
		}
		if ceiling < s.need {
			return
		}
	}

	var spare [2]profile
	low, high := tables.halves(h, s.highOne, &spare)
	s.judge(h, low, high, t)
	for hope := s.hope(low, high, h.pairSets(pairs), t); pairs != 0 && hope >= s.need; pairs &= pairs - 1 {
		pair := h.once & pairs.firstColumn()
		s.visit(h.less(pair), pairs, t.withSet(pair, smallSet))
	}
}

// trySets tries the sets of three or four colours of one number. A set may as well take all it can:
// a piece moved into it from a run is not lost.
func (s *fitSearch) trySets(h Hand, open numberSet, colours Faces, t partTarget) {
	found := s.found
	if size := colours.Len(); size <= t.places {
		s.visit(h.less(colours), open, t.withSet(colours, size))
	}
	if colours.Len() == fullSet {
		for rest := colours; rest != 0; rest &= rest - 1 {
			three := colours &^ (rest & -rest)
			s.visit(h.less(three), open, t.withSet(three, smallSet))
		}
	}
	if s.found > found && s.survey.draws {
		s.tryGappedSets(h, open, colours, t)
	}
}

// tryGappedSets tries the sets that trySets passes over. They fit no better, but wait for other draws.
func (s *fitSearch) tryGappedSets(h Hand, open numberSet, colours Faces, t partTarget) {
	for some := colours; some != 0; some = (some - 1) & colours {
		if size := some.Len() + 1; size >= smallSet && size <= min(fullSet, t.places) {
			s.visit(h.less(some), open, t.withSet(some, size))
		}
	}
}

// judge completes a target with runs.
func (s *fitSearch) judge(h Hand, low, high *profile, t partTarget) {
	if t.places < shortestRun && t.places <= t.small {
		t.places = 0 // too few for a run, so they lengthen sets
	}
	sums := low.sums(high, t.places)
	switch {
	case !sums.reaches(s.need - t.held):
	case s.survey != nil:
		s.found++
		s.survey.add(h, t, sums.reaching(s.need-t.held), low, high)
		if t.places == fullSet+1 && t.small > 0 {
			// A lone piece in these places could be in a set of four, if another set took the fifth.
			t.places--
			s.judge(h, low, high, t)
		}
	default:
		s.need = t.held + sums.most() + 1
	}
}

// hope bounds the fit that adding up to so many sets of two could give, by supposing that they cost
// the runs no piece. It is below need if they cannot help.
func (s *fitSearch) hope(low, high *profile, sets int, t partTarget) int {
	hope := -1
	for places, held := t.places-smallSet, t.held+2; sets > 0 && places >= 0; places, held, sets = places-smallSet, held+2, sets-1 {
		if places < shortestRun {
			return max(hope, held)
		}
		if sums := low.sums(high, places); sums.reaches(s.need - held) {
			hope = max(hope, held+sums.most())
		}
	}
	return hope
}
