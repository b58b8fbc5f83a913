package bots

import (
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
	for _, rules := range ruleSets {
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
	for _, rules := range ruleSets {
		for seed := range 300 {
			g, rng := deal(rules, seed), seeded(seed)
			fast, stakes, side := tableOf(g), stakesOf(g.sight()), g.Turn()%2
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
			if got, want := stakes.worth(&fast), worthOf(g, side); got != want {
				t.Fatalf("%s, seed %d: worth %v, want %v", rules.Name, seed, got, want)
			}
		}
	}
}

func tableOf(g *game) table {
	t, layout := table{board: remember(g.sight()).board}, g.Reveal()
	for seat, held := range layout.Hands {
		t.hands[seat] = setOf(held...)
	}
	for _, name := range slices.Backward(layout.Stock) {
		t.stock[t.inStock] = setOf(name).First()
		t.inStock++
	}
	return t
}

func worthOf(g *game, side engine.Seat) float64 {
	switch result, _ := g.Result(); {
	case g.rules.Match:
		return float64(result.Points[side] - result.Points[1-side])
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
	choices(t, dominoes.Erbil(), 150, func(g *game) {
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

func BenchmarkDecision(b *testing.B) {
	for _, rules := range []dominoes.Rules{dominoes.Erbil(), dominoes.Partners()} {
		var sights []sight
		choices(b, rules, 10, func(g *game) { sights = append(sights, g.sight()) })
		rng := seeded(1)
		measure := func(name string, decide func(sight)) {
			b.Run(rules.Name+"/"+name, func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					decide(sights[i%len(sights)])
				}
			})
		}
		measure("regular", func(s sight) { regular(s, rng) })
		measure("master", func(s sight) { master(s, rng) })
		measure("judge", func(s sight) { judge(s, s.Legal[0], rng) })
	}
}
