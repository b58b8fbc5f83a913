package bots

import (
	"math"
	"testing"

	"teahouse/engine"
	"teahouse/engine/dominoes"
	"teahouse/engine/dominoes/internal/house"
)

var matchVariants = []variant{iraqi, partners, aznifAlone, aznifInTeam}

// standing is where a match stood before a hand, for side 0, and whether that side went on to win.
type standing struct {
	needs      [house.Sides]int
	leads, won float64
}

// standings plays matches between regular bots.
func standings(t *testing.T, v variant, seed, matches int) (seen []standing) {
	for range matches {
		var result engine.Result
		first := len(seen)
		for result.MatchWinners == nil {
			seed++
			g, rng := dealAt(v, result.Next, seed), seeded(seed)
			if next := result.Next; next.Played > 0 && next.Starter != engine.Nobody {
				target := g.setup.Options.Int(dominoes.OptionTarget)
				seen = append(seen, standing{needs: [2]int{target - next.Scores[0], target - next.Scores[1]}, leads: float64(1 - next.Starter%2*2)})
			}
			for g.Turn() != engine.Nobody {
				g.play(t, v.regular(g.sight(), rng))
			}
			result, _ = g.Result()
		}
		for i := first; i < len(seen); i++ {
			seen[i].won = float64(1 - result.MatchWinners[0])
		}
	}
	return seen
}

func TestASideThatIsGivenAGoodChanceWinsAboutThatOften(t *testing.T) {
	for _, v := range matchVariants {
		rules := house.Of(deal(v, 0).setup)
		var said, won []float64
		for _, s := range standings(t, v, 0, 150) {
			chance := raceOf(&rules, v.seats).chance(s.needs[0], s.needs[1], s.leads)
			if chance < 0.5 {
				chance, s.won = 1-chance, 1-s.won
			}
			if chance > 0.7 {
				said, won = append(said, chance), append(won, s.won)
			}
		}
		if !(math.Abs(mean(said)-mean(won)) < 0.07) {
			t.Errorf("%v: sides given %.2f won %.2f", v, mean(said), mean(won))
		}
	}
}

// With the target in reach, a play that ends the match must be preferred to one that makes more points on average.
func TestNearTheTargetTheMasterGivesUpPointsForTheMatch(t *testing.T) {
	for _, v := range []variant{partners, aznifInTeam} {
		differed, gained := 0, 0.0
		choices(t, v, 6, func(g *game) {
			far := g.sight()
			near, target := far, g.setup.Options.Int(dominoes.OptionTarget)
			near.Standing.Scores = make([]int, v.seats)
			for seat := range v.seats {
				near.Standing.Scores[seat] = target - 5 - 25*((seat+far.Seat)%2)
			}
			forPoints, search := master(far, seeded(1)), newSearch(near, seeded(1))
			if search.run(); !search.alike(search.lines[0].play, forPoints) {
				pair := []line{{play: search.lines[0].play}, {play: forPoints}}
				for range 8 {
					search.playBatch(pair)
				}
				gap, _ := pair[0].lead(pair[1])
				differed, gained = differed+1, gained+gap
			}
		})
		if differed < 3 || gained <= 0 {
			t.Errorf("%v: %d choices differed, which gained %.3f of a match", v, differed, gained)
		}
	}
}
