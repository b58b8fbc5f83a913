package bots

import (
	"math/rand/v2"
	"testing"

	"teahouse/engine"
	"teahouse/engine/dominoes"
	"teahouse/engine/dominoes/internal/bones"
)

type hand = engine.Hand[dominoes.Move, dominoes.View, dominoes.Event]

var ruleSets = []dominoes.Rules{dominoes.Erbil(), dominoes.Streak(), dominoes.Partners()}

func seeded(n int) *rand.Rand { return rand.New(rand.NewPCG(uint64(n), 0)) }

// game is a real hand, with all its tiles in the test's reach.
type game struct {
	hand
	rules dominoes.Rules
	setup engine.Setup
	seed  int
	moves []dominoes.Move
}

func deal(rules dominoes.Rules, seed int) *game {
	setup := engine.Setup{Rules: rules.Name, Seats: rules.Seats[0], Options: engine.Options{"target": 151, "team_total": rules.Match && seed%2 == 0}}
	dealt := rules.Deal(setup, engine.Standing{}, engine.NewShuffler(engine.Seed{byte(seed), byte(seed >> 8)}))
	return &game{hand: dealt, rules: rules, setup: setup, seed: seed}
}

func (g *game) play(t testing.TB, moves ...dominoes.Move) *game {
	for _, move := range moves {
		if _, err := g.Play(move); err != nil {
			t.Fatalf("seed %d: %v is refused: %v", g.seed, move, err)
		}
		g.moves = append(g.moves, move)
	}
	return g
}

// after is a copy of the game, one move on.
func (g *game) after(t testing.TB, move dominoes.Move) *game {
	return deal(g.rules, g.seed).play(t, g.moves...).play(t, move)
}

func (g *game) sight() sight {
	s := sight{Setup: g.setup, Seat: g.Turn(), View: g.View(g.Turn()), Legal: g.Legal()}
	for step := range len(g.moves) + 1 {
		s.History = append(s.History, g.Events(s.Seat, step)...)
	}
	return s
}

// choices visits every position with more than one move in some hands of random play.
func choices(t testing.TB, rules dominoes.Rules, hands int, visit func(*game)) {
	for seed := range hands {
		for g, rng := deal(rules, seed), seeded(seed); g.Turn() != engine.Nobody; g.play(t, random(sight{Legal: g.Legal()}, rng)) {
			if len(g.Legal()) > 1 {
				visit(g)
			}
		}
	}
}

func setOf[T ~string](names ...T) (tiles bones.Set) {
	for _, name := range names {
		tiles |= boneOf(dominoes.Tile(name)).Set()
	}
	return tiles
}
