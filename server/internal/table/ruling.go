package table

import (
	"slices"

	"teahouse/engine"
	"teahouse/server/internal/feature"
)

// ruling is the house's word on whether a hand ends its match. The record keeps the rules' own.
type ruling struct {
	// Winners is empty if the match goes on.
	Winners []engine.Seat `json:"winners,omitempty"`
}

// rule is nil if the rules' own result stands.
func rule(ending feature.Ending, result engine.Result, rules engine.Profile, teams [][]engine.Seat) *ruling {
	byRules := len(result.MatchWinners) > 0
	ends := byRules || ending.LastHand
	if !rules.Match || len(result.Scores) == 0 || !ends {
		return nil
	}
	scores := result.TeamScores
	if teams == nil {
		scores = result.Scores
		for seat := range scores {
			teams = append(teams, []engine.Seat{seat})
		}
	}
	ranked := slices.Sorted(slices.Values(scores))
	if !rules.LowWins {
		slices.Reverse(ranked)
	}
	tied := 0 < ending.ClearPlaces && ending.ClearPlaces < len(ranked) && ranked[ending.ClearPlaces-1] == ranked[ending.ClearPlaces]
	switch {
	case tied && byRules:
		return &ruling{}
	case tied, byRules:
		return nil
	}
	var winners []engine.Seat
	for side, score := range scores {
		if score == ranked[0] {
			winners = append(winners, teams[side]...)
		}
	}
	slices.Sort(winners)
	return &ruling{winners}
}

// ruled is a result as the table shows it.
func (d *deal) ruled(result engine.Result) *engine.Result {
	if d.Ruling == nil {
		return &result
	}
	if result.MatchWinners = d.Ruling.Winners; len(result.MatchWinners) == 0 {
		result.Next.Played, result.Next.Scores = d.Standing.Played+1, result.Scores
	}
	return &result
}
