package bots

import (
	"math/rand/v2"

	"teahouse/engine"
	"teahouse/engine/dominoes"
	"teahouse/engine/dominoes/internal/bones"
)

func regular(s sight, rng *rand.Rand) dominoes.Move { return favourite(s, rng, bones.Bone.Rank) }

func master(s sight, rng *rand.Rand) dominoes.Move { return regular(s, rng) }

func hint(s sight, rng *rand.Rand) (dominoes.Move, engine.Phrase) {
	return master(s, rng), engine.Wording{Key: "dominoes.hint.close", Text: "The choices are close; this one came out slightly ahead."}.With()
}

func judge(s sight, _ dominoes.Move, rng *rand.Rand) engine.Verdict[dominoes.Move] {
	return engine.Verdict[dominoes.Move]{Best: master(s, rng), Noise: 1, Unit: engine.UnitWinChance}
}
