package bots

import (
	"math"

	"teahouse/engine/dominoes/internal/bones"
)

// habit is a kind of player that the master allows for. It is never told which one it faces.
type habit struct {
	style *style
	// prior is the share of players who are taken to have the habit.
	prior float64
	// slips is how often such a player picks at random instead.
	slips float64
}

// habits ends with the player whose moves say nothing, who is assumed to be as good as the master's
// own play-outs.
type habits [3]habit

var (
	habitsAlone  = habits{{&heavy, 0.35, 0.03}, {&carefulAlone, 0.4, 0.05}, {&countingAlone, 0.25, 1}}
	habitsInTeam = habits{{&heavy, 0.35, 0.03}, {&carefulInTeam, 0.4, 0.05}, {&countingInTeam, 0.25, 1}}
)

func habitsFor(seats uint8) *habits {
	if seats == mostSeats {
		return &habitsInTeam
	}
	return &habitsAlone
}

func (h *habits) own() *style { return h[len(h)-1].style }

// reading is, for each habit, the chance that a player has it and makes the choices that were seen.
type reading [len(habits{})]float64

func (r reading) total() float64 { return r[0] + r[1] + r[2] }

// read weighs a seat's choices, supposing that it received these tiles in this order.
func (h *habits) read(choices []choice, received []bones.Bone) (r reading) {
	for i := range h {
		r[i] = h[i].prior
	}
	var room [mostMoves]move
	var held bones.Set
	counted := 0
	for i := range choices {
		c := &choices[i]
		for ; counted < c.received; counted++ {
			held |= received[counted].Set()
		}
		hand := held &^ c.played
		if moves := c.moves(hand, &room); len(moves) > 1 {
			for i := range h {
				r[i] *= h[i].chance(c, hand, moves)
			}
		}
	}
	return r
}

func (h *habit) chance(c *choice, hand bones.Set, moves []move) float64 {
	slip := h.slips / float64(len(moves))
	if h.slips == 1 {
		return slip
	}
	made, ties := h.style.score(&c.board, hand, c.made), 1
	for _, other := range moves {
		score := math.MinInt
		if other != c.made {
			score = h.style.score(&c.board, hand, other)
		}
		if score > made {
			return slip
		}
		if score == made {
			ties++
		}
	}
	return slip + (1-h.slips)/float64(ties)
}

func (h *habits) guess(r reading, dice *dice) *style {
	left := dice.fraction() * r.total()
	for i := range len(h) - 1 {
		if left -= r[i]; left < 0 {
			return h[i].style
		}
	}
	return h.own()
}
