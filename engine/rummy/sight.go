package rummy

import (
	"teahouse/engine"
	"teahouse/engine/meld"
)

func (h *hand) View(viewer engine.Seat) View {
	view := View{
		Counts: make([]int, len(h.players)), Stock: len(h.stock),
		Tops: make([]*Piece, len(h.piles)), Piles: make([][]Piece, len(h.piles)),
		Clockwise: h.house.Clockwise, HighOne: h.house.HighOne, SevenPairs: h.house.SevenPairs, Reshuffles: h.reshuffles,
	}
	for seat := range h.players {
		view.Counts[seat] = len(h.players[seat].rack)
	}
	for i, pile := range h.piles {
		view.Piles[i] = h.pack.names(pile)
		if len(pile) > 0 {
			view.Tops[i] = &view.Piles[i][len(pile)-1]
		}
	}
	if h.house.Tiles {
		view.Indicator, view.Okey = h.pack.Name(h.turned), h.pack.Name(meld.Wild)
	}
	if h.shower != engine.Nobody {
		view.ShownBy = new(h.shower)
	}
	if h.table != nil {
		view.Laying = h.laying()
	}
	if viewer != engine.Nobody {
		view.Hand, view.Grouping = h.pack.names(h.players[viewer].rack), h.grouping(viewer)
	}
	if h.result != nil {
		for seat := range h.players {
			view.Showdown = append(view.Showdown, h.pack.groups(&h.insightOf(seat).groups))
		}
	}
	return view
}
