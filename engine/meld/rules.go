package meld

// Rules says what counts as a meld and as a win. The zero value is plain sets and runs.
type Rules struct {
	// HighOne lets a 1 follow the 13, as a run's last piece.
	HighOne bool
	// SevenPairs lets fourteen pieces also win as seven pairs of identical pieces.
	// A wildcard pairs with anything.
	SevenPairs bool
}

// NoDistance is the distance of a hand of under three pieces, which no swap can make a meld.
const NoDistance = -1

// Wins reports whether every piece can lie in a meld at once.
func (r Rules) Wins(h Hand) bool { return r.Grouped(h) == h.Len() }

// Grouped is the most pieces that can lie in melds at once. Pairs count only if all seven are there.
func (r Rules) Grouped(h Hand) int {
	g := r.Group(h)
	return g.Grouped()
}

// Group is a grouping that reaches Grouped. Sets and runs are preferred to seven pairs.
func (r Rules) Group(h Hand) Grouping {
	g, _, _ := MostPoints(h, Scoring{Values: EachPiece(), HighOne: r.HighOne})
	if g.Left.Len() > 0 && r.pairsAllowed(h.Len()) && pairsKept(h)+h.wilds == h.Len() {
		return groupPairs(h)
	}
	return g
}

// BestDiscard is the piece whose loss leaves the most grouped, and the grouping of the rest: the
// best fourteen of fifteen. So a discard that wins is always found. A tie goes to a natural piece
// before a wildcard, and then to the least Distance. An empty hand gives None.
func (r Rules) BestDiscard(h Hand) (Piece, Grouping) {
	if h.Len() == 0 {
		return None, Grouping{}
	}
	_, spare := r.Discards(h)
	best, bestRank := Wild, -1
	if h.wilds > 0 {
		bestRank = 3 * r.Grouped(h.Without(Wild))
	}
	for p := range h.once.All() {
		rank := 3*r.Grouped(h.Without(p)) + 1
		if spare.Has(p) {
			rank++
		}
		if rank >= bestRank {
			best, bestRank = p, rank
		}
	}
	return best, r.Group(h.Without(best))
}

// Distance is the fewest pieces that, swapped for wildcards, make the hand win: 0 for a hand that
// wins, and NoDistance under three pieces. The swaps may go beyond MaxWilds.
func (r Rules) Distance(h Hand) int {
	if h.Len() < 3 {
		return NoDistance
	}
	return h.Len() - h.wilds - r.kept(h, h.Len())
}

// Useful is the faces whose draw, followed by the best discard, lowers the hand's Distance. It
// leaves out a face that the hand holds twice, since there is no third to draw. A wildcard helps
// every hand that does not yet win.
func (r Rules) Useful(h Hand) Faces {
	if r.Distance(h) <= 0 {
		return 0
	}
	var useful Faces
	now := r.kept(h, h.Len())
	for p := range (AllFaces &^ h.twice).All() {
		if r.kept(h.With(p), h.Len()) > now {
			useful = useful.With(p)
		}
	}
	return useful
}

// Discards judges every discard in one search. It gives the least Distance that discarding a
// natural piece can leave, and the faces that leave it; any other face held leaves one more.
// Discarding a wildcard is never nearer. A hand of under four pieces gives NoDistance, and one of
// wildcards alone gives 0; neither has spare faces.
func (r Rules) Discards(h Hand) (distance int, spare Faces) {
	if h.Len() < 4 {
		return NoDistance, 0
	}
	for p := range h.once.All() {
		switch d := r.Distance(h.Without(p)); {
		case spare == 0 || d < distance:
			distance, spare = d, Faces(0).With(p)
		case d == distance:
			spare = spare.With(p)
		}
	}
	return distance, spare
}
