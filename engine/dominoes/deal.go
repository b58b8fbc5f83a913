package dominoes

import (
	"slices"

	"teahouse/engine"
	"teahouse/engine/dominoes/internal/bones"
	"teahouse/engine/dominoes/internal/ends"
	"teahouse/engine/dominoes/internal/house"
)

// HighestOpens reports whether the highest tile dealt must open a hand. Otherwise the standing's
// starter, or in Streak seat 0, leads any tile.
func HighestOpens(setup engine.Setup, standing engine.Standing) bool {
	rules := house.Of(setup)
	return rules.Leader(standing) == engine.Nobody
}

func deal(setup engine.Setup, standing engine.Standing, shuffler *engine.Shuffler) engine.Hand[Move, View, Event] {
	rules := house.Of(setup)
	for {
		stock := slices.Collect(rules.Pack.Bones())
		engine.Shuffle(shuffler, stock)
		held := make([][]bones.Bone, setup.Seats)
		for seat := range held {
			held[seat], stock = stock[:rules.HandSize:rules.HandSize], stock[rules.HandSize:]
		}
		if rules.RedealDoubles == 0 || mostDoubles(held) < rules.RedealDoubles {
			return start(rules, standing, held, stock)
		}
	}
}

func mostDoubles(held [][]bones.Bone) (most int) {
	for _, tiles := range held {
		most = max(most, (setOf(tiles) & bones.Doubles).Len())
	}
	return most
}

func start(rules house.Rules, standing engine.Standing, held [][]bones.Bone, stock []bones.Bone) *hand {
	h := &hand{
		rules: rules, standing: standing, held: held, stock: stock,
		line: line{Ends: ends.New(rules.Spinner)}, turn: rules.Leader(standing), openers: bones.All,
	}
	if h.turn == engine.Nobody {
		h.turn, h.openers = highestTile(held)
	}
	h.events = []Event{{Kind: KindDeal, Seat: h.turn}}
	return h
}

// highestTile finds who must open, and with what. With all 28 tiles dealt, that is the 6-6.
func highestTile(held [][]bones.Bone) (engine.Seat, bones.Set) {
	holder, highest := 0, held[0][0]
	for seat, tiles := range held {
		for _, tile := range tiles {
			if tile.Rank() > highest.Rank() {
				holder, highest = seat, tile
			}
		}
	}
	return holder, highest.Set()
}

func setOf(tiles []bones.Bone) bones.Set {
	var set bones.Set
	for _, tile := range tiles {
		set |= tile.Set()
	}
	return set
}
