package bots

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"teahouse/engine"
	"teahouse/engine/konkan"
	"teahouse/engine/okey"
	"teahouse/engine/rummy"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func pieces(text string) (list []rummy.Piece) {
	for name := range strings.FieldsSeq(text) {
		list = append(list, rummy.Piece(name))
	}
	return list
}

// okeySight is seat 1's first turn at a table of four, where k13 is the okey. Seat 0 has thrown top.
func okeySight(rules, hand, top string) sight {
	s := sight{
		Setup: engine.Setup{Rules: rules, Seats: 4, Options: engine.Options{okey.OptionStartingScore: 20}}, Seat: 1,
		View: rummy.View{
			Hand: pieces(hand), Counts: []int{14, 14, 14, 14}, Stock: 48, Indicator: "k12", Okey: "k13",
			HighOne: rules == "turkish", SevenPairs: rules == "turkish",
		},
		History: []rummy.Event{
			{Kind: rummy.KindDeal, Tile: "k12"}, {Kind: rummy.KindDraw}, {Kind: rummy.KindDiscard, Tile: rummy.Piece(top)},
		},
		Legal: []rummy.Move{draw, take},
	}
	if len(s.View.Hand) == 14 {
		return s
	}
	s.History = append(s.History, rummy.Event{Kind: rummy.KindDraw, Seat: 1, Tile: s.View.Hand[14]})
	s.Legal = nil
	t := newTurn(s)
	for _, piece := range s.View.Hand {
		s.Legal = append(s.Legal, throw(piece))
		if rules == "turkish" && t.Rules.Wins(t.Hand.Without(t.Pack.Face(piece))) {
			s.Legal = append(s.Legal, rummy.Move{Kind: rummy.KindFinish, Tile: piece})
		}
	}
	return s
}

func throw(piece rummy.Piece) rummy.Move { return rummy.Move{Kind: rummy.KindDiscard, Tile: piece} }

func say(move rummy.Move) string { return strings.TrimSpace(move.Kind + " " + string(move.Tile)) }

type chooser = func(sight, *rand.Rand) rummy.Move

// choices is every move that a level makes from a sight over many seeds, sorted.
func choices(choose chooser, s sight) string {
	var made []string
	for seed := range uint64(60) {
		rng := seeded(seed)
		made = append(made, say(choose(s, rng)))
		if rng.Uint64() == seeded(seed).Uint64() {
			break // it used no randomness
		}
	}
	slices.Sort(made)
	return strings.Join(slices.Compact(made), ", ")
}

type table struct {
	name  string
	rules rummy.Rules
	setup engine.Setup
}

func newTable(name string, rules rummy.Rules, seats int, given engine.Options) table {
	options, err := engine.ResolveOptions(rules.Options, given)
	if err != nil {
		panic(err)
	}
	return table{name, rules, engine.Setup{Rules: rules.Name, Seats: seats, Options: options}}
}

var (
	okeyTable   = newTable("okey", okey.Erbil(), 4, nil)
	konkanTable = newTable("konkan", konkan.Erbil(), 2, nil)
	tables      = []table{
		okeyTable, konkanTable,
		newTable("turkish", okey.Turkish(), 3, nil),
		newTable("turkish partners", okey.Turkish(), 4, engine.Options{rummy.OptionPartners: true}),
		newTable("konkan for four", konkan.Erbil(), 4, engine.Options{konkan.OptionJokers: 2, konkan.OptionHighOne: true}),
	}
)

// play plays one hand. move is also shown where every piece lies.
func (tb table) play(t testing.TB, seed int, move func(s sight, truth engine.Layout) rummy.Move) engine.Result {
	t.Helper()
	standing := engine.Standing{Starter: seed % tb.setup.Seats}
	hand := tb.rules.Deal(tb.setup, standing, engine.NewShuffler(engine.Seed{byte(seed), byte(seed >> 8)}))
	histories := make([][]rummy.Event, tb.setup.Seats)
	for step := 0; hand.Turn() != engine.Nobody; step++ {
		for seat := range histories {
			histories[seat] = append(histories[seat], hand.Events(seat, step)...)
		}
		seat := hand.Turn()
		chosen := move(sight{
			Setup: tb.setup, Standing: standing, Seat: seat, View: hand.View(seat), Legal: hand.Legal(), History: histories[seat],
		}, hand.Reveal())
		if _, err := hand.Play(chosen); err != nil {
			t.Fatalf("%s, seed %d: %s was refused: %v", tb.name, seed, say(chosen), err)
		}
	}
	result, _ := hand.Result()
	return result
}
