package server_test

import (
	"math/rand/v2"
	"sync"
	"testing"

	"teahouse/engine"
	konkanRules "teahouse/engine/konkan"
	"teahouse/engine/rummy"
	"teahouse/engine/rummy/laybots"
	"teahouse/protocol"
)

func TestTheRulesNameTheBotThatMovesWhenAClockRunsOut(t *testing.T) {
	var levels sync.Map
	players := laybots.Players(konkanRules.KurdishHouse)
	for i, bot := range players.Bots {
		players.Bots[i].Choose = func(sight engine.Sight[rummy.Move, rummy.View, rummy.Event], rng *rand.Rand) rummy.Move {
			levels.Store(sight.Seat, bot.Name)
			return bot.Choose(sight, rng)
		}
	}
	catalogue := engine.Catalogue{{Name: "konkan", RuleSets: []*engine.RuleSet{engine.Bind(konkanRules.Kurdish(), players)}}}
	inBubble(t, func(r *rig) {
		r.config.Catalogue = catalogue
		r.restart()
		g := r.solo(protocol.Create{Game: "konkan", Settings: engine.Options{"public": true}}, engine.LevelRegular)
		g.until(func(s protocol.State) bool { return *s.Turn == 2 })
		person, _ := levels.Load(0)
		bot, _ := levels.Load(1)
		r.same("who moved for the person, and for the bot", []any{person, bot}, []any{"opener", engine.LevelRegular})
	})
}
