package dominoes_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"teahouse/engine"
	"teahouse/engine/dominoes"
	"teahouse/engine/dominoes/internal/bones"
)

var (
	erbil    = engine.Setup{Rules: "erbil"}
	streak   = engine.Setup{Rules: "streak"}
	partners = engine.Setup{Rules: "partners", Options: engine.Options{"target": 151}}
)

type table struct {
	engine.Hand[dominoes.Move, dominoes.View, dominoes.Event]
	t *testing.T
}

// arrange deals a position drawn as "hand | hand / boneyard". Hands may be short.
func arrange(t *testing.T, setup engine.Setup, standing engine.Standing, drawing string) table {
	t.Helper()
	tiles := func(text string) (parsed []bones.Bone) {
		for name := range strings.FieldsSeq(text) {
			tile, ok := bones.Parse(name)
			if !ok {
				t.Fatalf("%q is no tile", name)
			}
			parsed = append(parsed, tile)
		}
		return parsed
	}
	hands, stock, _ := strings.Cut(drawing, "/")
	var held [][]bones.Bone
	for hand := range strings.SplitSeq(hands, "|") {
		held = append(held, tiles(hand))
	}
	return table{dominoes.Arranged(setup, standing, held, tiles(stock)), t}
}

// moveOf reads "draw", "pass" or "6-4 left". A tile alone goes right.
func moveOf(text string) dominoes.Move {
	if text == dominoes.KindDraw || text == dominoes.KindPass {
		return dominoes.Move{Kind: text}
	}
	tile, end, named := strings.Cut(text, " ")
	if !named {
		end = dominoes.Right
	}
	return dominoes.Move{Kind: dominoes.KindPlay, Tile: dominoes.Tile(tile), End: end}
}

func (tb table) plays(moves ...string) table {
	tb.t.Helper()
	for _, move := range moves {
		if _, err := tb.Play(moveOf(move)); err != nil {
			tb.t.Fatalf("%s is refused: %v", move, err)
		}
	}
	return tb
}

func (tb table) offers(seat engine.Seat, moves ...string) table {
	tb.t.Helper()
	var want []dominoes.Move
	for _, move := range moves {
		want = append(want, moveOf(move))
	}
	equal(tb.t, "turn", tb.Turn(), seat)
	equal(tb.t, "legal moves", tb.Legal(), want)
	return tb
}

func (tb table) refuses(move, key string) table {
	tb.t.Helper()
	_, err := tb.Play(moveOf(move))
	refusal, _ := errors.AsType[engine.Phrase](err)
	equal(tb.t, "refusal of "+move, refusal.Key, key)
	return tb
}

func (tb table) ends(ending string, winners ...engine.Seat) engine.Result {
	tb.t.Helper()
	result, ended := tb.Result()
	if !ended {
		tb.t.Fatalf("the hand goes on, with seat %d to move", tb.Turn())
	}
	equal(tb.t, "ending", result.Ending, ending)
	equal(tb.t, "winners", result.Winners, append([]engine.Seat{}, winners...))
	return result
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
