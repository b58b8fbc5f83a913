package bots

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"teahouse/engine"
	"teahouse/engine/dominoes"
	"teahouse/engine/dominoes/internal/bones"
)

type hand = engine.Hand[dominoes.Move, dominoes.View, dominoes.Event]

// variant is a rule set at a table.
type variant struct {
	dominoes.Rules
	seats   int
	options engine.Options
}

var (
	erbil       = variant{dominoes.Erbil(), 2, nil}
	streak      = variant{dominoes.Streak(), 2, nil}
	partners    = variant{dominoes.Partners(), 4, nil}
	iraqi       = variant{dominoes.Iraqi(), 2, nil}
	aznifAlone  = variant{dominoes.Aznif(), 2, nil}
	aznifInTeam = variant{dominoes.Aznif(), 4, nil}

	lineVariants  = []variant{erbil, streak, partners, {dominoes.Partners(), 4, engine.Options{"team_total": true}}, iraqi}
	crossVariants = []variant{aznifAlone, aznifInTeam, {dominoes.Aznif(), 2, engine.Options{"draw_all": true, "nine_tiles": true, "difference": true}}}
)

func (v variant) String() string { return fmt.Sprint(v.Name, " for ", v.seats, v.options) }

func (v variant) regular(s sight, rng *rand.Rand) dominoes.Move {
	if s.View.Cross != nil {
		return regularCross(s, rng)
	}
	return regular(s, rng)
}

func seeded(n int) *rand.Rand { return rand.New(rand.NewPCG(uint64(n), 0)) }

// game is a real hand, with all its tiles in the test's reach.
type game struct {
	hand
	rules    variant
	standing engine.Standing
	setup    engine.Setup
	seed     int
	moves    []dominoes.Move
}

func deal(rules variant, seed int) *game { return dealAt(rules, engine.Standing{}, seed) }

func dealAt(rules variant, standing engine.Standing, seed int) *game {
	options, _ := engine.ResolveOptions(rules.Options, rules.options)
	setup := engine.Setup{Rules: rules.Name, Seats: rules.seats, Options: options}
	dealt := rules.Deal(setup, standing, engine.NewShuffler(engine.Seed{byte(seed), byte(seed >> 8), byte(seed >> 16)}))
	return &game{hand: dealt, rules: rules, setup: setup, standing: standing, seed: seed}
}

func hiddenOf(g *game) (h hidden) {
	layout := g.Reveal()
	for seat, held := range layout.Hands {
		h.hands[seat] = setOf(held...)
	}
	for _, name := range slices.Backward(layout.Stock) {
		h.stock[h.inStock] = setOf(name).First()
		h.inStock++
	}
	return h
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
	return dealAt(g.rules, g.standing, g.seed).play(t, g.moves...).play(t, move)
}

func (g *game) sight() sight {
	s := sight{Setup: g.setup, Standing: g.standing, Seat: g.Turn(), View: g.View(g.Turn()), Legal: g.Legal()}
	for step := range len(g.moves) + 1 {
		s.History = append(s.History, g.Events(s.Seat, step)...)
	}
	return s
}

// choices visits every position with more than one move in some hands of random play.
func choices(t testing.TB, rules variant, hands int, visit func(*game)) {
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
