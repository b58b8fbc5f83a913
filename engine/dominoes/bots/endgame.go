package bots

import (
	"math"

	"teahouse/engine/dominoes/internal/bones"
)

// endgame searches two-handed positions in which nothing is left to draw, and so nothing is hidden.
type endgame struct {
	stakes *stakes
	known  map[position]bounds
}

type position struct {
	played bones.Set
	ends   numbers
	turn   uint8
}

// bounds is the least and the most that a position has been shown to be worth.
type bounds struct{ least, most float64 }

// solve is what a move is worth against the best defence. It closes in on that by asking whether
// more can be had than is sure so far, since one good move answers such a question.
func (e endgame) solve(t table, first move) float64 {
	sure := math.Inf(-1)
	if e.stakes.aim == forTheHand {
		sure = 0
	}
	for e.stakes.aim == forPoints || sure < 1 {
		worth := e.beat(t, first, sure)
		if worth <= sure {
			break
		}
		sure = worth
	}
	return sure
}

// beat returns a worth above the bar that a move secures, or else one that it cannot exceed.
func (e endgame) beat(t table, first move, bar float64) float64 {
	if t.play(first) || !t.advance() {
		return t.worth(e.stakes)
	}
	at := position{t.played, t.showing(), t.turn}
	known, found := e.known[at]
	switch {
	case !found:
		known = bounds{math.Inf(-1), math.Inf(1)}
	case known.least > bar:
		return known.least
	case known.most <= bar:
		return known.most
	}
	// The moves likeliest to settle it leave the fewest replies.
	var room [mostMoves]move
	ours, worth := t.turn == e.stakes.side, math.Inf(1)
	if ours {
		worth = -worth
	}
	for moves := t.moves(t.hands[t.after(0)], &room); len(moves) > 0 && worth > bar != ours; moves = moves[1:] {
		tightestFirst(moves, t.hands[t.after(1)])
		if next := e.beat(t, moves[0], bar); next > worth == ours {
			worth = next
		}
	}
	if worth > bar {
		known.least = worth
	} else {
		known.most = worth
	}
	e.known[at] = known
	return worth
}

func tightestFirst(moves []move, opponent bones.Set) {
	for i := range moves {
		if (opponent & moves[i].fits()).Len() < (opponent & moves[0].fits()).Len() {
			moves[0], moves[i] = moves[i], moves[0]
		}
	}
}
