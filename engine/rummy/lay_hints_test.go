package rummy_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"teahouse/engine"
	"teahouse/engine/meld"
	"teahouse/engine/rummy"
)

func namedIn(reason engine.Phrase, param string) (pieces []rummy.Piece) {
	text, _ := reason.Params[param].(string)
	for piece := range strings.FieldsSeq(text) {
		pieces = append(pieces, rummy.Piece(piece))
	}
	return pieces
}

func checkNamedPieces(t *testing.T, view rummy.View, move rummy.Move, reason engine.Phrase) {
	t.Helper()
	pack, kept := rummy.PackOf(view), slices.Clone(view.Hand)
	if at := slices.Index(kept, move.Tile); at >= 0 {
		kept = slices.Delete(kept, at, at+1)
	}
	held, target := namedIn(reason, "held"), namedIn(reason, "pieces")
	for _, piece := range held {
		if !slices.Contains(kept, piece) {
			t.Errorf("%q, but %s is not kept from %v", reason.Text, piece, view.Hand)
		}
	}
	joining := namedIn(reason, "wanted")
	if reason.Key == "lay.hint.lays_off" || move.Kind == rummy.KindTake && len(held) > 1 {
		joining = namedIn(reason, "piece")
	}
	for _, piece := range joining {
		if !(meld.Rules{HighOne: view.HighOne}).Wins(pack.Hand(slices.Concat(held, target, []rummy.Piece{piece}))) {
			t.Errorf("%q, but %s makes no meld there", reason.Text, piece)
		}
	}
}

func TestALayDownHintNamesPiecesThatDoWhatItSays(t *testing.T) {
	given := map[string]bool{}
	for _, rules := range []string{"okey/101", "konkan/table", "konkan/tiles"} {
		for seed := range byte(3) {
			setup, _ := resolve(rules, 0, nil)
			tb := &table{Hand: ruleSets[rules].Deal(setup, engine.Standing{}, engine.NewShuffler(engine.Seed{seed})), setup: setup}
			for tb.Turn() != engine.Nobody {
				move, reason := layPlayers[rules].Hint(tb.sight(), rand.New(rand.NewPCG(1, 1)))
				checkNamedPieces(t, tb.View(tb.Turn()), move, reason)
				given[reason.Key] = true
				if _, err := tb.Play(move); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	for _, key := range []string{"rummy.hint.keep_run", "rummy.hint.keep_set", "lay.hint.opens_with", "lay.hint.lays_off", "lay.hint.penalty"} {
		if !given[key] {
			t.Errorf("no hint was %s, so it went unchecked", key)
		}
	}
}
