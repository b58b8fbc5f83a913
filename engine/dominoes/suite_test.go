package dominoes_test

import (
	"slices"
	"testing"

	"teahouse/engine"
	"teahouse/engine/dominoes"
	"teahouse/engine/dominoes/bots"
	"teahouse/engine/dominoes/internal/bones"
	"teahouse/engine/dominoes/internal/house"
	"teahouse/engine/enginetest"
)

func suite(rules dominoes.Rules) enginetest.Suite[dominoes.Move, dominoes.View, dominoes.Event] {
	players := bots.Players()
	if rules.Name == "aznif" {
		players = bots.AznifPlayers()
	}
	return enginetest.Suite[dominoes.Move, dominoes.View, dominoes.Event]{
		Rules: rules, Players: players, Permute: dominoes.Permute, Hands: 20,
		Pieces: func(setup engine.Setup) (names []string) {
			for tile := range house.Of(setup).Pack.Bones() {
				names = append(names, tile.String())
			}
			return names
		},
		FaceUp: func(view dominoes.View) (names []string) {
			laid := view.Line
			if view.Cross != nil {
				laid = slices.Concat(laid, view.Up, view.Down)
			}
			for _, lying := range laid {
				tile, _ := bones.Parse(string(lying))
				names = append(names, tile.String())
			}
			return names
		},
	}
}

func TestSharedSuite(t *testing.T) {
	suite(dominoes.Erbil()).Run(t)
	suite(dominoes.Streak()).Run(t)
	suite(dominoes.Partners()).Run(t,
		engine.Setup{},
		engine.Setup{Options: engine.Options{dominoes.OptionTarget: 101, dominoes.OptionTeamTotal: true}})
	suite(dominoes.Iraqi()).Run(t)
	scoring := suite(dominoes.Aznif())
	scoring.Hands, scoring.Decisions = 8, 2
	scoring.Run(t, engine.Setup{Seats: 4}, engine.Setup{Seats: 2},
		engine.Setup{Seats: 2, Options: engine.Options{"target": 150, "draw_all": true, "nine_tiles": true, "difference": true}})
}
