package rummy_test

import (
	"slices"
	"testing"

	"teahouse/engine"
	"teahouse/engine/rummy"
)

func TestEachRuleSetDealsItsCounts(t *testing.T) {
	for rules, want := range map[string]struct {
		counts             []int
		stock, piles       int
		clockwise, highOne bool
	}{
		"okey/erbil":   {[]int{14, 14, 14, 14}, 49, 4, true, false},
		"okey/turkish": {[]int{15, 14, 14, 14}, 48, 4, false, true},
		"okey/101":     {[]int{22, 21, 21, 21}, 20, 4, false, false},
		"konkan/erbil": {[]int{14, 14}, 79, 1, true, false},
		"konkan/table": {[]int{15, 14}, 77, 1, false, true},
		"konkan/tiles": {[]int{15, 14, 14, 14}, 48, 4, false, true},
	} {
		view := deal{rules: rules}.start(t).View(0)
		same(t, rules, []any{view.Counts, view.Stock, len(view.Tops), view.Clockwise, view.HighOne},
			[]any{want.counts, want.stock, want.piles, want.clockwise, want.highOne})
	}
}

func TestTheDealIsOneShuffleOfTheCanonicalOrder(t *testing.T) {
	setup, _ := resolve("okey/turkish", 2, nil)
	passedOver := 0
	for seed := range 255 {
		tiles := allTiles(setup)
		engine.Shuffle(engine.NewShuffler(engine.Seed{byte(seed)}), tiles)
		rest := tiles[29:]
		at := slices.IndexFunc(rest, func(tile string) bool { return tile != "fj" })
		want := engine.Layout{
			Hands:  [][]string{tiles[:14], slices.Concat(tiles[14:28], tiles[28:29])},
			Turned: rest[at], Stock: slices.Concat(rest[:at], rest[at+1:]),
		}
		hand := ruleSets["okey/turkish"].Deal(setup, engine.Standing{Starter: 1}, engine.NewShuffler(engine.Seed{byte(seed)}))
		same(t, "the deal", hand.Reveal(), want)
		passedOver += at
	}
	if passedOver == 0 {
		t.Error("no deal tested that a false joker is never the indicator")
	}
}

func TestOnlyErbilKonkanTurnsACardToStartThePile(t *testing.T) {
	setup, _ := resolve("konkan/erbil", 2, nil)
	cards := allCards(setup)
	engine.Shuffle(engine.NewShuffler(engine.Seed{}), cards)
	erbil := deal{rules: "konkan/erbil"}.start(t)
	same(t, "the deal", erbil.Reveal(), engine.Layout{Hands: [][]string{cards[:14], cards[14:28]}, Turned: cards[28], Stock: cards[29:]})
	same(t, "the pile", erbil.View(0).Piles, [][]rummy.Piece{pieces(cards[28])})
	same(t, "the pile", deal{rules: "konkan/table"}.start(t).View(0).Tops, []*rummy.Piece{nil})
}

func TestTheOkeyFollowsTheIndicator(t *testing.T) {
	okeyOf := func(indicator rummy.Piece, chosen options) rummy.Piece {
		return deal{rules: "konkan/tiles", options: chosen, indicator: indicator, hands: []string{""}}.start(t).View(0).Okey
	}
	same(t, "after r5", okeyOf("r5", nil), "r6")
	same(t, "after b13", okeyOf("b13", nil), "b1")
	same(t, "below r5", okeyOf("r5", options{"okey_below": true}), "r4")
	same(t, "below g1", okeyOf("g1", options{"okey_below": true}), "g13")
}

func TestTheJokersOptionSetsThePack(t *testing.T) {
	same(t, "erbil with two", deal{rules: "konkan/erbil", options: options{"jokers": 2}}.start(t).View(0).Stock, 106-28-1)
	same(t, "table with four", deal{rules: "konkan/table", options: options{"jokers": 4}}.start(t).View(0).Stock, 108-29)
}

func TestPartnersNeedFourSeats(t *testing.T) {
	for _, rules := range []string{"okey/turkish", "konkan/table"} {
		_, err := resolve(rules, 3, options{"partners": true})
		if err == nil || err.Error() != "partners need four seats, not 3" {
			t.Errorf("%s: got %v", rules, err)
		}
	}
}

func TestOnlyWhoDrewIsToldThePiece(t *testing.T) {
	tb := deal{rules: "okey/erbil", hands: []string{""}, stock: "b9 b10"}.start(t).play("draw")
	same(t, "own", tb.events(0), []rummy.Event{{Kind: "draw", Tile: "b9"}})
	same(t, "another's", tb.events(1), []rummy.Event{{Kind: "draw"}})
	same(t, "a spectator's", tb.events(engine.Nobody), []rummy.Event{{Kind: "draw"}})
	if view := tb.View(engine.Nobody); view.Hand != nil || view.Grouping != nil {
		t.Errorf("a spectator sees %s", jsonOf(view))
	}
}

func BenchmarkMoveWithViews(b *testing.B) {
	for rules, set := range ruleSets {
		b.Run(rules, func(b *testing.B) {
			setup, _ := resolve(rules, 0, nil)
			var seed engine.Seed
			hand := set.Deal(setup, engine.Standing{}, engine.NewShuffler(seed))
			b.ReportAllocs()
			for b.Loop() {
				if hand.Turn() == engine.Nobody {
					seed[0]++
					hand = set.Deal(setup, engine.Standing{}, engine.NewShuffler(seed))
				}
				if _, err := hand.Play(hand.Legal()[0]); err != nil {
					b.Fatal(err)
				}
				for seat := range setup.Seats {
					hand.View(seat)
				}
			}
		})
	}
}
