package rummy

import (
	"teahouse/engine"
	"teahouse/engine/meld"
)

// insight is the search's answers for one hand of pieces, kept until those pieces change.
type insight struct {
	of     meld.Hand
	groups meld.Grouping
	// discard is meld.None unless the hand holds a piece too many.
	discard      meld.Piece
	afterDiscard meld.Grouping
}

func (h *hand) insightOf(seat engine.Seat) *insight {
	p := &h.players[seat]
	if p.insight.of != p.held {
		p.insight = h.house.examine(p.held)
	}
	return &p.insight
}

func (h House) examine(held meld.Hand) insight {
	found := insight{of: held, groups: h.search().Group(held)}
	if held.Len() > h.HandSize {
		found.discard, found.afterDiscard = h.search().BestDiscard(held)
	}
	return found
}

func (h *hand) View(viewer engine.Seat) View {
	view := View{
		Counts: make([]int, len(h.players)), Stock: len(h.stock),
		Tops: make([]*Piece, len(h.piles)), Piles: make([][]Piece, len(h.piles)),
		Clockwise: h.house.Clockwise, HighOne: h.house.HighOne, Reshuffles: h.reshuffles,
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

func (h *hand) grouping(seat engine.Seat) *Grouping {
	found := h.insightOf(seat)
	grouping := &Grouping{Grouped: found.groups.Grouped(), Groups: h.pack.groups(&found.groups)}
	if found.discard != meld.None {
		grouping.BestAfterDiscard = &AfterDiscard{
			Discard: h.pack.Name(found.discard), Grouped: found.afterDiscard.Grouped(), Groups: h.pack.groups(&found.afterDiscard),
		}
	}
	if h.house.SevenPairs {
		grouping.Pairs = h.pack.pairs(found.of)
	}
	return grouping
}

func (p Pack) groups(grouping *meld.Grouping) [][]Piece {
	return groupsAs(grouping, p.Name)
}

// groupsAs names each meld's pieces. The groups share one array.
func groupsAs[S ~string](grouping *meld.Grouping, name func(meld.Piece) S) [][]S {
	groups := make([][]S, len(grouping.Melds()))
	names := make([]S, grouping.Grouped())
	for i, m := range grouping.Melds() {
		groups[i], names = names[:m.Len():m.Len()], names[m.Len():]
		for place := range groups[i] {
			groups[i][place] = name(m.Piece(place))
		}
	}
	return groups
}

// pairs is the hand's twins, and then its wildcards, each with a single piece.
func (p Pack) pairs(held meld.Hand) [][]Piece {
	var pairs [][]Piece
	for twin := range held.Twins().All() {
		pairs = append(pairs, []Piece{p.Name(twin), p.Name(twin)})
	}
	singles := held.Faces() &^ held.Twins()
	for wilds := held.Wilds(); wilds > 0 && singles != 0; wilds, singles = wilds-1, singles&(singles-1) {
		pairs = append(pairs, []Piece{p.Name(singles.First()), p.Name(meld.Wild)})
	}
	return pairs
}
