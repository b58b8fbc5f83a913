package dominoes

import (
	"slices"

	"teahouse/engine"
	"teahouse/engine/dominoes/internal/bones"
)

var (
	unknownKind   = engine.Wording{Key: "dominoes.unknown_kind", Text: "there is no move {name}; a move is play, draw or pass"}
	notATile      = engine.Wording{Key: "dominoes.not_a_tile", Text: "{name} is not a domino; write one as 6-4"}
	notAnEnd      = engine.Wording{Key: "dominoes.not_an_end", Text: "say which end the tile goes on: left or right"}
	notHeld       = engine.Wording{Key: "dominoes.not_held", Text: "you do not hold {piece}"}
	mustOpen      = engine.Wording{Key: "dominoes.must_open", Text: "you must open with {piece}"}
	opensRight    = engine.Wording{Key: "dominoes.opens_right", Text: "the opening tile goes on the right"}
	doesNotFit    = engine.Wording{Key: "dominoes.does_not_fit", Text: "{piece} does not fit that end, which shows {number}"}
	mustPlay      = engine.Wording{Key: "dominoes.must_play", Text: "you hold a tile that fits, so you must play"}
	mustDraw      = engine.Wording{Key: "dominoes.must_draw", Text: "you must draw while the boneyard has tiles"}
	emptyBoneyard = engine.Wording{Key: "dominoes.empty_boneyard", Text: "there is nothing to draw, so you must pass"}
)

func (h *hand) Play(move Move) (Move, error) {
	switch move.Kind {
	case KindPlay:
		return h.place(move)
	case KindDraw:
		return Move{Kind: KindDraw}, h.draw()
	case KindPass:
		return Move{Kind: KindPass}, h.pass()
	default:
		return Move{}, unknownKind.With("name", engine.Quote(move.Kind))
	}
}

func (h *hand) place(move Move) (Move, error) {
	tile, ok := bones.Parse(string(move.Tile))
	if !ok {
		return Move{}, notATile.With("name", engine.Quote(string(move.Tile)))
	}
	if err := h.checkPlace(tile, move.End); err != nil {
		return Move{}, err
	}
	move.Tile = Tile(tile.String())
	h.held[h.turn] = slices.DeleteFunc(h.held[h.turn], func(held bones.Bone) bool { return held == tile })
	h.line.add(tile, move.End)
	h.events = append(h.events, Event{Kind: KindPlay, Seat: h.turn, Tile: move.Tile, End: move.End})
	h.endTurn(len(h.held[h.turn]) == 0 || h.partners && h.nobodyCanPlay())
	return move, nil
}

func (h *hand) checkPlace(tile bones.Bone, end string) error {
	switch {
	case !slices.Contains(h.held[h.turn], tile):
		return notHeld.With("piece", tile.String())
	case end != Left && end != Right:
		return notAnEnd.With()
	case h.accepts(end).Has(tile):
		return nil
	case len(h.line.tiles) > 0:
		return doesNotFit.With("piece", tile.String(), "number", int(h.line.open(end)))
	case h.openers.Has(tile):
		return opensRight.With()
	default:
		return mustOpen.With("piece", h.openers.First().String())
	}
}

func (h *hand) draw() error {
	switch {
	case h.canPlay(h.turn):
		return mustPlay.With()
	case len(h.stock) == 0:
		return emptyBoneyard.With()
	}
	tile := h.stock[0]
	h.stock = h.stock[1:]
	h.held[h.turn] = append(h.held[h.turn], tile)
	h.events = append(h.events, Event{Kind: KindDraw, Seat: h.turn, Tile: Tile(tile.String())})
	return nil
}

func (h *hand) pass() error {
	switch {
	case h.canPlay(h.turn):
		return mustPlay.With()
	case len(h.stock) > 0:
		return mustDraw.With()
	}
	second := !h.partners && h.passedBefore()
	h.events = append(h.events, Event{Kind: KindPass, Seat: h.turn})
	h.endTurn(second)
	return nil
}

// passedBefore looks at the last step only: once anyone has passed, there is nothing left to draw.
func (h *hand) passedBefore() bool { return h.lastEvent().Kind == KindPass }

func (h *hand) lastEvent() Event { return h.events[len(h.events)-1] }

func (h *hand) nobodyCanPlay() bool {
	for seat := range h.held {
		if h.canPlay(seat) {
			return false
		}
	}
	return true
}

func (h *hand) endTurn(endsHand bool) {
	h.turn = (h.turn + 1) % len(h.held)
	if endsHand {
		h.turn = engine.Nobody
	}
}
