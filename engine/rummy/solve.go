package rummy

import (
	"teahouse/engine"
	"teahouse/engine/meld"
)

// SolveIndicator names the entry of a setup's options that gives Profile.Solve an indicator. With
// one, the okey is wild and a false joker has a face.
const SolveIndicator = "indicator"

const (
	anyWildcard = "*"
	// drawnHand is the size at which any rules are asked for a discard.
	drawnHand = 15
)

var (
	noPieces        = engine.Wording{Key: "solve.no_pieces", Text: "the hand is empty"}
	tooManyPieces   = engine.Wording{Key: "solve.too_many_pieces", Text: "{piece} is one too many: a hand holds at most {most} pieces, not {count}"}
	tooManyCopies   = engine.Wording{Key: "solve.too_many_copies", Text: "the pack has only two of {piece}"}
	tooManyWilds    = engine.Wording{Key: "solve.too_many_wilds", Text: "{piece} is one wildcard too many: the pack has only {most}"}
	needsIndicator  = engine.Wording{Key: "solve.needs_indicator", Text: "fj, the false joker, has no face without an indicator"}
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
	solution := h.solution(held, *reader)
	if held.Len() == drawnHand || held.Len() == h.HandSize+1 {
		discard := h.bestDiscard(held)
		best := &engine.SolvedDiscard{Discard: reader.name(discard)}
		best.Solution = h.solution(held.Without(discard), *reader)
		solution.BestAfterDiscard = best
	}
	return solution, nil
}

// solution takes its own reader, since naming uses up the reader's stars.
func (h House) solution(held meld.Hand, reader handReader) engine.Solution {
	grouping := h.group(held, false)
	solution := engine.Solution{
		Win: grouping.Left.Len() == 0, Grouped: grouping.Grouped(), Groups: groupsAs(&grouping, reader.name),
		Left: make([]string, 0, grouping.Left.Len()), Faces: make([][]string, len(grouping.Melds())),
	}
	for piece := range grouping.Left.All() {
		solution.Left = append(solution.Left, reader.name(piece))
	}
	for i, m := range grouping.Melds() {
		solution.Faces[i] = make([]string, m.Len())
		for place := range m.Len() {
			solution.Faces[i][place] = reader.faceName(m.Face(place))
		}
	}
	if distance := h.distance(held); distance != meld.NoDistance {
		solution.Distance = &distance
	}
	return solution
}

// bestDiscard leaves the most grouped. Where melds are laid, a tie goes to the highest natural piece.
func (h House) bestDiscard(held meld.Hand) meld.Piece {
	if h.Lay == nil {
		discard, _ := h.search().BestDiscard(held)
		return discard
	}
	discard := meld.Wild
	for face := range h.group(held, true).Left.Faces().All() {
		if discard == meld.Wild || face.Number() > discard.Number() {
			discard = face
		}
	}
	return discard
}

// handReader reads a hand that someone built, and names its pieces as they did.
type handReader struct {
	pack Pack
	// faceValue is set for tiles without an indicator.
	faceValue bool
	tiles     bool
	// stars counts the wildcards that were written as "*" and have yet to be named.
	stars int
}

func (h House) newReader(indicator string) (*handReader, error) {
	switch {
	case indicator == "":
		return &handReader{faceValue: h.Tiles, tiles: h.Tiles}, nil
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
	return &handReader{pack: h.packFor(tileFace(tile)), tiles: true}, nil
}

func (r *handReader) readAll(given []string) (held meld.Hand, err error) {
	if len(given) == 0 {
		return held, noPieces.With()
	}
	mostWilds := meld.MaxWilds
	if r.tiles {
		mostWilds = meld.MaxCopies
	}
	for _, text := range given {
		piece, err := r.read(text)
		switch {
		case err != nil:
			return held, err
		case held.Len() == meld.MaxPieces:
			return held, tooManyPieces.With("piece", r.nameOf(text, piece), "most", meld.MaxPieces, "count", len(given))
		case piece == meld.Wild && held.Wilds() == mostWilds:
			return held, tooManyWilds.With("piece", r.nameOf(text, piece), "most", mostWilds)
		case !held.Fits(piece):
			return held, tooManyCopies.With("piece", r.nameOf(text, piece))
		}
		held.Add(piece)
	}
	return held, nil
}

func (r *handReader) read(text string) (meld.Piece, error) {
	if plain(text) == anyWildcard {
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

// name names wildcards as "*" for as long as any were written so.
func (r *handReader) name(piece meld.Piece) string {
	if piece == meld.Wild && r.stars > 0 {
		r.stars--
		return anyWildcard
	}
	return r.nameOf("", piece)
}

// nameOf is the clean name of a piece that was written as text.
func (r *handReader) nameOf(text string, piece meld.Piece) string {
	switch {
	case plain(text) == anyWildcard:
		return anyWildcard
	case r.faceValue:
		return r.faceName(piece)
	}
	return string(r.pack.Name(piece))
}

// faceName is what is printed on the piece with a face, even if that piece is the okey.
func (r *handReader) faceName(face meld.Piece) string {
	if r.tiles {
		return string((firstTile + label(face)).name())
	}
	return string(label(face).name())
}
