package bots

import (
	"slices"
	"testing"

	"teahouse/engine"
	"teahouse/engine/dominoes"
	"teahouse/engine/dominoes/internal/house"
)

func crossTableOf(g *game) crossTable {
	known := rememberCross(g.sight())
	return crossTable{known.crossBoard, hiddenOf(g), known.made, house.Of(g.setup).MostDraws}
}

// pointsOf is what the engine gives for a play from the ends.
func pointsOf(t *testing.T, g *game, play dominoes.Move) int {
	return g.after(t, play).Events(engine.Nobody, len(g.moves)+1)[0].Points
}

func TestInAznifClassicScoresMostThenLaysItsHeaviestTile(t *testing.T) {
	choices(t, aznifInTeam, 20, func(g *game) {
		rank := func(play dominoes.Move) int { return 100*pointsOf(t, g, play) + boneOf(play.Tile).Pips() }
		chosen := classicCross(g.sight(), seeded(g.seed))
		if slices.ContainsFunc(g.Legal(), func(other dominoes.Move) bool { return rank(other) > rank(chosen) }) {
			t.Fatalf("seed %d: %v is not the best of %v", g.seed, chosen, g.Legal())
		}
	})
}

func TestInAznifRegularTakesItsPointsThenPlaysDoubles(t *testing.T) {
	for _, v := range []variant{aznifAlone, aznifInTeam} {
		choices(t, v, 20, func(g *game) {
			rank := func(play dominoes.Move) int {
				if boneOf(play.Tile).Double() {
					return pointsOf(t, g, play) + 1
				}
				return pointsOf(t, g, play)
			}
			chosen := regularCross(g.sight(), seeded(g.seed))
			if slices.ContainsFunc(g.Legal(), func(other dominoes.Move) bool { return rank(other) > rank(chosen) }) {
				t.Fatalf("%v, seed %d: %v is not the best of %v", v, g.seed, chosen, g.Legal())
			}
		})
	}
}

// The search draws, passes and ends a hand by its own fast copy of the rules.
func TestPlayOutsWithASpinnerFollowTheRules(t *testing.T) {
	for _, v := range crossVariants {
		for seed := range 80 {
			g, rng := deal(v, seed), seeded(seed)
			fast, stakes, side := crossTableOf(g), stakesOf(g.sight()), g.Turn()%2
			for over := false; !over; {
				for fast.advance(); g.Legal()[0].Kind != dominoes.KindPlay; {
					g.play(t, g.Legal()[0])
				}
				known, chosen := rememberCross(g.sight()), random(g.sight(), rng)
				listed := fast.placings(known.hand, new([mostPlacings]placing))
				if known.hand != fast.hands[fast.turn] || known.crossBoard != fast.crossBoard ||
					!fast.Empty() && len(listed) != len(distinct(g.Legal(), fast.alike)) {
					t.Fatalf("%v, seed %d: %+v has parted from %+v", v, seed, fast, known)
				}
				g.play(t, chosen)
				over = fast.play(placing{boneOf(chosen.Tile), endOf(chosen.End)})
			}
			if got, want := fast.worth(&stakes), worthOf(g, side); g.Turn() != engine.Nobody || got != want {
				t.Fatalf("%v, seed %d: worth %v, want %v", v, seed, got, want)
			}
		}
	}
}
