package laybots

import (
	"math/rand/v2"

	"teahouse/engine/meld"
)

// restock lets an imagined hand of tiles outlast its stock. Without it, a late try for konkan would
// seem to end in a void hand, at no cost.
type restock struct {
	left      int
	indicator meld.Piece
	seed      uint64
}

func (d *decision) konkanRestock() restock {
	if d.KonkanCosts == 0 || !d.house.Tiles {
		return restock{}
	}
	view := d.sight.View
	return restock{d.house.Reshuffles - view.Reshuffles, d.pack.Face(view.Indicator), d.rng.Uint64()}
}

// reshuffle makes a stock of every discard but the latest, if another is allowed.
func (w *world) reshuffle(latest meld.Piece) bool {
	if w.restock.left == 0 {
		return false
	}
	w.restock.left--
	w.faceUp = meld.NewHand(w.restock.indicator)
	for _, m := range w.Melds() {
		for place := range int(m.Size) {
			w.faceUp.Add(m.Piece(place))
		}
	}
	for piece := range meld.AllFaces.With(meld.Wild).All() {
		copies := meld.MaxCopies - w.faceUp.Count(piece) - btoi(piece == latest)
		for _, held := range w.hands {
			copies -= held.Count(piece)
		}
		for range copies {
			w.stock[w.draws] = piece
			w.draws++
		}
	}
	rand.New(rand.NewPCG(w.restock.seed, 0)).Shuffle(w.draws, func(i, j int) { w.stock[i], w.stock[j] = w.stock[j], w.stock[i] })
	return w.draws > 0
}
