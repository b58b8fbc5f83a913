package dominoes

import (
	"slices"

	"teahouse/engine"
	"teahouse/engine/dominoes/internal/bones"
)

type hand struct {
	partners bool
	options  engine.Options
	standing engine.Standing

	held  [][]bones.Bone
	stock []bones.Bone
	line  line
	turn  engine.Seat
	// openers is the tiles that may start the line.
	openers bones.Set
	// events has one entry for each step, with nothing hidden.
	events []Event
}

func (h *hand) Turn() engine.Seat { return h.turn }

func (h *hand) Legal() []Move {
	moves := []Move{}
	if h.turn == engine.Nobody {
		return moves
	}
	for _, tile := range h.held[h.turn] {
		for _, end := range [...]string{Left, Right} {
			if h.accepts(end).Has(tile) {
				moves = append(moves, Move{Kind: KindPlay, Tile: Tile(tile.String()), End: end})
			}
		}
	}
	switch {
	case len(moves) > 0:
		return moves
	case len(h.stock) > 0:
		return append(moves, Move{Kind: KindDraw})
	default:
		return append(moves, Move{Kind: KindPass})
	}
}

// accepts is the tiles that may be played on an end.
func (h *hand) accepts(end string) bones.Set {
	switch {
	case len(h.line.tiles) > 0:
		return bones.Suit(h.line.open(end))
	case end == Right:
		return h.openers
	default:
		return 0
	}
}

func (h *hand) canPlay(seat engine.Seat) bool {
	return setOf(h.held[seat])&(h.accepts(Left)|h.accepts(Right)) != 0
}

func (h *hand) View(viewer engine.Seat) View {
	view := View{
		Counts: make([]int, len(h.held)), Stock: len(h.stock),
		Line: append([]Tile{}, h.line.tiles...), Origin: h.line.origin,
	}
	for seat, tiles := range h.held {
		view.Counts[seat] = len(tiles)
	}
	if viewer != engine.Nobody {
		view.Hand = written[Tile](h.held[viewer])
		view.Pips = new(setOf(h.held[viewer]).Pips())
	}
	return view
}

func (h *hand) Events(viewer engine.Seat, step int) []Event {
	event := h.events[step]
	if event.Kind == KindDraw && event.Seat != viewer {
		return []Event{{Kind: KindDraw, Seat: event.Seat}}
	}
	return []Event{event}
}

func (h *hand) Reveal() engine.Layout {
	layout := engine.Layout{Stock: written[string](h.stock)}
	for _, tiles := range h.held {
		layout.Hands = append(layout.Hands, written[string](tiles))
	}
	return layout
}

func written[T ~string](tiles []bones.Bone) []T {
	names := make([]T, len(tiles))
	for i, tile := range tiles {
		names[i] = T(tile.String())
	}
	return names
}

// line is the tiles on the table, from left to right.
type line struct {
	tiles       []Tile
	origin      int
	left, right uint8
}

func (l *line) open(end string) uint8 {
	if end == Left {
		return l.left
	}
	return l.right
}

func (l *line) add(tile bones.Bone, end string) {
	if len(l.tiles) == 0 {
		l.left, l.right = tile.High(), tile.High()
	}
	joined := l.open(end)
	open := tile.Other(joined)
	if end == Left {
		l.tiles = slices.Insert(l.tiles, 0, Tile(bones.Lying(open, joined)))
		l.left = open
		l.origin++
		return
	}
	l.tiles = append(l.tiles, Tile(bones.Lying(joined, open)))
	l.right = open
}
