package feature

import (
	"context"
	"encoding/json"

	"teahouse/engine"
	"teahouse/protocol"
)

// Tables is what the table feature offers the others, from any node.
type Tables interface {
	// Listed is the listings of up to limit public tables, those with a free seat first.
	Listed(ctx context.Context, limit int) ([]json.RawMessage, error)
	// Listing returns store.ErrNotFound for a table that is unknown or closed.
	Listing(ctx context.Context, code string) (protocol.Listing, error)
	// Heard is the kept chat of a table, even a closed one, as far as a player could read it. The oldest is first.
	Heard(ctx context.Context, player, code string) ([]protocol.Chat, error)

	// Make returns the code of the table with this purpose, made now if there has never been one.
	Make(context.Context, TableSpec) (code string, err error)
	// CheckSettings refuses settings that no table may have.
	CheckSettings(engine.Options) error
	// Made lists the tables whose purpose begins with a prefix.
	Made(ctx context.Context, prefix string) ([]MadeTable, error)
	// Order tells a table that the house has made to do something. Telling it twice is harmless.
	Order(ctx context.Context, code string, order TableOrder) error
	// Close ends any table for good. Its records stay.
	Close(ctx context.Context, code string) error
}

// TableSpec is a table that the house makes. It has no host, no hints and no rematch, deals once
// everyone has come, and keeps a seat for someone who leaves.
type TableSpec struct {
	// Purpose is unique, such as "tournament/K7M2QX/2/5", and comes back in the match's outcome.
	Purpose string
	Name    string
	Setup   engine.Setup
	// Settings is as in create.
	Settings engine.Options
	Seats    []Reservation
	Ending
}

// Reservation is whom a seat is for: a player, a name that is yet to be given one, or a bot.
type Reservation struct {
	Player string `json:"player,omitempty"`
	Name   string `json:"name,omitempty"`
	Bot    string `json:"bot,omitempty"`
}

// Ending is how the house changes when a match ends.
type Ending struct {
	// LastHand makes the hand in play the last. No stored time does, since it would pass while the house is off.
	LastHand bool `json:"last_hand,omitempty"`
	// LastHandAt is when that is expected, in Unix milliseconds, for people to see.
	LastHandAt int64 `json:"last_hand_at,omitempty"`
	// ClearPlaces, if set, plays on until that many sides are ahead of all the rest.
	ClearPlaces int `json:"clear_places,omitempty"`
}

// MadeTable is how a table that the house made stands.
type MadeTable struct {
	Purpose, Code string
	// Listing is nil once the table has closed. Its seats are those of the people who have come.
	Listing *protocol.Listing
	// Reserved is whom each seat is for, while the table is open. A bot's seat is for nobody.
	Reserved []Reservation
	Ending   Ending
}

// TableOrder does whichever of its parts are set.
type TableOrder struct {
	// Reserve makes seats someone else's.
	Reserve map[engine.Seat]Reservation `json:"reserve,omitempty"`
	Ending  *Ending                     `json:"ending,omitempty"`
	// Start deals the first hand now, with bots for those who have not come.
	Start bool `json:"start,omitempty"`
}

// Hand is a hand at a table.
type Hand struct {
	Table  string
	Number int
	// Replay is the hand's id.
	Replay string
	Setup  engine.Setup
	Rules  *engine.RuleSet
	// Players and Bots hold, for each seat at the deal, its person or its bot's level.
	Players, Bots []string
	Hinted        bool
}

// HandEvent is something that happens to a hand.
type HandEvent struct {
	Kind HandEventKind
	*Hand
	// Ended is set for HandEnded.
	Ended *EndedHand
}

// HandEventKind tells HandEvents apart.
type HandEventKind int

// The kinds of HandEvent.
const (
	HandDealt HandEventKind = iota
	// HandGivenUp is a person's leaving in mid-hand, or a bot's moving for them. It may come twice.
	HandGivenUp
	HandEnded
	// HandCalledOff is the house's closing the table in mid-hand.
	HandCalledOff
)

// EndedHand is what a finished hand leaves behind.
type EndedHand struct {
	// Record is the JSON of its engine.Record.
	Record []byte
	// StoodIn is the places, among the record's moves, of those that a bot made for a person.
	StoodIn []int
	// Results is won, lost or drawn for each seat's person; empty where the hand was nobody's.
	Results []string
	// EndedAt is in Unix milliseconds.
	EndedAt int64
}
