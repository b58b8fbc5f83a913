package arena

import (
	"slices"
	"testing"

	"teahouse/engine"
)

func TestOnlyAMatchThatOpponentsShareIsADraw(t *testing.T) {
	teams := [][]engine.Seat{{0, 2}, {1, 3}}
	for name, test := range map[string]struct {
		teams   [][]engine.Seat
		winners []engine.Seat
		wins    []int
		draws   int
	}{
		"one leader":        {nil, []int{1}, []int{0, 1, 0, 0}, 0},
		"two bots tie":      {nil, []int{0, 2}, []int{0, 0, 0, 0}, 1},
		"one bot ties":      {nil, []int{0, 2}, []int{1, 0}, 0},
		"a team of two":     {teams, []int{0, 2}, []int{1, 0, 1, 0}, 0},
		"both teams tie":    {teams, []int{0, 1, 2, 3}, []int{0, 0}, 1},
		"nobody won a hand": {nil, nil, []int{0, 0}, 1},
	} {
		contest := &Contest{config: Config{Bots: make([]string, len(test.wins))}, match: engine.Match{Seats: 4, Teams: test.teams}}
		r := &round{Contest: contest, counts: &dealCounts{bots: make([]botCounts, len(test.wins))}}
		r.countWinners(test.winners)
		var wins []int
		for _, bot := range r.counts.bots {
			wins = append(wins, bot.wins)
		}
		if !slices.Equal(wins, test.wins) || r.counts.draws != test.draws {
			t.Errorf("%s: wins %v and %d draws, want %v and %d", name, wins, r.counts.draws, test.wins, test.draws)
		}
	}
}
