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
	grouping, konkan := h.group(held, false), h.solveKonkan(held, reader)
	solution := engine.Solution{
		Win: grouping.Left.Len() == 0, Grouped: grouping.Grouped(), Groups: groupsAs(&grouping, reader.name),
		Left: make([]string, 0, grouping.Left.Len()), Faces: make([][]string, len(grouping.Melds())), Konkan: konkan,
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

func (h House) solveKonkan(held meld.Hand, reader handReader) *engine.SolvedKonkan {
	if h.Lay == nil || h.Lay.KonkanCosts == 0 {
		return nil
	}
	table := h.newTable()
	table.Seats[0].Locked = held.Len() == h.HandSize-1
	aim := table.Goal(0).Nearest(held)
	names := func(places []meld.Piece) []string {
		named := []string{}
		for _, piece := range filled(places) {
			named = append(named, reader.name(piece))
		}
		return named
	}
	return &engine.SolvedKonkan{Distance: aim.Distance, Run: names(aim.Run), Group: names(aim.Group)}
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
