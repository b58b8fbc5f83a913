package lay

import (
	"slices"

	"teahouse/engine/meld"
)

// firstNatural is the first piece that is no wildcard, or meld.None.
func firstNatural(pieces []meld.Piece) meld.Piece {
	for _, piece := range pieces {
		if piece != meld.Wild {
			return piece
		}
	}
	return meld.None
}

// ReadPair reads two pieces as a pair. Two wildcards stand for the face okey.
func ReadPair(pieces []meld.Piece, okey meld.Piece) (Meld, bool) {
	if len(pieces) != pairSize {
		return Meld{}, false
	}
	face, mate := min(pieces[0], pieces[1]), max(pieces[0], pieces[1])
	if face == meld.Wild {
		pair := PairOf(okey, meld.Wild)
		pair.wild |= 1
		return pair, true
	}
	return PairOf(face, mate), mate == face || mate == meld.Wild
}

// ReadSet reads pieces in any order as a set.
func ReadSet(pieces []meld.Piece) (Meld, bool) {
	natural := firstNatural(pieces)
	if len(pieces) < smallest || natural == meld.None {
		return Meld{}, false
	}
	set := Meld{Kind: meld.Set, Low: uint8(natural.Number())}
	for _, piece := range pieces {
		if !set.Fits(piece, NoEnd, false) {
			return Meld{}, false
		}
		set = set.With(piece, NoEnd)
	}
	return set, true
}

// ReadRun lists the runs that pieces could be: just the one that rises in the order given, if
// there is one, and otherwise each that some order makes.
func ReadRun(pieces []meld.Piece, highOne bool) (runs []Meld) {
	natural := firstNatural(pieces)
	if len(pieces) < smallest || natural == meld.None {
		return nil
	}
	for low := 1; low+len(pieces)-1 <= topPlace(highOne); low++ {
		start := Meld{Kind: meld.Run, Colour: uint8(natural.Colour()), Low: uint8(low)}
		if run, rises := start.inOrder(pieces); rises {
			return []Meld{run}
		}
		if run, holdsAll := start.inAnyOrder(pieces); holdsAll {
			runs = append(runs, run)
		}
	}
	return runs
}

// inOrder fills an empty run with pieces as they come.
func (m Meld) inOrder(pieces []meld.Piece) (Meld, bool) {
	for place, piece := range pieces {
		if piece != meld.Wild && piece != m.face(place) {
			return m, false
		}
		m = m.With(piece, High)
	}
	return m, true
}

// inAnyOrder fills an empty run with each natural piece in its own place, and wildcards between.
func (m Meld) inAnyOrder(pieces []meld.Piece) (Meld, bool) {
	rest := slices.Clone(pieces)
	for place := range pieces {
		piece := meld.Wild
		if at := slices.Index(rest, m.face(place)); at >= 0 {
			piece, rest[at] = rest[at], meld.Wild
		}
		m = m.With(piece, High)
	}
	return m, firstNatural(rest) == meld.None
}
