package meld

const (
	pairsToWin = 7
	pairedHand = 2 * pairsToWin
)

func (r Rules) pairsAllowed(places int) bool { return r.SevenPairs && places == pairedHand }

// pairsKept is the most natural pieces of the hand that fit in seven pairs.
func pairsKept(h Hand) int {
	return min(h.once.Len(), pairsToWin) + min(h.twice.Len(), pairsToWin)
}

// groupPairs groups a hand that wins by seven pairs.
func groupPairs(h Hand) Grouping {
	var g Grouping
	for p := range h.once.All() {
		pair := Meld{kind: Pair, size: 2, first: p}
		if !h.twice.Has(p) {
			pair.wild = 0b10
		}
		g.melds[g.count] = pair
		g.count++
	}
	// Wildcards that pair with each other stand for a face that the hand lacks.
	for free := AllFaces &^ h.once; g.count < pairsToWin; free &= free - 1 {
		g.melds[g.count] = Meld{kind: Pair, size: 2, first: free.First(), wild: 0b11}
		g.count++
	}
	return g
}
