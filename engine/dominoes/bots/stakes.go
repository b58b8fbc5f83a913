package bots

import (
	"teahouse/engine"
	"teahouse/engine/dominoes"
)

// drawWorth prefers a draw to a loss, and is too small to distort a chance of winning.
const drawWorth = 1.0 / 128

// stakes is what the end of a hand is worth to one side.
type stakes struct {
	side uint8
	// partners play for points; two players, for the win.
	partners  bool
	teamTotal bool
	// needed is what each side lacks of the target. Points beyond it are worth nothing.
	needed [2]int
}

func stakesOf(s sight) stakes {
	at := stakes{
		side: uint8(s.Seat % 2), partners: s.Setup.Seats == mostSeats,
		teamTotal: s.Setup.Options.Flag(dominoes.OptionTeamTotal),
	}
	for side := range at.needed {
		at.needed[side] = s.Setup.Options.Int(dominoes.OptionTarget)
		if len(s.Standing.Scores) > 0 {
			at.needed[side] -= s.Standing.Scores[side]
		}
	}
	return at
}

func (s *stakes) unit() string {
	if s.partners {
		return engine.UnitPoints
	}
	return engine.UnitWinChance
}

// worth scores a table at which someone has gone out or nobody can play.
func (s *stakes) worth(t *table) float64 {
	winner, won := s.winner(t)
	switch {
	case !s.partners && !won:
		return drawWorth
	case !s.partners:
		return float64(1 ^ winner ^ s.side)
	case !won:
		return 0
	}
	points := float64(min((t.hands[1-winner] | t.hands[3-winner]).Pips(), s.needed[winner]))
	if winner != s.side {
		return -points
	}
	return points
}

func (s *stakes) winner(t *table) (side uint8, won bool) {
	if last := t.after(t.seats - 1); t.hands[last] == 0 {
		return last % 2, true
	}
	var weights [2]int
	for side := range weights {
		weights[side] = t.hands[side].Pips()
		if partner := t.hands[side+2].Pips(); s.teamTotal {
			weights[side] += partner
		} else if s.partners {
			weights[side] = min(weights[side], partner)
		}
	}
	if weights[1] < weights[0] {
		return 1, true
	}
	return 0, weights[0] < weights[1]
}
