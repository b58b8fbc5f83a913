// Package bots plays Dominoes from what one seat can see.
package bots

import (
	"math/rand/v2"

	"teahouse/engine"
	"teahouse/engine/dominoes"
	"teahouse/engine/dominoes/internal/bones"
)

type (
	sight = engine.Sight[dominoes.Move, dominoes.View, dominoes.Event]
	bot   = engine.Bot[dominoes.Move, dominoes.View, dominoes.Event]
)

// Players is the bots and the coach of every Dominoes rule set.
func Players() engine.Players[dominoes.Move, dominoes.View, dominoes.Event] {
	level := func(name string, plays engine.Wording) engine.Level {
		return engine.Level{Name: name, Plays: plays.With()}
	}
	yardstick := level("doubles", engine.Wording{Key: "dominoes.level.doubles", Text: "Plays a double whenever one fits, and otherwise at random."})
	yardstick.ArenaOnly = true
	return engine.Players[dominoes.Move, dominoes.View, dominoes.Event]{Hint: hint, Judge: judge, Bots: []bot{
		{Choose: random, Level: level(engine.LevelRandom, engine.Wording{
			Key: "dominoes.level.random", Text: "Plays any tile that fits.",
		})},
		{Choose: classic, Level: level(engine.LevelClassic, engine.Wording{
			Key: "dominoes.level.classic", Text: "Plays its heaviest tile that fits.",
		})},
		{Choose: doubles, Level: yardstick},
		{Choose: regular, Level: level(engine.LevelRegular, engine.Wording{
			Key: "dominoes.level.regular", Text: "Plays doubles first, and keeps the ends on its long numbers and on those you have shown to lack.",
		})},
		{Choose: master, Level: level(engine.LevelMaster, engine.Wording{
			Key: "dominoes.level.master", Text: "Imagines the hands you could hold, given all you have played and drawn, and plays each one out.",
		})},
	}}
}

func random(s sight, rng *rand.Rand) dominoes.Move { return s.Legal[rng.IntN(len(s.Legal))] }

func classic(s sight, rng *rand.Rand) dominoes.Move { return favourite(s, rng, bones.Bone.Pips) }

func doubles(s sight, rng *rand.Rand) dominoes.Move {
	return favourite(s, rng, func(tile bones.Bone) int { return (tile.Set() & bones.Doubles).Len() })
}

func regular(s sight, rng *rand.Rand) dominoes.Move {
	if len(s.Legal) == 1 {
		return s.Legal[0]
	}
	known, manner := remember(s), &carefulAlone
	if known.seats == mostSeats {
		manner = &carefulInTeam
	}
	moves, named := known.candidates(s.Legal)
	return named[manner.choose(&known.board, known.hand, moves, new(dice(rng.Uint64())))]
}

// favourite picks at random among the moves whose tile scores highest.
func favourite(s sight, rng *rand.Rand, score func(bones.Bone) int) dominoes.Move {
	best, highest, ties := s.Legal[0], -1, 0
	for _, move := range s.Legal {
		value := score(boneOf(move.Tile))
		if value > highest {
			highest, ties = value, 0
		}
		if value == highest {
			if ties++; rng.IntN(ties) == 0 {
				best = move
			}
		}
	}
	return best
}

// boneOf reads a tile that the engine wrote.
func boneOf(tile dominoes.Tile) bones.Bone {
	bone, _ := bones.Parse(string(tile))
	return bone
}
