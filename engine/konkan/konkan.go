// Package konkan holds the rule sets of Konkan.
package konkan

import (
	"teahouse/engine"
	"teahouse/engine/rummy"
)

// The options of Konkan's own.
const (
	OptionJokers  = rummy.OptionJokers
	OptionHighOne = "high_one"
)

const (
	handSize   = 14
	reshuffles = 2
)

func jokersOption(standard int) engine.Option {
	return engine.ChoiceOption(OptionJokers, engine.Wording{Key: "option.jokers", Text: "Jokers"}, standard, 2, 4)
}

// Erbil is one hand, won by the discard that leaves fourteen cards in sets and runs.
func Erbil() rummy.Rules {
	return rummy.NewRules(engine.Profile{
		Name: "erbil", Revision: 1, Seats: []int{2, 3, 4},
		Title: engine.Wording{Key: "konkan.erbil.title", Text: "Erbil"}.With(),
		Summary: engine.Wording{
			Key:  "konkan.erbil.summary",
			Text: "Draw a card or take the top of the pile, then throw one. The first to hold fourteen cards in sets and runs wins. Jokers are wild.",
		}.With(),
		Options: []engine.Option{
			jokersOption(4),
			engine.FlagOption(OptionHighOne, engine.Wording{Key: "option.high_one", Text: "An ace may follow the king"}, false),
		},
	}, func(setup engine.Setup) rummy.House {
		return rummy.House{
			Jokers: setup.Options.Int(OptionJokers), HandSize: handSize, Clockwise: true,
			Reshuffles: reshuffles, HighOne: setup.Options.Flag(OptionHighOne),
		}
	})
}
