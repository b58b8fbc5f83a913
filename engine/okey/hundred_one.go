package okey

import (
	"teahouse/engine"
	"teahouse/engine/meld"
	"teahouse/engine/rummy"
)

// HundredOne is the lay-down match in which melds worth 101, or five pairs, open.
func HundredOne() rummy.Rules {
	return rummy.NewRules(engine.Profile{
		Name: "101", Revision: 1, Seats: []int{4}, Match: true, LowWins: true, LaysDown: true,
		Title: engine.Wording{Key: "okey.101.title", Text: "101"}.With(),
		Summary: engine.Wording{
			Key:  "okey.101.summary",
			Text: "Hold 21 tiles, and open with melds worth 101 or with five pairs. Then lay off until you are out. Never opening costs 202, and the lowest total wins.",
		}.With(),
		Options: []engine.Option{rummy.HandsOption(), rummy.PartnersOption(), rummy.RisingBarOption(), rummy.LayOffCapOption()},
	}, HundredOneHouse)
}

// HundredOneHouse is HundredOne under a table's options.
func HundredOneHouse(setup engine.Setup) rummy.House {
	options := setup.Options
	return rummy.House{
		Tiles: true, HandSize: 21, StarterDiscards: true, Partners: options.Flag(rummy.OptionPartners),
		Lay: &rummy.LayRules{
			Values: meld.FaceValue(), Bar: 101, PairBar: 5,
			RisingBar: options.Flag(rummy.OptionRisingBar), LayOffCap: options.Int(rummy.OptionLayOffCap),
			Finisher: -101, Unopened: 202, HeldWild: 101, DiscardPenalty: 101,
			WildsArePenalties: true, WildThrowDoubles: true, SweepMustBeFirst: true, VoidScores: true,
			Hands: options.Int(rummy.OptionHands),
		},
	}
}
