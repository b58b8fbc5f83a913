package dominoes

import (
	"slices"

	"teahouse/engine"
)

// Even seats play against odd ones, with two seats as with four.
const sides = 2

var opponentsPips = engine.Wording{Key: "score.opponents_pips", Text: "the opponents' pips"}

func (h *hand) Result() (engine.Result, bool) {
	if h.turn != engine.Nobody {
		return engine.Result{}, false
	}
	result := engine.Result{Winners: []engine.Seat{}, Ending: engine.EndingOut, Hands: h.Reveal().Hands}
	for _, tiles := range h.held {
		result.Pips = append(result.Pips, setOf(tiles).Pips())
	}
	winner := h.lastEvent().Seat
	if len(h.held[winner]) > 0 {
		result.Ending = engine.EndingBlocked
		winner = blockedWinner(result.Pips, h.options.Flag(OptionTeamTotal))
	}
	if winner != engine.Nobody {
		result.Winners = h.sideOf(winner)
	}
	if h.partners {
		h.scoreMatch(&result, winner)
	}
	return result, true
}

func (h *hand) sideOf(seat engine.Seat) []engine.Seat {
	var members []engine.Seat
	for member := seat % sides; member < len(h.held); member += sides {
		members = append(members, member)
	}
	return members
}

// blockedWinner is the lighter hand of the lighter side, or Nobody if the sides tie.
func blockedWinner(pips []int, byTotal bool) engine.Seat {
	lightest := [sides]engine.Seat{0, 1}
	var weights [sides]int
	for seat, held := range pips {
		side := seat % sides
		if held < pips[lightest[side]] {
			lightest[side] = seat
		}
		weights[side] += held
	}
	if !byTotal {
		weights = [sides]int{pips[lightest[0]], pips[lightest[1]]}
	}
	switch {
	case weights[0] < weights[1]:
		return lightest[0]
	case weights[1] < weights[0]:
		return lightest[1]
	default:
		return engine.Nobody
	}
}

func (h *hand) scoreMatch(result *engine.Result, winner engine.Seat) {
	result.Points = make([]int, len(h.held))
	result.Scores = make([]int, len(h.held))
	copy(result.Scores, h.standing.Scores)
	for _, seat := range result.Winners {
		for _, opponent := range h.sideOf(seat + 1) {
			result.Points[seat] += result.Pips[opponent]
		}
		result.Scores[seat] += result.Points[seat]
		result.Items = append(result.Items, engine.ScoreItem{Seat: seat, Reason: opponentsPips.Key, Points: result.Points[seat]})
	}
	result.TeamScores = slices.Clone(result.Scores[:sides])
	result.Next = engine.Standing{Played: h.standing.Played + 1, Starter: winner, Scores: slices.Clone(result.Scores)}
	if winner != engine.Nobody && result.Scores[winner] >= h.options.Int(OptionTarget) {
		result.MatchWinners = h.sideOf(winner)
		result.Next = engine.Standing{Starter: engine.Nobody}
	}
}
