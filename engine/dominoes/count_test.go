package dominoes_test

import (
	"testing"

	"pgregory.net/rapid"

	"teahouse/engine"
	"teahouse/engine/dominoes"
)

// The count is kept tile by tile. It must be what a person gets by looking at the table.
func TestTheCountIsAlwaysTheSumOfTheOutermostTiles(t *testing.T) {
	outer := func(tiles []dominoes.Tile, at, half int) int {
		if len(tiles) == 0 {
			return 0
		}
		tile := tiles[(at+len(tiles))%len(tiles)]
		if tile[0] == tile[2] && len(tiles) > 1 {
			return 2 * int(tile[0]-'0')
		}
		return int(tile[half] - '0')
	}
	rapid.Check(t, func(t *rapid.T) {
		setup := aznifWith()
		setup.Seats = rapid.SampledFrom([]int{2, 4}).Draw(t, "seats")
		hand := dominoes.Aznif().Deal(setup, leading, engine.NewShuffler(engine.Seed{rapid.Byte().Draw(t, "seed")}))
		for hand.Turn() != engine.Nobody {
			if _, err := hand.Play(rapid.SampledFrom(hand.Legal()).Draw(t, "move")); err != nil {
				t.Fatal(err)
			}
			view := hand.View(engine.Nobody)
			if want := outer(view.Line, 0, 0) + outer(view.Line, -1, 2) + outer(view.Up, -1, 2) + outer(view.Down, -1, 2); view.Count != want {
				t.Fatalf("the count is %d, but %v with %v and %v adds up to %d", view.Count, view.Line, view.Up, view.Down, want)
			}
		}
	})
}
