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
		run := Meld{Kind: meld.Run, Colour: uint8(natural.Colour()), Low: uint8(low)}
		rest, inOrder := slices.Clone(pieces), true
		for place, given := range pieces {
			face := run.face(place)
			inOrder = inOrder && (given == face || given == meld.Wild)
			if at := slices.Index(rest, face); at >= 0 && (!inOrder || given == face) {
				rest[at], run = meld.Wild, run.With(face, High)
			} else {
				run = run.With(meld.Wild, High)
			}
		}
		switch {
		case inOrder:
			return []Meld{run}
		case firstNatural(rest) == meld.None:
			runs = append(runs, run)
		}
	}
	return runs
}
