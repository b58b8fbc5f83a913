package bots

import (
	"math"
	"slices"
	"strings"
	"testing"

	"teahouse/engine"
	"teahouse/engine/meld"
	"teahouse/engine/rummy"
)

// hiddenFrom is the pieces in the stock and the other hands, less those that were seen to go there.
func hiddenFrom(s sight, truth engine.Layout) []string {
	hidden := slices.Clone(truth.Stock)
	for seat, hand := range truth.Hands {
		if seat == s.Seat {
			continue
		}
		hand = slices.Clone(hand)
		var seen []string
		for _, event := range s.History {
			at := slices.Index(seen, string(event.Tile))
			switch {
			case event.Seat != seat:
			case event.Kind == rummy.KindTake, event.Kind == rummy.KindShow && at < 0:
				seen = append(seen, string(event.Tile))
			case event.Kind == rummy.KindDiscard && at >= 0:
				seen = slices.Delete(seen, at, at+1)
			}
		}
		for _, name := range seen {
			at := slices.Index(hand, name)
			hand = slices.Delete(hand, at, at+1)
		}
		hidden = append(hidden, hand...)
	}
	return hidden
}

// nearer is those of the pieces with which some swap lowers the hand's distance.
func nearer(t turn, hand meld.Hand, names []string) (found []string) {
	distance := t.Rules.Distance(hand)
	for _, name := range names {
		for piece := range hand.All() {
			if t.Rules.Distance(hand.Without(piece).With(t.Pack.Face(rummy.Piece(name)))) < distance {
				found = append(found, name)
				break
			}
		}
	}
	return found
}

func checkReason(t *testing.T, s sight, truth engine.Layout, move rummy.Move, reason engine.Phrase) {
	t.Helper()
	now, hidden := newTurn(s), hiddenFrom(s, truth)
	kept := now.Hand
	if move.Tile != "" {
		kept = kept.Without(now.Pack.Face(move.Tile))
	}
	helps := nearer(now, kept, hidden)
	facts := map[string]any{"unseen": len(hidden), "count": len(helps), "before": len(helps), "distance": now.Rules.Distance(kept)}
	if reason.Key == hintWider.Key {
		delete(facts, "count")
	}
	for name, said := range reason.Params {
		if fact, known := facts[name]; known && fact != said {
			t.Errorf("%q, but %s is %v", reason.Text, name, fact)
		}
	}
	if listed, ok := reason.Params["pieces"].(string); ok {
		slices.Sort(helps)
		if !slices.Equal(slices.Sorted(strings.FieldsSeq(listed)), slices.Compact(helps)) {
			t.Errorf("%q, but they are %v", reason.Text, helps)
		}
	}
	if reason.Key == hintNearer.Key || reason.Key == hintNoNearer.Key {
		if helped := len(nearer(now, kept, []string{now.name(now.Top)})) > 0; helped != (reason.Key == hintNearer.Key) {
			t.Errorf("%q is untrue of %v", reason.Text, s.View.Hand)
		}
	}
}

func TestHintsAreTheMastersMovesAndTheirNumbersAreTrue(t *testing.T) {
	given := map[string]bool{}
	for seed, tb := range tables {
		rng := seeded(1)
		tb.play(t, seed, func(s sight, truth engine.Layout) rummy.Move {
			if s.Seat != 0 {
				return random(s, rng)
			}
			move, reason := hint(s, rng)
			if want := master(s, rng); say(move) != say(want) {
				t.Errorf("the hint is %s, but the master plays %s", say(move), say(want))
			}
			checkReason(t, s, truth, move, reason)
			given[reason.Key] = true
			return move
		})
	}
	for _, common := range []engine.Wording{hintNearer, hintNoNearer, hintSteps, hintWaits, hintWins} {
		if !given[common.Key] {
			t.Errorf("no hint was %s, so it went unchecked", common.Key)
		}
	}
}

func TestJudge(t *testing.T) {
	for _, c := range []struct {
		name        string
		sight       sight
		played      rummy.Move
		least, most float64
	}{
		{"the master's move costs nothing", okeySight("erbil", twelve+"k4 b12", "k9"), take, 0, 0},
		{"another way to win costs nothing", okeySight("erbil", twelve+"k4 k5 k6", "r7"), throw("k6"), 0, 0},
		{"passing over a win is costly", okeySight("erbil", twelve+"k4 b12", "k9"), draw, 0.05, 0.6},
		{"throwing the okey is costly", okeySight("erbil", nine+"b1 b5 k5 r12 g13 k13", "r7"), throw("k13"), 0.1, 0.6},
		{"one loose piece is much like another", okeySight("erbil", nine+"k4 k5 k6 b1 r12 g13", "r7"), throw("r12"), 0, 0.03},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := judge(c.sight, c.played, seeded(1))
			if got.Cost < c.least || got.Cost > c.most || got.Unit != engine.UnitWinChance {
				t.Errorf("got %+v, want a cost from %v to %v in win chance", got, c.least, c.most)
			}
			if c.least > 0 && got.Noise >= got.Cost {
				t.Errorf("a blunder is within the noise: %+v", got)
			}
		})
	}
}

func TestJudgeCountsTurkishPoints(t *testing.T) {
	s := okeySight("turkish", twelve+"k4 k5 k13", "r7")
	if got := judge(s, rummy.Move{Kind: rummy.KindFinish, Tile: "k5"}, seeded(1)); math.Abs(got.Cost-2) > 1e-6 || got.Unit != engine.UnitPoints {
		t.Errorf("a plain finish in place of a doubled one: got %+v, want 2 points", got)
	}
	s = okeySight("turkish", twelve+"k12 b4 g13", "r7")
	s.Legal = append(s.Legal, show)
	if got := judge(s, throw("g13"), seeded(1)); got.Cost != 1 || got.Best.Kind != rummy.KindShow {
		t.Errorf("a twin never shown: got %+v, want 1 point", got)
	}
}

func TestJudgeWeighsAnyMoveToTheEndOfTheStock(t *testing.T) {
	for seed, tb := range tables {
		rng := seeded(2)
		tb.play(t, seed, func(s sight, _ engine.Layout) rummy.Move {
			move := random(s, rng)
			if s.View.Stock <= 1 || s.View.Reshuffles > 0 && s.View.Stock%40 == 0 {
				if got := judge(s, move, rng); !(got.Cost >= 0 && got.Cost < 10 && got.Noise >= 0 && got.Noise < 10) {
					t.Errorf("%s: %+v", tb.name, got)
				}
			}
			return move
		})
	}
}

func BenchmarkJudge(b *testing.B) {
	var sights []sight
	rng := seeded(1)
	for seed := range 5 {
		okeyTable.play(b, seed, func(s sight, _ engine.Layout) rummy.Move {
			sights = append(sights, s)
			return classic(s, rng)
		})
	}
	for b.Loop() {
		s := sights[rng.IntN(len(sights))]
		judge(s, classic(s, rng), rng)
	}
}
