package lay

import "teahouse/engine/meld"

// lay adds a new meld, whose pieces are no longer among those held.
func (s *search) lay(m Meld, held meld.Hand) bool {
	if int(m.Size)-m.Wilds() < s.MinNaturals {
		return false
	}
	s.steps[s.depth] = Step{Meld: m}
	s.depth++
	if s.proceed(held) {
		return true
	}
	s.depth--
	return false
}

func (s *search) pair(face meld.Piece, held meld.Hand) bool {
	return held.Twins().Has(face) && s.pairWith(face, face, held) || held.Wilds() > 0 && s.pairWith(face, meld.Wild, held)
}

func (s *search) pairWith(face, mate meld.Piece, held meld.Hand) bool {
	return s.pairing && s.lay(PairOf(face, mate), held.Without(face).Without(mate))
}

// newSets tries each set that holds the lowest piece.
func (s *search) newSets(lowest meld.Piece, held meld.Hand) bool {
	start := Meld{Kind: meld.Set, Low: uint8(lowest.Number())}.With(lowest, NoEnd)
	others := start.missing() & held.Faces()
	for mates := others; mates != 0; mates = (mates - 1) & others {
		set, rest := start, held.Without(lowest)
		for mate := range mates.All() {
			set, rest = set.With(mate, NoEnd), rest.Without(mate)
		}
		if s.pad(set, rest) {
			return true
		}
	}
	return false
}

// newRuns tries each run that begins with the lowest piece, or that ends with it as a high one.
// That includes the piece alone with two wildcards, which newSets leaves out.
func (s *search) newRuns(lowest meld.Piece, held meld.Hand) bool {
	run := Meld{Kind: meld.Run, Colour: uint8(lowest.Colour()), Low: uint8(lowest.Number())}.With(lowest, High)
	held = held.Without(lowest)
	if s.pad(run, held) || s.grow(run, High, held) {
		return true
	}
	run.Low = highPlace
	return s.HighOne && lowest.Number() == 1 && s.grow(run, Low, held)
}

// grow lengthens a run, and tries it whenever it ends in a natural piece.
func (s *search) grow(run Meld, end End, held meld.Hand) bool {
	// A run with more natural pieces splits in two.
	const mostNaturals = 2*smallest - 1
	next := run.Takes(end, s.HighOne)
	if next == 0 || int(run.Size)-run.Wilds() == mostNaturals {
		return false
	}
	if next&held.Faces() != 0 {
		longer, rest := run.With(next.First(), end), held.Without(next.First())
		if s.pad(longer, rest) || s.grow(longer, end, rest) {
			return true
		}
	}
	return held.Wilds() > 0 && s.grow(run.With(meld.Wild, end), end, held.Without(meld.Wild))
}

// pad brings a meld up to three pieces with wildcards, and lays it.
func (s *search) pad(m Meld, held meld.Hand) bool {
	if int(m.Size)+held.Wilds() < smallest {
		return false
	}
	for m.Size < smallest {
		end := High
		if m.Takes(High, s.HighOne) == 0 {
			end = Low
		}
		m, held = m.With(meld.Wild, end), held.Without(meld.Wild)
	}
	return s.lay(m, held)
}
