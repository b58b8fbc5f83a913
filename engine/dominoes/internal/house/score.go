package house

import (
	"teahouse/engine"
)

var (
	opponentsPips = engine.Wording{Key: "score.opponents_pips", Text: "the opponents' pips"}
	opponentPips  = engine.Wording{Key: "score.opponent_pips", Text: "the opponent's pips"}
	roundedPips   = engine.Wording{Key: "score.rounded_pips", Text: "the other side's pips, to the nearest five"}
	pipDifference = engine.Wording{Key: "score.pip_difference", Text: "the difference in pips, to the nearest five"}
	fivesMade     = engine.Wording{Key: "score.fives", Text: "fives made in play"}
)

// Ending is all that scoring needs to know of a hand, whether it was dealt here or played with real tiles.
type Ending struct {
	// Last is the seat that laid the last tile. It went out, unless the hand is Blocked.
	Last    engine.Seat
	Blocked bool
	// Pips is what each seat still holds.
	Pips []int
	// Made is what each side scored from the ends.
	Made [Sides]int
}

// Winner is the seat that went out or, in a blocked hand, the lighter hand of the lighter side.
// It is Nobody if the sides tie.
func (r *Rules) Winner(end *Ending) engine.Seat {
	if !end.Blocked {
		return end.Last
	}
	lightest := [Sides]engine.Seat{0, 1}
	for seat, held := range end.Pips {
		if held < end.Pips[lightest[seat%Sides]] {
			lightest[seat%Sides] = seat
		}
	}
	weights := [Sides]int{end.Pips[lightest[0]], end.Pips[lightest[1]]}
	if r.TeamTotal {
		weights = end.totals()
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

func (e *Ending) totals() (pips [Sides]int) {
	for seat, held := range e.Pips {
		pips[seat%Sides] += held
	}
	return pips
}

// Reward is what the winner's side scores from the tiles that are left.
func (r *Rules) Reward(end *Ending, winner engine.Seat) int {
	totals := end.totals()
	points := totals[1-winner%Sides]
	if r.Difference && end.Blocked {
		points = max(0, points-totals[winner%Sides])
	}
	if r.Fives {
		return (points + 2) / 5 * 5
	}
	return points
}

// NextLeader is who leads the hand after this one in a match, or Nobody if the highest tile does.
func (r *Rules) NextLeader(end *Ending, winner engine.Seat) engine.Seat {
	if r.Lead == LeadLastTile && winner != engine.Nobody {
		return end.Last
	}
	return winner
}

// Champion is the side that has won the match once a hand leaves these scores, if either has.
func (r *Rules) Champion(scores [Sides]int) (side int, over bool) {
	if scores[1] > scores[0] {
		side = 1
	}
	return side, scores[side] >= r.Target && scores[0] != scores[1]
}

// Score is the whole result of a hand, but for the tiles that were held.
func (r *Rules) Score(standing engine.Standing, end Ending) engine.Result {
	seats, winner := len(end.Pips), r.Winner(&end)
	result := engine.Result{Winners: []engine.Seat{}, Ending: engine.EndingOut, Pips: end.Pips}
	if end.Blocked {
		result.Ending = engine.EndingBlocked
	}
	if winner != engine.Nobody {
		result.Winners = Match(seats).Sides()[winner%Sides]
	}
	if r.Target == 0 {
		return result
	}
	result.Points = make([]int, seats)
	result.Items = r.items(&end, winner)
	for _, item := range result.Items {
		result.Points[item.Seat] += item.Points
	}
	r.Add(&result, standing, r.NextLeader(&end, winner))
	return result
}

// Add works out the totals, the end of the match and the next standing from a result's Points.
func (r *Rules) Add(result *engine.Result, standing engine.Standing, nextLeader engine.Seat) {
	Match(len(result.Points)).Add(result, standing.Scores, standing.Played+1, func(totals []int) bool {
		_, over := r.Champion([Sides]int(totals))
		return over
	})
	result.Next.Starter = nextLeader
	if len(result.MatchWinners) > 0 {
		result.Next.Starter = engine.Nobody
	}
}

// Match is between two players, or two teams whose partners share one score.
func Match(seats int) engine.Match {
	if seats == Sides {
		return engine.Match{Seats: seats}
	}
	return engine.Match{Seats: seats, Teams: [][]engine.Seat{{0, 2}, {1, 3}}, Shared: true}
}

func (r *Rules) items(end *Ending, winner engine.Seat) (items []engine.ScoreItem) {
	for seat := range end.Pips {
		if made := end.Made[seat%Sides]; made > 0 {
			items = append(items, engine.ScoreItem{Seat: seat, Reason: fivesMade.Key, Points: made})
		}
		if winner != engine.Nobody && seat%Sides == winner%Sides {
			items = append(items, engine.ScoreItem{Seat: seat, Reason: r.rewardReason(end).Key, Points: r.Reward(end, winner)})
		}
	}
	return items
}

func (r *Rules) rewardReason(end *Ending) engine.Wording {
	switch {
	case r.Difference && end.Blocked:
		return pipDifference
	case r.Fives:
		return roundedPips
	case len(end.Pips) == Sides:
		return opponentPips
	default:
		return opponentsPips
	}
}
