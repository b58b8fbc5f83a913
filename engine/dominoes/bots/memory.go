package bots

import (
	"slices"

	"teahouse/engine/dominoes"
	"teahouse/engine/dominoes/internal/bones"
)

// memory is a sight of a line with two ends, as the search reads it.
type memory struct {
	board
	hand bones.Set
	// choices is the plays that each other seat was free to choose.
	choices [mostSeats][]choice
}

// choice is a play, and what was known when it was made.
type choice struct {
	board
	// received is how many tiles the seat had been dealt or had drawn by then.
	received int
	made     move
}

func remember(s sight) *memory {
	m := &memory{hand: handOf(s), board: board{turns: turns{seats: uint8(s.Setup.Seats)}, ends: [2]uint8{noEnd, noEnd}}}
	forced, hasDrawn := dominoes.HighestOpens(s.Setup, s.Standing), false
	var drawn [mostSeats]int
	for _, event := range s.History {
		m.turn = uint8(event.Seat)
		switch event.Kind {
		case dominoes.KindPlay:
			made := m.moveFor(event.Tile, event.End)
			if event.Seat != s.Seat && !forced {
				m.choices[m.turn] = append(m.choices[m.turn], choice{m.board, bones.HandSize + drawn[m.turn], made})
			}
			forced = false
			m.lay(made)
			// A play-out does not care which end is which, but reading the next event does.
			if event.End == dominoes.Right {
				m.ends = [2]uint8{made.kept, made.opened}
			}
		case dominoes.KindDraw:
			drawn[m.turn]++
			m.stuck(hasDrawn)
		case dominoes.KindPass:
			m.stuck(hasDrawn)
		}
		hasDrawn = event.Kind == dominoes.KindDraw
	}
	m.turn = uint8(s.Seat)
	return m
}

func (m *memory) unseen() bones.Set { return bones.All &^ (m.played | m.hand) }

func (m *memory) moveFor(tile dominoes.Tile, end string) move {
	if end == dominoes.Left {
		return m.moveOn(boneOf(tile), 0)
	}
	return m.moveOn(boneOf(tile), 1)
}

func (m *memory) moveOf(play dominoes.Move) move { return m.moveFor(play.Tile, play.End) }

func (m *memory) alike(a, b dominoes.Move) bool { return m.moveOf(a) == m.moveOf(b) }

// distinct is the legal plays, less those that leave the same position as an earlier one.
func distinct(legal []dominoes.Move, alike func(a, b dominoes.Move) bool) (plays []dominoes.Move) {
	for _, play := range legal {
		if !slices.ContainsFunc(plays, func(earlier dominoes.Move) bool { return alike(earlier, play) }) {
			plays = append(plays, play)
		}
	}
	return plays
}
