package bots

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"teahouse/engine"
	"teahouse/engine/dominoes"
	"teahouse/engine/dominoes/internal/bones"
)

func TestClassicPlaysItsHeaviestTileWithTiesAndEndsAtRandom(t *testing.T) {
	legal := []dominoes.Move{{Tile: "3-3", End: "left"}, {Tile: "6-3", End: "left"}, {Tile: "6-3", End: "right"}, {Tile: "5-4", End: "left"}}
	chosen, rng := map[dominoes.Move]int{}, seeded(1)
	for range 3000 {
		chosen[classic(sight{Legal: legal}, rng)]++
	}
	for _, move := range legal[1:] {
		if chosen[move] < 900 || chosen[legal[0]] > 0 {
			t.Fatal(chosen)
		}
	}
}

func TestRegularAndDoublesPlayADoubleWheneverOneFits(t *testing.T) {
	double := func(move dominoes.Move) bool { return boneOf(move.Tile).Double() }
	for _, rules := range lineVariants {
		choices(t, rules, 100, func(g *game) {
			s, rng := g.sight(), seeded(g.seed)
			if slices.ContainsFunc(s.Legal, double) && (!double(regular(s, rng)) || !double(doubles(s, rng))) {
				t.Fatalf("%s, seed %d: a double among %v was kept", rules.Name, g.seed, s.Legal)
			}
		})
	}
}

// The search has its own fast copy of the rules, which must end each hand as the engine does.
func TestPlayOutsFollowTheRules(t *testing.T) {
	for _, rules := range lineVariants {
		for seed := range 150 {
			g, rng := deal(rules, seed), seeded(seed)
			fast, stakes, side := table{remember(g.sight()).board, hiddenOf(g)}, stakesOf(g.sight()), g.Turn()%2
			for going := true; going; {
				for g.Legal()[0].Kind != dominoes.KindPlay {
					g.play(t, g.Legal()[0])
				}
				known, chosen := remember(g.sight()), random(g.sight(), rng)
				if known.hand != fast.hands[fast.turn] || known.lacks != fast.lacks || known.showing() != fast.showing() {
					t.Fatalf("%s, seed %d: %+v has parted from %+v", rules.Name, seed, fast, known)
				}
				g.play(t, chosen)
				going = !fast.play(known.moveFor(chosen.Tile, chosen.End)) && fast.advance()
			}
			for g.Turn() != engine.Nobody {
				g.play(t, g.Legal()[0])
			}
			if got, want := fast.worth(&stakes), worthOf(g, side); got != want {
				t.Fatalf("%s, seed %d: worth %v, want %v", rules.Name, seed, got, want)
			}
		}
	}
}

func worthOf(g *game, side engine.Seat) float64 {
	switch result, _ := g.Result(); {
	case g.rules.Match:
		at := stakesOf(sight{Setup: g.setup})
		lead := map[engine.Seat]float64{side: at.race.lead, 1 - side: -at.race.lead}[result.Next.Starter%2]
		return float64(result.Points[side]-result.Points[1-side]) + lead
	case len(result.Winners) == 0:
		return drawWorth
	case result.Winners[0] == side:
		return 1
	default:
		return 0
	}
}

// minimax is the plain search over the engine itself.
func minimax(t *testing.T, g *game, side engine.Seat) float64 {
	if g.Turn() == engine.Nobody {
		return worthOf(g, side)
	}
	var worths []float64
	for _, move := range g.Legal() {
		worths = append(worths, minimax(t, g.after(t, move), side))
	}
	if g.Turn() == side {
		return slices.Max(worths)
	}
	return slices.Min(worths)
}

func TestEndgamesAreExact(t *testing.T) {
	mattered := 0
	choices(t, erbil, 150, func(g *game) {
		s := g.sight()
		if s.View.Stock > 0 || len(s.View.Line) < bones.Count-8 {
			return
		}
		best := minimax(t, g, s.Seat)
		move, reason := hint(s, seeded(1))
		if got := minimax(t, g.after(t, move), s.Seat); got != best || reason.Key == winsByForce.Key && best != 1 || reason.Key == needsMistake.Key && best != 0 {
			t.Errorf("seed %d: %v is worth %v, the best %v, because %s", g.seed, move, got, best, reason.Text)
		}
		for _, other := range s.Legal {
			if best == 1 && minimax(t, g.after(t, other), s.Seat) == 0 {
				mattered++
				if verdict := judge(s, other, seeded(1)); verdict.Cost != 1 || verdict.Noise != 0 {
					t.Errorf("seed %d: throwing the win away is judged %+v", g.seed, verdict)
				}
			}
		}
	})
	if mattered < 5 {
		t.Errorf("the choice mattered in only %d endgames", mattered)
	}
}

func TestEndgamesForPointsAreExact(t *testing.T) {
	mattered := 0
	choices(t, iraqi, 150, func(g *game) {
		s := g.sight()
		if s.View.Stock > 0 || len(s.View.Line) < bones.Count-8 {
			return
		}
		best := minimax(t, g, s.Seat)
		for _, play := range s.Legal {
			want := best - minimax(t, g.after(t, play), s.Seat)
			if verdict := judge(s, play, seeded(1)); math.Abs(verdict.Cost-want) > 1e-9 || verdict.Noise != 0 {
				t.Errorf("seed %d: %v is judged %+v, but costs %v", g.seed, play, verdict, want)
			}
			if want > 0 {
				mattered++
			}
		}
	})
	if mattered < 5 {
		t.Errorf("the choice mattered in only %d endgames", mattered)
	}
}

func BenchmarkDecision(b *testing.B) {
	for _, rules := range []variant{erbil, partners, iraqi, aznifAlone, aznifInTeam} {
		var sights []sight
		choices(b, rules, 10, func(g *game) { sights = append(sights, g.sight()) })
		rng := seeded(1)
		measure := func(name string, decide func(sight)) {
			b.Run(fmt.Sprint(rules.Name, rules.seats, "/", name), func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					decide(sights[i%len(sights)])
				}
			})
		}
		measure("regular", func(s sight) { rules.regular(s, rng) })
		measure("master", func(s sight) { master(s, rng) })
		measure("judge", func(s sight) { judge(s, s.Legal[0], rng) })
	}
}
