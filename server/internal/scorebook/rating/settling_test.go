package rating

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"teahouse/engine"
	"teahouse/engine/arena"
	"teahouse/engine/games"
)

// BenchmarkSettling measures how soon ratings tell a stronger player from a weaker one. The arena
// gives the chance that regular beats classic. Then 20 players, half of each strength, meet at
// random, and each metric is the share of unequal pairs in the right order at that experience.
func BenchmarkSettling(b *testing.B) {
	for _, played := range [][2]string{{"dominoes", "erbil"}, {"dominoes", "iraqi"}, {"okey", "erbil"}, {"konkan", "erbil"}, {"konkan", "table"}} {
		b.Run(played[0]+"-"+played[1], func(b *testing.B) {
			for b.Loop() {
				chance := strongerWins(b, played[0], played[1])
				b.ReportMetric(100*chance, "%won")
				for _, experience := range []int{10, 30, 100} {
					b.ReportMetric(100*inOrder(chance, experience), fmt.Sprintf("%%right@%d", experience))
				}
			}
		})
	}
}

func strongerWins(b *testing.B, game, rules string) float64 {
	contest, err := arena.New(games.Catalogue(), arena.Config{
		Game: game, Rules: rules, Bots: []string{engine.LevelRegular, engine.LevelClassic}, Matches: 2000, Seed: 1,
	})
	if err != nil {
		b.Fatal(err)
	}
	report, err := contest.Run(b.Context())
	if err != nil {
		b.Fatal(err)
	}
	return float64(report.Wins[0]) / float64(report.Wins[0]+report.Wins[1])
}

func inOrder(chance float64, experience int) float64 {
	const clubs, strong, people = 200, 10, 20
	rng, right := rand.New(rand.NewPCG(1, 1)), 0
	for range clubs {
		c, shown := newClub(), map[int]int{}
		for len(shown) < people {
			order := rng.Perm(people)
			for i := 0; i < people; i += 2 {
				winner, loser := min(order[i], order[i+1]), max(order[i], order[i+1])
				odds := 0.5
				if winner < strong && loser >= strong {
					odds = chance
				}
				if rng.Float64() >= odds {
					winner, loser = loser, winner
				}
				c.play([]int{winner}, []int{loser})
			}
			for person, now := range c.ratings {
				if _, noted := shown[person]; !noted && now.Experience >= float64(experience) {
					shown[person] = now.Shown()
				}
			}
		}
		for stronger := range strong {
			for weaker := strong; weaker < people; weaker++ {
				if shown[stronger] > shown[weaker] {
					right++
				}
			}
		}
	}
	return float64(right) / (clubs * strong * (people - strong))
}
