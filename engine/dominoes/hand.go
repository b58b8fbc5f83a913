package dominoes

import (
	"teahouse/engine"
	"teahouse/engine/dominoes/internal/bones"
	"teahouse/engine/dominoes/internal/ends"
	"teahouse/engine/dominoes/internal/house"
)

type hand struct {
	rules    house.Rules
	standing engine.Standing

	held  [][]bones.Bone
	stock []bones.Bone
	line  line
	turn  engine.Seat
	// openers is the tiles that may start the line.
	openers bones.Set
	// drawn counts the tiles drawn in this turn.
	drawn int
	// made is what each side has scored from the ends.
	made [house.Sides]int
	// last is who laid the latest tile.
	last engine.Seat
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
		for end, name := range ends.Names {
			if h.accepts(ends.End(end)).Has(tile) {
				moves = append(moves, Move{Kind: KindPlay, Tile: Tile(tile.String()), End: name})
			}
		}
	}
	switch {
	case len(moves) > 0:
		return moves
	case h.mayDraw():
		return append(moves, Move{Kind: KindDraw})
	default:
		return append(moves, Move{Kind: KindPass})
	}
}

// accepts is the tiles that may be played on an end.
func (h *hand) accepts(end ends.End) bones.Set {
	switch {
	case !h.line.Empty():
		return bones.Suit(h.line.Shows(end))
	case end == ends.Right:
		return h.openers
	default:
		return 0
	}
}

func (h *hand) canPlay(seat engine.Seat) bool {
	return setOf(h.held[seat])&(h.accepts(ends.Right)|h.line.Fits()) != 0
}

func (h *hand) mayDraw() bool { return len(h.stock) > 0 && h.drawn < h.rules.MostDraws }

func (h *hand) View(viewer engine.Seat) View {
	view := View{
		Counts: make([]int, len(h.held)), Stock: len(h.stock),
		Line: append([]Tile{}, h.line.tiles...), Origin: h.line.origin,
	}
	for seat, tiles := range h.held {
		view.Counts[seat] = len(tiles)
	}
	if h.rules.Spinner {
		points := make([]int, len(h.held))
		for seat := range points {
			points[seat] = h.made[seat%house.Sides]
		}
		view.Cross = h.line.cross(points)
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

func (h *hand) Result() (engine.Result, bool) {
	if h.turn != engine.Nobody {
		return engine.Result{}, false
	}
	end := house.Ending{Last: h.last, Blocked: len(h.held[h.last]) > 0, Made: h.made}
	for _, tiles := range h.held {
		end.Pips = append(end.Pips, setOf(tiles).Pips())
	}
	result := h.rules.Score(h.standing, end)
	result.Hands = h.Reveal().Hands
	return result, true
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
