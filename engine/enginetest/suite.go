// Package enginetest is the suite that every rule set passes.
package enginetest

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"testing"

	"teahouse/engine"
)

// Suite describes a rule set well enough to test it on seeded play.
type Suite[M, V, E any] struct {
	Rules   engine.Rules[M, V, E]
	Players engine.Players[M, V, E]
	// Pieces is every piece in the game under a setup, copies included.
	Pieces func(setup engine.Setup) []string
	// FaceUp is every piece that lies face up in a spectator's view, as Pieces writes it.
	FaceUp func(view V) []string
	// Permute copies a hand, with the pieces hidden from the viewer dealt again among their places.
	// The copy is only read, so it may share everything else. A game's package supplies this from
	// an export_test.go, so that nothing but its tests can reach the hidden pieces.
	Permute func(hand engine.Hand[M, V, E], viewer engine.Seat, rng *rand.Rand) engine.Hand[M, V, E]
	// Hands is how many hands of random play each setup gets; 4 unless set.
	Hands int
	// Decisions is at how many positions of each setup the bots and the coach are asked; 4 unless set.
	Decisions int
	// VoidReplays is set if a void hand is not counted, and the same seat starts again.
	VoidReplays bool
}

// Run tests the rule set under each setup, of which only the seats and the options are read.
// Without any, it takes the default options at every table size.
func (s Suite[M, V, E]) Run(t *testing.T, setups ...engine.Setup) {
	t.Helper()
	if len(setups) == 0 {
		for _, seats := range s.Rules.Seats {
			setups = append(setups, engine.Setup{Seats: seats})
		}
	}
	catalogue := engine.Catalogue{{Name: "tested", RuleSets: []*engine.RuleSet{engine.Bind(s.Rules, s.Players)}}}
	for i, wanted := range setups {
		_, setup, err := catalogue.Resolve(engine.Setup{Game: "tested", Seats: wanted.Seats, Options: wanted.Options})
		if err != nil {
			t.Fatalf("setup %d: %v", i, err)
		}
		t.Run(fmt.Sprintf("%s %d seats %v", setup.Rules, setup.Seats, wanted.Options), func(t *testing.T) {
			run := func(name string, test func(trial[M, V, E])) {
				t.Run(name, func(t *testing.T) {
					test(trial[M, V, E]{s, t, catalogue, setup, rand.New(rand.NewPCG(uint64(i), uint64(len(name))))})
				})
			}
			run("random play keeps every property", trial[M, V, E].randomPlay)
			run("bots cannot see hidden pieces", trial[M, V, E].blindBots)
			run("matches end and their records verify", trial[M, V, E].match)
		})
	}
}

// trial is one test of one setup.
type trial[M, V, E any] struct {
	Suite[M, V, E]
	t         testing.TB
	catalogue engine.Catalogue
	setup     engine.Setup
	rng       *rand.Rand
}

func (tr trial[M, V, E]) randomPlay() {
	var standing engine.Standing
	for range cmp.Or(tr.Hands, 4) {
		table := tr.deal(standing)
		standing = table.playChecked(table.anyMove).Next
	}
}

// blindBots follows sensible play, which reaches positions that random play seldom does.
func (tr trial[M, V, E]) blindBots() {
	const (
		spacing   = 6
		mostHands = 100
	)
	left := cmp.Or(tr.Decisions, 4)
	for hand := 0; left > 0; hand++ {
		if hand == mostHands {
			tr.t.Fatalf("%d hands held too few choices to ask the bots about", hand)
		}
		table := tr.deal(engine.Standing{})
		table.playChecked(func() M {
			if left > 0 && len(table.hand.Legal()) > 1 && tr.rng.IntN(spacing) == 0 {
				table.checkPlayers()
				left--
			}
			return table.botMove(engine.LevelRegular)
		})
	}
}
