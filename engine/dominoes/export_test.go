package dominoes

import (
	"math/rand/v2"
	"slices"

	"teahouse/engine"
	"teahouse/engine/dominoes/internal/bones"
	"teahouse/engine/dominoes/internal/house"
)

// Permute is the shared suite's hook.
func Permute(original engine.Hand[Move, View, Event], viewer engine.Seat, rng *rand.Rand) engine.Hand[Move, View, Event] {
	h := *original.(*hand)
	h.held = slices.Clone(h.held)
	places := []*[]bones.Bone{&h.stock}
	hidden := slices.Clone(h.stock)
	for seat := range h.held {
		if seat != viewer {
			places, hidden = append(places, &h.held[seat]), append(hidden, h.held[seat]...)
		}
	}
	rng.Shuffle(len(hidden), func(i, j int) { hidden[i], hidden[j] = hidden[j], hidden[i] })
	for _, place := range places {
		*place, hidden = hidden[:len(*place)], hidden[len(*place):]
	}
	return &h
}

// Arranged starts a hand from a chosen deal.
func Arranged(setup engine.Setup, standing engine.Standing, held [][]bones.Bone, stock []bones.Bone) engine.Hand[Move, View, Event] {
	return start(house.Of(setup), standing, held, stock)
}
