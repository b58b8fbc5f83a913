package rummy

import (
	"strings"

	"teahouse/engine"
	"teahouse/engine/meld"
)

// SolveIndicator names the entry of a setup's options that gives Profile.Solve an indicator. With
// one, the okey is wild and a false joker has a face.
const SolveIndicator = "indicator"

const anyWildcard = "*"

var (
	noPieces        = engine.Wording{Key: "solve.no_pieces", Text: "the hand is empty"}
	tooManyPieces   = engine.Wording{Key: "solve.too_many_pieces", Text: "a hand holds at most {most} pieces, not {count}"}
	tooManyCopies   = engine.Wording{Key: "solve.too_many_copies", Text: "the pack has only two of {piece}"}
	tooManyWilds    = engine.Wording{Key: "solve.too_many_wilds", Text: "a hand holds at most {most} wildcards"}
	needsIndicator  = engine.Wording{Key: "solve.needs_indicator", Text: "a false joker has no face without an indicator"}
	jokerIndicator  = engine.Wording{Key: "solve.joker_indicator", Text: "a false joker cannot be the indicator"}
	cardsIndicators = engine.Wording{Key: "solve.no_indicator", Text: "these rules are played with cards, and have no indicator"}
)

func (h House) solve(indicator string, given []string) (engine.Solution, error) {
	reader, err := h.newReader(indicator)
	if err != nil {
		return engine.Solution{}, err
	}
	held, err := reader.readAll(given)
	if err != nil {
		return engine.Solution{}, err
	}
	grouping, distance := h.group(held, false), h.distance(held)
	solution := engine.Solution{
		Win: grouping.Left.Len() == 0, Grouped: grouping.Grouped(),
		Groups: groupsAs(&grouping, reader.name), Left: make([]string, 0, grouping.Left.Len()),
	}
	for piece := range grouping.Left.All() {
		solution.Left = append(solution.Left, reader.name(piece))
	}
	if distance != meld.NoDistance {
		solution.Distance = &distance
	}
	return solution, nil
}

// handReader reads a hand that someone built, and names its pieces as they did.
type handReader struct {
	pack Pack
	// faceValue is set for tiles without an indicator.
	faceValue bool
	// stars counts the wildcards that were written as "*" and have yet to be named.
	stars int
}

func (h House) newReader(indicator string) (*handReader, error) {
	switch {
	case indicator == "":
		return &handReader{faceValue: h.Tiles}, nil
	case !h.Tiles:
		return nil, cardsIndicators.With()
	}
	tile, err := ParseTile(indicator)
	switch {
	case err != nil:
		return nil, err
	case tile == FalseJoker:
		return nil, jokerIndicator.With()
	}
	return &handReader{pack: h.packFor(tileFace(tile))}, nil
}

func (r *handReader) readAll(given []string) (held meld.Hand, err error) {
	switch {
	case len(given) == 0:
		return held, noPieces.With()
	case len(given) > meld.MaxPieces:
		return held, tooManyPieces.With("most", meld.MaxPieces, "count", len(given))
	}
	for _, text := range given {
		piece, err := r.read(text)
		switch {
		case err != nil:
			return held, err
		case held.Fits(piece):
			held.Add(piece)
		case piece == meld.Wild:
			return held, tooManyWilds.With("most", meld.MaxWilds)
		default:
			return held, tooManyCopies.With("piece", r.name(piece))
		}
	}
	if r.pack.okey != meld.None && held.Wilds()-r.stars > meld.MaxCopies {
		return held, tooManyCopies.With("piece", string(r.pack.Name(meld.Wild)))
	}
	return held, nil
}

func (r *handReader) read(text string) (meld.Piece, error) {
	if strings.TrimSpace(text) == anyWildcard {
		r.stars++
		return meld.Wild, nil
	}
	if !r.faceValue {
		return r.pack.read(Piece(text))
	}
	if face := tileFace(Piece(text)); face != meld.None {
		return face, nil
	}
	tile, err := ParseTile(text)
	if tile == FalseJoker {
		err = needsIndicator.With()
	}
	return tileFace(tile), err
}

func (r *handReader) name(piece meld.Piece) string {
	switch {
	case piece == meld.Wild && r.stars > 0:
		r.stars--
		return anyWildcard
	case r.faceValue:
		return string((firstTile + label(piece)).name())
	}
	return string(r.pack.Name(piece))
}
