// Package okey holds the rule sets of Okey.
package okey

import (
	"teahouse/engine"
	"teahouse/engine/rummy"
)

// OptionStartingScore is everyone's score at the start of a Turkish match.
const OptionStartingScore = rummy.OptionStartingScore

// Erbil is one hand, won by the discard that leaves fourteen tiles in sets and runs.
func Erbil() rummy.Rules {
	return rummy.NewRules(engine.Profile{
		Name: "erbil", Revision: 1, Seats: []int{4, 2, 3},
		Title: engine.Wording{Key: "okey.erbil.title", Text: "Erbil"}.With(),
		Summary: engine.Wording{
			Key:  "okey.erbil.summary",
			Text: "Draw a tile or take the last discard, then throw one. The first to hold fourteen tiles in sets and runs wins. The okey is wild.",
		}.With(),
	}, func(engine.Setup) rummy.House {
		return rummy.House{Tiles: true, HandSize: 14, Clockwise: true}
	})
}

// Turkish is a match played down to 0, in which seven pairs also win.
func Turkish() rummy.Rules {
	return rummy.NewRules(engine.Profile{
		Name: "turkish", Revision: 1, Seats: []int{4, 2, 3}, Match: true,
		Title: engine.Wording{Key: "okey.turkish.title", Text: "Turkish"}.With(),
		Summary: engine.Wording{
			Key:  "okey.turkish.summary",
			Text: "A 1 may follow the 13, and seven pairs win too. A win costs each opponent 2, doubled for pairs and for throwing the okey. When someone reaches 0, the highest score wins.",
		}.With(),
		Options: []engine.Option{
			engine.NumberOption(OptionStartingScore, engine.Wording{Key: "option.starting_score", Text: "Starting score"}, 20, 1, 100),
			rummy.PartnersOption(),
		},
	}, func(setup engine.Setup) rummy.House {
		return rummy.House{
			Tiles: true, HandSize: 14, StarterDiscards: true, HighOne: true, SevenPairs: true,
			Partners: setup.Options.Flag(rummy.OptionPartners), Countdown: setup.Options.Int(OptionStartingScore),
		}
	})
}
