package bots

import (
	"slices"
	"strings"
	"testing"

	"teahouse/engine"
	"teahouse/engine/rummy"
)

const (
	nine   = "r1 r2 r3 g5 g6 g7 r9 g9 b9 "
	twelve = nine + "k1 k2 k3 "
)

func TestPositions(t *testing.T) {
	for _, c := range []struct {
		name             string
		level            chooser
		rules, hand, top string
		want             string
	}{
		{"classic takes what groups more", classic, "erbil", nine + "b1 b2 k5 r12 g13", "b3", "take"},
		{"classic leaves what only makes a pair", classic, "erbil", nine + "b1 b5 k5 r12 g13", "b2", "draw"},
		{"classic leaves what groups more only among fifteen", classic, "erbil", twelve + "b12 b13", "b11", "draw"},
		{"classic throws any piece whose loss leaves the most grouped", classic, "erbil", twelve + "b4 b5 g13", "r7", "discard b4, discard b5, discard g13"},
		{"classic keeps a wildcard that it could spare", classic, "erbil", "r1 r2 r3 r4 g5 g6 g7 g8 b1 b2 b3 b4 k13 k7 r11", "r7", "discard k7, discard r11"},
		{"classic breaks a group when it has no loose piece", classic, "erbil", twelve + "b11 b12 b13", "r7",
			"discard b11, discard b12, discard b13, discard b9, discard g5, discard g6, discard g7, discard g9, " +
				"discard k1, discard k2, discard k3, discard r1, discard r2, discard r3, discard r9"},
		{"classic finishes with the okey where that doubles", classic, "turkish", twelve + "k4 k5 k13", "r7", "finish k13"},
		{"regular takes as classic does", regular, "erbil", nine + "b1 b5 k5 r12 g13", "b2", "draw"},
		{"regular keeps the pieces that can grow", regular, "erbil", twelve + "b4 b5 g13", "r7", "discard g13"},
		{"master takes a wildcard", master, "erbil", nine + "b1 b5 k5 r12 g13", "k13", "take"},
		{"master holds out to throw the okey", master, "turkish", "r2 r3 r4 r5 g5 g6 g7 g8 b3 b4 b5 b6 b7 k13 k10", "k1", "discard k10"},
		{"master finishes when a better finish is unlikely", master, "turkish", twelve + "k4 k5 b12", "r7", "finish b12"},
		{"master finishes with pairs", master, "turkish", "r1 r1 g3 g3 b5 b5 k7 k7 r9 r9 g11 g11 b13 b13 k2", "r7", "finish k2"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := choices(c.level, okeySight(c.rules, c.hand, c.top)); got != c.want {
				t.Errorf("played %s, want %s", got, c.want)
			}
		})
	}
}

func TestMasterDoesNotHoldOutWhenAFinishTakesTheMatch(t *testing.T) {
	s := okeySight("turkish", "r2 r3 r4 r5 g5 g6 g7 g8 b3 b4 b5 b6 b7 k13 k10", "k1")
	for want, scores := range map[string][]int{"finish k10": {2, 9, 10, 4}, "discard k10": {2, 9, 12, 4}} {
		s.Standing.Scores = scores
		if got := say(master(s, nil)); got != want {
			t.Errorf("at %v it played %s, want %s", scores, got, want)
		}
	}
}

func TestBotsCountWhatHasBeenThrown(t *testing.T) {
	const waitsForEither = "r1 r2 r3 r4 g1 g2 g3 g4 r11 r12 r13 b7 b9 k6 k8"
	for _, level := range []chooser{regular, master} {
		for gone, colour := range map[string]string{"b8": "b", "k7": "k"} {
			s := okeySight("erbil", waitsForEither, gone)
			s.History = slices.Insert(s.History, 1, rummy.Event{Kind: rummy.KindDiscard, Seat: 3, Tile: rummy.Piece(gone)})
			if got := level(s, seeded(1)); !strings.HasPrefix(string(got.Tile), colour) {
				t.Errorf("with both %s gone it played %s, and so still waits for it", gone, say(got))
			}
		}
	}
}

func TestNoLevelMissesAWin(t *testing.T) {
	for _, level := range Players().Bots {
		for want, s := range map[string]sight{
			"take":        okeySight("erbil", twelve+"k4 b12", "k9"),
			"discard b12": okeySight("erbil", twelve+"k4 b12 k9", "r7"),
			"finish g2":   okeySight("turkish", "r1 r2 r3 r4 g5 g6 g7 g8 b12 b13 b1 k1 k2 k3 g2", "r7"),
		} {
			if got := choices(level.Choose, s); got != want {
				t.Errorf("%s played %s, want %s", level.Name, got, want)
			}
		}
	}
}

func TestEveryLevelPlaysEveryTableAndRepeatsItself(t *testing.T) {
	levels := Players().Bots
	for seed, tb := range tables {
		step := uint64(0)
		result := tb.play(t, seed, func(s sight, _ engine.Layout) rummy.Move {
			step++
			level := levels[len(levels)-1-s.Seat]
			move, again := level.Choose(s, seeded(step)), level.Choose(s, seeded(step))
			if say(move) != say(again) {
				t.Errorf("%s: %s played %s and then %s from one sight and seed", tb.name, level.Name, say(move), say(again))
			}
			return move
		})
		if result.Cause == "stalled" {
			t.Errorf("%s stalled", tb.name)
		}
	}
}

func TestRegularBeatsClassic(t *testing.T) {
	const hands = 200
	rng, wins := seeded(1), 0
	for seed := range hands {
		result := okeyTable.play(t, seed, func(s sight, _ engine.Layout) rummy.Move {
			if s.Seat == 0 {
				return regular(s, rng)
			}
			return classic(s, rng)
		})
		if len(result.Winners) > 0 && result.Winners[0] == 0 {
			wins++
		}
	}
	// An even share is 50, give or take 6.
	if wins < 65 {
		t.Errorf("regular won %d of %d hands against three classic", wins, hands)
	}
}
