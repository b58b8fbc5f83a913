package bots

import (
	"teahouse/engine/dominoes"
	"teahouse/engine/dominoes/internal/bones"
	"teahouse/engine/dominoes/internal/house"
)

// lineModel is the search's picture of a line with two ends.
type lineModel struct {
	*memory
	stakes  *stakes
	habits  *habits
	inStock int
}

func newLineModel(s sight, stakes *stakes) *lineModel {
	return &lineModel{memory: remember(s), stakes: stakes, habits: habitsFor(stakes.seats), inStock: s.View.Stock}
}

func (m *lineModel) read(seat uint8, received []bones.Bone) reading {
	return m.habits.read(m.choices[seat], received)
}

func (m *lineModel) playOut(w *world, plays []dominoes.Move, luck dice, totals []float64) {
	var styles [mostSeats]*style
	for seat, habit := range w.habits {
		if habit == thoughtful {
			// The style that foretells a good player best is not the one that plays best.
			habit = unreadable
		}
		styles[seat] = m.habits[habit].style
	}
	for i, play := range plays {
		played, ties := table{m.board, w.hidden}, luck
		played.playOut(m.moveOf(play), &styles, &ties)
		totals[i] += played.worth(m.stakes)
	}
}

func (m *lineModel) solve(plays []dominoes.Move) (worths []float64, solved bool) {
	// Proving a number of points takes longer than proving a win.
	const mostTilesForPoints = 14
	if m.seats == mostSeats || m.inStock > 0 || m.stakes.aim != forTheHand && (m.hand|m.unseen()).Len() > mostTilesForPoints {
		return nil, false
	}
	known := table{board: m.board}
	known.hands[m.turn], known.hands[1-m.turn] = m.hand, m.unseen()
	exact := endgame{m.stakes, map[position]bounds{}}
	for _, play := range plays {
		worths = append(worths, exact.solve(known, m.moveOf(play)))
	}
	return worths, true
}

// worth scores a table at which someone has gone out or nobody can play.
func (t *table) worth(s *stakes) float64 {
	return s.worth(&t.hands, t.after(t.seats-1), [house.Sides]int{})
}
