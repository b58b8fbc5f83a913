package games

import (
	"teahouse/engine"
	"teahouse/engine/konkan"
	"teahouse/engine/rummy/bots"
)

func konkanGame() engine.Game {
	return engine.Game{
		Name: "konkan", Kurdish: "کۆنکان",
		Title: engine.Wording{Key: "game.konkan", Text: "Konkan"}.With(),
		RuleSets: []*engine.RuleSet{
			engine.Bind(konkan.Erbil(), bots.Players()),
		},
	}
}
