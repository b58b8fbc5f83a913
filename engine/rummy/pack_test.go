package rummy_test

import (
	"slices"
	"testing"

	"teahouse/engine"
	"teahouse/engine/meld"
	"teahouse/engine/rummy"
)

func TestPiecesAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]rummy.Piece{"R7": "r7", "\u00a0k13\t": "k13", "12b": "b12", "g٧": "g7", "r۱۰": "r10", "FJ": "fj", "r0": "", "r14": "", "r07": "", "": "", "AS": ""} {
		got, err := rummy.ParseTile(typed)
		same(t, typed, []any{got, err != nil}, []any{want, want == ""})
	}
	for typed, want := range map[string]rummy.Piece{"as": "AS", "Th": "10H", "Q♦️": "QD", "joker": "JK", "jk": "JK", "1S": "", "11S": "", "S": "", "r7": ""} {
		got, err := rummy.ParseCard(typed)
		same(t, typed, []any{got, err != nil}, []any{want, want == ""})
	}
}

func TestTheOkeyIsWildAndAFalseJokerHasItsFace(t *testing.T) {
	pack := rummy.PackOf(rummy.View{Okey: "k8"})
	same(t, "faces", []meld.Piece{pack.Face("k8"), pack.Face("fj"), pack.Face("r8"), pack.Face("JK")},
		[]meld.Piece{meld.Wild, meld.Face(3, 8), meld.Face(0, 8), meld.None})
}

func FuzzNotation(f *testing.F) {
	tiles, cards := allTiles(engine.Setup{}), allCards(engine.Setup{Options: options{"jokers": 2}})
	for _, seed := range slices.Concat(tiles[52:], cards[52:], []string{"", "r", "7", "r1x", "r\xff", "10", "1OS", " ٧R ", "t♠", "*"}) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, c := range []struct {
			parse func(string) (rummy.Piece, error)
			pack  rummy.Pack
			all   []string
		}{{rummy.ParseTile, rummy.PackOf(rummy.View{Okey: "b1"}), tiles}, {rummy.ParseCard, rummy.Pack{}, cards}} {
			exact := slices.Contains(c.all, text)
			face := c.pack.Face(rummy.Piece(text))
			if exact != (face != meld.None) || exact && string(c.pack.Name(face)) != text {
				t.Errorf("%q has the face %v, named %q", text, face, c.pack.Name(face))
			}
			piece, err := c.parse(text)
			if (err == nil) != slices.Contains(c.all, string(piece)) || exact && string(piece) != text {
				t.Errorf("%q is read as %q: %v", text, piece, err)
			}
		}
	})
}
