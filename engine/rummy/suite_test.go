package rummy_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"teahouse/engine"
	"teahouse/engine/enginetest"
	"teahouse/engine/konkan"
	"teahouse/engine/okey"
	"teahouse/engine/rummy"
	"teahouse/engine/rummy/bots"
	"teahouse/engine/rummy/laybots"
)

type players = engine.Players[rummy.Move, rummy.View, rummy.Event]

func allTiles(engine.Setup) (tiles []string) {
	for _, colour := range "rgbk" {
		for number := 1; number <= 13; number++ {
			tiles = append(tiles, string(colour)+strconv.Itoa(number))
		}
	}
	return slices.Concat(tiles, tiles, []string{"fj", "fj"})
}

func allCards(setup engine.Setup) (cards []string) {
	for _, suit := range "SHDC" {
		for rank := range strings.FieldsSeq("A 2 3 4 5 6 7 8 9 10 J Q K") {
			cards = append(cards, rank+string(suit))
		}
	}
	return slices.Concat(cards, cards, slices.Repeat([]string{"JK"}, setup.Options.Int("jokers")))
}

func faceUp(view rummy.View) (names []string) {
	pieces := slices.Concat(view.Piles...)
	if view.Indicator != "" {
		pieces = append(pieces, view.Indicator)
	}
	if view.Laying != nil {
		for _, m := range view.Laying.Melds {
			pieces = append(pieces, m.Pieces...)
		}
	}
	for _, piece := range pieces {
		names = append(names, string(piece))
	}
	return names
}

func TestEveryRuleSetPassesTheSharedSuite(t *testing.T) {
	type setups = []engine.Setup
	for name, c := range map[string]struct {
		rules   rummy.Rules
		players players
		pieces  func(engine.Setup) []string
		setups  setups
	}{
		"okey/erbil": {okey.Erbil(), bots.Players(), allTiles, nil},
		"okey/turkish": {okey.Turkish(), bots.Players(), allTiles, setups{
			{}, {Seats: 2, Options: options{"starting_score": 3}}, {Seats: 3, Options: options{"starting_score": 1}},
			{Options: options{"partners": true, "starting_score": 5}},
		}},
		"okey/101": {okey.HundredOne(), laybots.Players(okey.HundredOneHouse), allTiles, setups{
			{}, {Options: options{"partners": true, "rising_bar": true, "hands": 11}}, {Options: options{"lay_off_cap": 1, "hands": 1}},
		}},
		"konkan/erbil": {konkan.Erbil(), bots.Players(), allCards, setups{
			{}, {Seats: 3, Options: options{"jokers": 2}}, {Seats: 4, Options: options{"high_one": true}},
		}},
		"konkan/table": {konkan.Table(), laybots.Players(konkan.TableHouse), allCards, setups{
			{}, {Seats: 3, Options: options{"opening": 61, "jokers": 4, "ace": "ten", "joker_penalty": 50, "lay_off_cap": 2}},
			{Seats: 4, Options: options{"opening": 81, "rising_bar": true, "ace": "ten_or_one", "partners": true, "hands": 2}},
		}},
		"konkan/tiles": {konkan.Tiles(), laybots.Players(konkan.TilesHouse), allTiles, setups{
			{}, {Options: options{"okey_below": true, "lay_off_cap": 1, "hands": 1}},
		}},
		"konkan/kurdish": {konkan.Kurdish(), laybots.Players(konkan.KurdishHouse), allTiles, setups{
			{Options: options{"hands": 2, "lay_off_cap": 1}},
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			enginetest.Suite[rummy.Move, rummy.View, rummy.Event]{
				Rules: c.rules, Players: c.players, Pieces: c.pieces, FaceUp: faceUp, Permute: rummy.Permute, Hands: 1, Decisions: 2,
				VoidReplays: name == "konkan/kurdish",
			}.Run(t, c.setups...)
		})
	}
}
