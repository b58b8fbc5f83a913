package bots

import "teahouse/engine/dominoes/internal/bones"

// endgame searches two-handed positions in which nothing is left to draw, and so nothing is hidden.
type endgame struct {
	stakes *stakes
	known  map[question]bool
}

// question is a position, and whether a win or just a draw is asked of it.
type question struct {
	played bones.Set
	ends   numbers
	turn   uint8
	win    bool
}

// solve is what a move is worth against the best defence.
func (e endgame) solve(t table, first move) float64 {
	for _, goal := range [...]float64{1, drawWorth} {
		if e.secures(t, first, goal) {
			return goal
		}
	}
	return 0
}

func (e endgame) secures(t table, first move, goal float64) bool {
	if t.play(first) || !t.advance() {
		return e.stakes.worth(&t) >= goal
	}
	asked := question{t.played, t.showing(), t.turn, goal == 1}
	if answer, found := e.known[asked]; found {
		return answer
	}
	// One good move settles it for the side to move, and the likeliest leave the fewest replies.
	var room [mostMoves]move
	ours, moves := t.turn == e.stakes.side, t.moves(t.hands[t.after(0)], &room)
	answer := !ours
	for ; len(moves) > 0 && answer != ours; moves = moves[1:] {
		tightestFirst(moves, t.hands[t.after(1)])
		answer = e.secures(t, moves[0], goal)
	}
	e.known[asked] = answer
	return answer
}

func tightestFirst(moves []move, opponent bones.Set) {
	for i := range moves {
		if (opponent & moves[i].fits()).Len() < (opponent & moves[0].fits()).Len() {
			moves[0], moves[i] = moves[i], moves[0]
		}
	}
}
