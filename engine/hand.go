// Package engine is the contract between the games and whatever hosts them. It does no I/O and
// reads no clock: a setup, a standing, a seed and the accepted moves determine a hand.
package engine

// Seat is a place at the table, counted from 0.
type Seat = int

// Nobody is the seat of a spectator, and the turn once a hand has ended.
const Nobody Seat = -1

// Hand is one hand of a game, with moves M, views V and events E. What it returns shares no
// mutable memory with it, because views and events are read on other goroutines.
type Hand[M, V, E any] interface {
	// Turn is the seat to move, or Nobody once the hand has ended.
	Turn() Seat
	// Legal lists moves for the seat to move, always enough to play to the end.
	Legal() []M
	// Play judges a move by the seat to move and returns it in its one recorded form, without
	// the fields that it did not use. A refusal is a Phrase, and changes nothing.
	Play(move M) (M, error)
	// View is what a seat, or Nobody, may know of the position.
	View(viewer Seat) V
	// Events is what a step did, as the viewer may see it. Step 0 is the deal, step n the nth move.
	Events(viewer Seat, step int) []E
	// Result reports how the hand ended, once it has.
	Result() (Result, bool)
	// Reveal shows every piece, for records and replays of finished hands.
	Reveal() Layout
}

// Opener is a Hand in which a seat has to open, which some tables allow extra time for.
type Opener interface {
	Opened(seat Seat) bool
}

// Layout is where the pieces lie. Taken straight after the deal, it is the deal.
type Layout struct {
	Hands [][]string `json:"hands"`
	// Turned is the piece turned face up at the deal: an indicator, or a pile's first card.
	Turned string `json:"turned,omitempty"`
	// Stock is the face-down pieces, in the order that they will be drawn.
	Stock []string `json:"stock"`
}

// Standing is what one hand passes to the next. Its zero value starts a table.
type Standing struct {
	// Played counts this match's finished hands.
	Played int `json:"played"`
	// Starter leads the hand, unless it is Nobody or the rules let a tile decide.
	Starter Seat `json:"starter"`
	// Scores is each seat's running total; empty at the start of a match.
	Scores []int `json:"scores,omitempty"`
}

// The ways in which a hand ends.
const (
	EndingOut     = "out"
	EndingBlocked = "blocked"
	EndingVoid    = "void"
)

// Result is how a hand ended. Records hold it for good, so it has no wording and nothing that
// depends on which of several equal answers a search picks.
type Result struct {
	// Winners is the seats that won this hand; empty if nobody did.
	Winners []Seat `json:"winners"`
	// Ending is out, blocked or void.
	Ending string `json:"ending"`
	// Cause tells void hands apart: "stock" ran out, or "stalled" with nobody drawing.
	Cause string `json:"cause,omitempty"`
	// Hands is every seat's pieces.
	Hands [][]string `json:"hands"`
	// Pips is what each seat's dominoes add up to.
	Pips []int `json:"pips,omitempty"`
	// Points is what this hand added to each seat's running total.
	Points []int `json:"points,omitempty"`
	// Items itemises Points: a seat's items add up to its points.
	Items []ScoreItem `json:"items,omitempty"`
	// Scores is each seat's running total in the match.
	Scores []int `json:"scores,omitempty"`
	// TeamScores is each team's running total, in the order of the table's teams.
	TeamScores []int `json:"team_scores,omitempty"`
	// MatchWinners is set once the match has ended.
	MatchWinners []Seat `json:"match_winners,omitempty"`
	// Next is the standing for the next hand, or for a rematch if this match has ended.
	Next Standing `json:"-"`
}

// ScoreItem is one line of a hand's score.
type ScoreItem struct {
	Seat Seat `json:"seat"`
	// Reason is the key of a phrase without parameters, such as "score.unopened".
	Reason string `json:"reason"`
	Points int    `json:"points"`
}
