// Package dominoes holds the rules of the line games.
package dominoes

import "teahouse/engine"

// The kinds of Move and Event.
const (
	KindPlay = "play"
	KindDraw = "draw"
	KindPass = "pass"
	// KindDeal is only an event.
	KindDeal = "deal"
)

// The ends of the line, and the two further arms of a spinner.
const (
	Left  = "left"
	Right = "right"
	Up    = "up"
	Down  = "down"
)

// Tile is a domino, written "6-4".
type Tile string

// Move is a play, a draw of one tile, or a pass.
type Move struct {
	Kind string `json:"kind"`
	Tile Tile   `json:"tile,omitempty"`
	End  string `json:"end,omitempty"`
}

// Event is a deal, whose seat leads, or a move. Only who drew a tile is told which.
type Event struct {
	Kind string      `json:"kind"`
	Seat engine.Seat `json:"seat"`
	Tile Tile        `json:"tile,omitempty"`
	End  string      `json:"end,omitempty"`
	// Points is what a play scored from the ends.
	Points int `json:"points,omitempty"`
}

// View is what one seat knows. A spectator's has no hand and no pips.
type View struct {
	Hand   []Tile `json:"hand,omitzero"`
	Pips   *int   `json:"pips,omitempty"`
	Counts []int  `json:"counts"`
	Stock  int    `json:"stock"`
	// Line runs from left to right, each tile's halves as they lie.
	Line []Tile `json:"line"`
	// Origin is the place in Line of the opening tile, so that a picture can grow around it.
	Origin int `json:"origin"`
	// Cross is nil unless the rules have a spinner.
	*Cross
}

// Cross is what a spinner and the count add to a View.
type Cross struct {
	// Up runs from the spinner outwards, each tile's inner half first. Only Aznif has it.
	Up []Tile `json:"up"`
	// Down is the arm opposite Up.
	Down []Tile `json:"down"`
	// Spinner is the first double laid, in Aznif.
	Spinner *Tile `json:"spinner"`
	// Count is what the ends add up to, in Aznif.
	Count int `json:"count"`
	// Points is what each seat's side has scored from the ends in this hand, in Aznif.
	Points []int `json:"points"`
}
