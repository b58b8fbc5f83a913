package bots

import (
	"math/rand/v2"
	"testing"

	"teahouse/engine"
	"teahouse/engine/dominoes"
)

// counting plays as the play-outs do. The reading of a partner was not fitted to it.
func counting(s sight, rng *rand.Rand) dominoes.Move {
	known := remember(s)
	return favourite(s, rng, func(play dominoes.Move) float64 {
		return float64(countingInTeam.score(&known.board, known.hand, known.moveOf(play)))
	})
}

// partnerFound is, for each set of habits, the share of the partner's tiles that imagined worlds give them.
func partnerFound(t *testing.T, player func(sight, *rand.Rand) dominoes.Move, hands int, tried ...*habits) []float64 {
	const worldsEach = 32
	found, held := make([]float64, len(tried)), 0
	for seed := range hands {
		for g, rng := deal(partners, seed), seeded(seed); g.Turn() != engine.Nobody; g.play(t, player(g.sight(), rng)) {
			if len(g.moves) != 12 {
				continue
			}
			s := g.sight()
			partner := (s.Seat + 2) % mostSeats
			tiles := hiddenOf(g).hands[partner]
			held += worldsEach * tiles.Len()
			for i, habits := range tried {
				w := newWorlds(gather(s), &lineModel{memory: remember(s), habits: habits}, new(dice(seed)))
				w.restart()
				for range worldsEach {
					found[i] += float64((w.next().hands[partner] & tiles).Len())
				}
			}
		}
	}
	for i := range found {
		found[i] /= float64(held)
	}
	return found
}

func TestTheMasterReadsAGoodPartnersChoices(t *testing.T) {
	passesOnly := habits{unreadable: habitsInTeam[unreadable]}
	if found := partnerFound(t, counting, 120, &passesOnly, &habitsInTeam); found[1] < found[0]+0.02 {
		t.Errorf("the partner's tiles are placed right %.3f of the time, and %.3f from passes alone", found[1], found[0])
	}
}
