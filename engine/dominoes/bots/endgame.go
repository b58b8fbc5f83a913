package bots

// solve is what a move is worth against the best defence, at a table with nothing left to draw.
// Values at or beyond the bounds are only known to be so.
func (s *stakes) solve(t table, first move, atLeast, atMost float64) float64 {
	if t.play(first) || !t.advance() {
		return s.worth(&t)
	}
	ours := t.turn%2 == s.side
	var room [mostMoves]move
	for _, next := range t.moves(t.hands[t.after(0)], &room) {
		if worth := s.solve(t, next, atLeast, atMost); ours {
			atLeast = max(atLeast, worth)
		} else {
			atMost = min(atMost, worth)
		}
		if atLeast >= atMost {
			break
		}
	}
	if ours {
		return atLeast
	}
	return atMost
}
