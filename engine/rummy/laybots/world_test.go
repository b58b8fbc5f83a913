package laybots

import (
	"math/rand/v2"
	"slices"

	"teahouse/engine/meld"
	"teahouse/engine/rummy"
	"teahouse/engine/rummy/internal/lay"
)

// newWorld deals a hand whose starter is about to draw its first piece.
func newWorld(house rummy.House, seats, starter int, rng *rand.Rand) *world {
	w := &world{position: position{seats: seats, wildcards: wildcardsIn(house)}}
	w.Table, w.Seat = lay.Table{Rules: house.Lay, HighOne: house.HighOne, Partners: house.Partners}, starter
	if house.Tiles {
		w.faceUp.Add(meld.Face(rng.IntN(meld.Colours), 1+rng.IntN(meld.Numbers)))
	}
	pack := slices.Collect(w.unseen().All())
	rng.Shuffle(len(pack), func(i, j int) { pack[i], pack[j] = pack[j], pack[i] })
	for seat := range seats {
		w.hands[seat], w.counts[seat] = meld.NewHand(pack[:house.HandSize]...), house.HandSize
		pack = pack[house.HandSize:]
	}
	w.Hand, w.draws = w.hands[starter], copy(w.stock[:], pack)
	return w
}

// as is the position with another seat to move, for what does not depend on the hand.
func (w *world) as(seat int) *position {
	p := w.position
	p.Seat = seat
	return &p
}

func (h habit) turn(w *world) lay.Plan {
	if w.top != meld.None {
		taking := w.taking(w.top)
		if plan := h.plan(taking); len(plan.Steps) > 0 {
			w.position = *taking
			return plan
		}
	}
	w.draw()
	return h.plan(&w.position)
}
