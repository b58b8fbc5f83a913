package dominoes

import (
	"slices"

	"teahouse/engine/dominoes/internal/bones"
	"teahouse/engine/dominoes/internal/ends"
)

// line is the tiles on the table.
type line struct {
	ends.Ends
	// tiles runs from left to right, and origin is the opening tile's place in it.
	tiles  []Tile
	origin int
	// up and down run from the spinner outwards.
	up, down []Tile
}

func (l *line) add(tile bones.Bone, end ends.End) {
	joined := l.Shows(end)
	if l.Empty() {
		joined = tile.High()
	}
	outer := tile.Other(joined)
	switch outwards := Tile(bones.Lying(joined, outer)); end {
	case ends.Left:
		l.tiles = slices.Insert(l.tiles, 0, Tile(bones.Lying(outer, joined)))
		l.origin++
	case ends.Right:
		l.tiles = append(l.tiles, outwards)
	case ends.Up:
		l.up = append(l.up, outwards)
	case ends.Down:
		l.down = append(l.down, outwards)
	}
	l.Lay(tile, end)
}

func (l *line) cross(points []int) *Cross {
	cross := &Cross{Up: append([]Tile{}, l.up...), Down: append([]Tile{}, l.down...), Count: l.Count(), Points: points}
	if spinner, laid := l.Spinner(); laid {
		cross.Spinner = new(Tile(spinner.String()))
	}
	return cross
}
