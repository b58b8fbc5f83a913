package meld

const (
	pairsToWin = 7
	pairedHand = 2 * pairsToWin
)

// pairsFit is the most natural pieces that seven pairs can hold, or -1 where pairs do not win.
func (r Rules) pairsFit(h Hand, places int) int {
	if !r.SevenPairs || places != pairedHand {
		return -1
	}
	return min(h.once.Len(), pairsToWin) + min(h.twice.Len(), pairsToWin)
}

// winsByPairs needs only seven faces or fewer: the wildcards then cover every single.
func (r Rules) winsByPairs(h Hand) bool {
	return r.SevenPairs && h.once.Len() <= pairsToWin && h.Len() == pairedHand
}

// singles is the faces held once. A hand that falls short of seven pairs holds over seven faces, so
// these are both the draws that bring it nearer and the discards that cost it nothing.
func (h Hand) singles() Faces { return h.once &^ h.twice }

// groupPairs groups a hand that wins by seven pairs.
func groupPairs(h Hand) Grouping {
	var g Grouping
	for p := range h.once.All() {
		pair := Meld{kind: Pair, size: 2, first: p}
		if !h.twice.Has(p) {
			pair.wild = 0b10
		}
		g.add(pair)
	}
	// Wildcards that pair with each other stand for a face that the hand lacks.
	for free := AllFaces &^ h.once; g.count < pairsToWin; free &= free - 1 {
		g.add(Meld{kind: Pair, size: 2, first: free.First(), wild: 0b11})
	}
	return g
}
