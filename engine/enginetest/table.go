package enginetest

import (
	"encoding/json"
	"math/rand/v2"
	"slices"

	"teahouse/engine"
	"teahouse/engine/arena"
)

// mostMoves is far beyond any hand that random play or a bot should reach.
const mostMoves = 20_000

// table is a hand under test, and what it takes to play it again.
type table[M, V, E any] struct {
	trial[M, V, E]
	standing engine.Standing
	seed     engine.Seed
	hand     engine.Hand[M, V, E]
	moves    []M
	// offered is moves that were legal earlier, and so are plausible mistakes now.
	offered []M
}

func (tr trial[M, V, E]) deal(standing engine.Standing) *table[M, V, E] {
	dealt := &table[M, V, E]{trial: tr, standing: standing, seed: secret(tr.rng).Seed(nil), offered: make([]M, 1)}
	dealt.hand = dealt.replayed()
	return dealt
}

func (tb *table[M, V, E]) fail(format string, args ...any) {
	tb.t.Helper()
	tb.t.Fatalf("seed %x after %d moves: "+format, append([]any{tb.seed[:4], len(tb.moves)}, args...)...)
}

// replayed is a second hand brought to the same position by the seed and the moves.
func (tb *table[M, V, E]) replayed() engine.Hand[M, V, E] {
	hand := tb.Rules.Deal(tb.setup, tb.standing, engine.NewShuffler(tb.seed))
	for i, move := range tb.moves {
		if _, err := hand.Play(move); err != nil {
			tb.fail("move %d, %s, is refused in a replay: %v", i, text(move), err)
		}
	}
	return hand
}

// playChecked plays the hand to its end, checking every position on the way.
func (tb *table[M, V, E]) playChecked(choose func() M) engine.Result {
	tb.checkEvents(nil, tb.visible())
	for tb.hand.Turn() != engine.Nobody {
		if len(tb.moves) == mostMoves {
			tb.fail("the hand does not end")
		}
		tb.checkPosition()
		before, view := tb.visible(), tb.hand.View(tb.hand.Turn())
		shown := text(view)
		if !tb.tryUnlisted() {
			tb.play(choose())
		}
		if text(view) != shown {
			tb.fail("a move changed a view that had been handed out")
		}
		tb.checkEvents(before, tb.visible())
	}
	tb.checkConserved()
	if replayed, played := tb.snapshot(tb.replayed()), tb.snapshot(tb.hand); replayed != played {
		tb.fail("a replay gives another table:\n%s\n%s", replayed, played)
	}
	result, ended := tb.hand.Result()
	if !ended {
		tb.fail("nobody is to move, but there is no result")
	}
	return result
}

func (tb *table[M, V, E]) play(move M) {
	recorded, err := tb.hand.Play(move)
	if err != nil {
		tb.fail("%s is refused: %v", text(move), err)
	}
	tb.moves = append(tb.moves, recorded)
}

func (tb *table[M, V, E]) anyMove() M {
	legal := tb.hand.Legal()
	return legal[tb.rng.IntN(len(legal))]
}

func (tb *table[M, V, E]) botMove(level string) M {
	at := slices.IndexFunc(tb.Players.Bots, func(bot engine.Bot[M, V, E]) bool { return bot.Name == level })
	if at < 0 {
		tb.fail("there is no bot level %s", level)
	}
	return tb.Players.Bots[at].Choose(tb.sight(tb.hand), tb.rng)
}

func (tb *table[M, V, E]) sight(hand engine.Hand[M, V, E]) engine.Sight[M, V, E] {
	seat := hand.Turn()
	sight := engine.Sight[M, V, E]{Setup: tb.setup, Standing: tb.standing, Seat: seat, View: hand.View(seat), Legal: hand.Legal()}
	for step := range len(tb.moves) + 1 {
		sight.History = append(sight.History, hand.Events(seat, step)...)
	}
	return sight
}

// snapshot is everything that can be read from a hand.
func (tb *table[M, V, E]) snapshot(hand engine.Hand[M, V, E]) string {
	result, _ := hand.Result()
	parts := []any{hand.Turn(), hand.Reveal(), result, result.Next}
	for viewer := engine.Nobody; viewer < tb.setup.Seats; viewer++ {
		parts = append(parts, tb.shown(hand, viewer))
	}
	return text(parts)
}

// shown is what a viewer is sent at this position, by the path that an outside bot's takes.
func (tb *table[M, V, E]) shown(hand engine.Hand[M, V, E], viewer engine.Seat) arena.Scene {
	rules := tb.Rules
	rules.Deal = func(engine.Setup, engine.Standing, *engine.Shuffler) engine.Hand[M, V, E] {
		return joinedAt[M, V, E]{hand, len(tb.moves)}
	}
	return arena.SceneOf(engine.Bind(rules, tb.Players).Deal(tb.setup, tb.standing, tb.seed), viewer)
}

// joinedAt is a hand that is under way, with its steps counted from here.
type joinedAt[M, V, E any] struct {
	engine.Hand[M, V, E]
	step int
}

func (j joinedAt[M, V, E]) Events(viewer engine.Seat, step int) []E {
	return j.Hand.Events(viewer, j.step+step)
}

func text(value any) string {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(encoded)
}

func secret(rng *rand.Rand) engine.Secret {
	var secret engine.Secret
	for i := range secret {
		secret[i] = byte(rng.Uint32())
	}
	return secret
}
