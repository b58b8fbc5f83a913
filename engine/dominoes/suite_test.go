package dominoes_test

import (
	"testing"

	"teahouse/engine"
	"teahouse/engine/dominoes"
	"teahouse/engine/dominoes/bots"
	"teahouse/engine/dominoes/internal/bones"
	"teahouse/engine/enginetest"
)

func suite(rules dominoes.Rules) enginetest.Suite[dominoes.Move, dominoes.View, dominoes.Event] {
	return enginetest.Suite[dominoes.Move, dominoes.View, dominoes.Event]{
		Rules: rules, Players: bots.Players(), Permute: dominoes.Permute, Hands: 20,
		Pieces: func(engine.Setup) (names []string) {
			for tile := range bones.All.Bones() {
				names = append(names, tile.String())
			}
			return names
		},
		FaceUp: func(view dominoes.View) (names []string) {
			for _, lying := range view.Line {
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
}
