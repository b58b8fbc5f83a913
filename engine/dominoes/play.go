package dominoes

import (
	"slices"

	"teahouse/engine"
	"teahouse/engine/dominoes/internal/bones"
	"teahouse/engine/dominoes/internal/ends"
	"teahouse/engine/dominoes/internal/house"
)

var (
	unknownKind   = engine.Wording{Key: "dominoes.unknown_kind", Text: "there is no move {name}; a move is play, draw or pass"}
	notATile      = engine.Wording{Key: "dominoes.not_a_tile", Text: "{name} is not a domino; write one as 6-4"}
	notAnEnd      = engine.Wording{Key: "dominoes.not_an_end", Text: "say which end the tile goes on: left or right"}
	notAnArm      = engine.Wording{Key: "dominoes.not_an_arm", Text: "say which end the tile goes on: left, right, up or down"}
	armClosed     = engine.Wording{Key: "dominoes.arm_closed", Text: "that arm opens once the first double has a tile on both its long sides"}
	drewEnough    = engine.Wording{Key: "dominoes.drew_enough", Text: "you have drawn {count} tiles in this turn, so you must pass"}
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
	end, err := h.checkPlace(tile, move.End)
	if err != nil {
		return Move{}, err
	}
	move.Tile = Tile(tile.String())
	h.held[h.turn] = slices.DeleteFunc(h.held[h.turn], func(held bones.Bone) bool { return held == tile })
	h.line.add(tile, end)
	h.last = h.turn
	event := Event{Kind: KindPlay, Seat: h.turn, Tile: move.Tile, End: move.End}
	if h.rules.Fives {
		event.Points = ends.Fives(h.line.Count())
		h.made[h.turn%house.Sides] += event.Points
	}
	h.events = append(h.events, event)
	h.endTurn(len(h.held[h.turn]) == 0 || h.rules.BlocksAtOnce && h.nothingFits())
	return move, nil
}

func (h *hand) checkPlace(tile bones.Bone, named string) (ends.End, error) {
	switch end, known := ends.Named(named); {
	case !slices.Contains(h.held[h.turn], tile):
		return 0, notHeld.With("piece", tile.String())
	case !h.rules.Spinner && named != Left && named != Right:
		return 0, notAnEnd.With()
	case !known:
		return 0, notAnArm.With()
	case h.accepts(end).Has(tile):
		return end, nil
	case h.line.Empty() && h.openers.Has(tile):
		return 0, opensRight.With()
	case h.line.Empty():
		return 0, mustOpen.With("piece", h.openers.First().String())
	case h.line.Shows(end) == ends.Closed:
		return 0, armClosed.With()
	default:
		return 0, doesNotFit.With("piece", tile.String(), "number", int(h.line.Shows(end)))
	}
}

func (h *hand) draw() error {
	switch {
	case h.canPlay(h.turn):
		return mustPlay.With()
	case len(h.stock) == 0:
		return emptyBoneyard.With()
	case !h.mayDraw():
		return drewEnough.With("count", h.drawn)
	}
	h.drawn++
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
	case h.mayDraw():
		return mustDraw.With()
	}
	second := !h.rules.BlocksAtOnce && h.passedBefore()
	h.events = append(h.events, Event{Kind: KindPass, Seat: h.turn})
	h.endTurn(second)
	return nil
}

// passedBefore looks at the last step only: once anyone has passed, there is nothing left to draw.
func (h *hand) passedBefore() bool { return h.events[len(h.events)-1].Kind == KindPass }

func (h *hand) nothingFits() bool {
	for seat := range h.held {
		if h.canPlay(seat) {
			return false
		}
	}
	return setOf(h.stock)&h.line.Fits() == 0
}

func (h *hand) endTurn(endsHand bool) {
	h.turn, h.drawn = (h.turn+1)%len(h.held), 0
	if endsHand {
		h.turn = engine.Nobody
	}
}
