package rummy

import (
	"math/rand/v2"
	"slices"

	"teahouse/engine"
	"teahouse/engine/meld"
)

// Permute is the shared suite's hook.
func Permute(original engine.Hand[Move, View, Event], viewer engine.Seat, rng *rand.Rand) engine.Hand[Move, View, Event] {
	h := *original.(*hand)
	h.players = slices.Clone(h.players)
	hidden := slices.Clone(h.stock)
	for seat, p := range h.players {
		if seat != viewer {
			hidden = append(hidden, p.rack...)
		}
	}
	rng.Shuffle(len(hidden), func(i, j int) { hidden[i], hidden[j] = hidden[j], hidden[i] })
	for seat := range h.players {
		if p := &h.players[seat]; seat != viewer {
			p.rack, hidden = hidden[:len(p.rack)], hidden[len(p.rack):]
			p.held, p.shown = meld.NewHand(p.rack...), nil
		}
	}
	h.stock = hidden
	return &h
}

// Arrange replaces a fresh deal with these pieces. An indicator decides the okey, and the stock is
// what is given, so the rest of the pack is simply not in play.
func Arrange(dealt engine.Hand[Move, View, Event], indicator Piece, racks [][]Piece, stock []Piece) {
	h := dealt.(*hand)
	if h.house.Tiles {
		h.turned = tileFace(indicator)
		h.pack = h.house.packFor(h.turned)
	}
	for seat, rack := range racks {
		h.players[seat] = player{}
		for _, piece := range rack {
			h.players[seat].add(h.pack.Face(piece))
		}
	}
	h.stock = nil
	for _, piece := range stock {
		h.stock = append(h.stock, h.pack.Face(piece))
	}
}
