package table

import (
	"slices"
	"time"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/store"
)

// How long a table that nobody comes back to is kept.
const (
	keepTable         = 90 * 24 * time.Hour
	keepFinishedTable = 2 * 24 * time.Hour
	keepStandingTable = 365 * 24 * time.Hour
)

// saved is a table as the journal holds it, apart from the moves of its latest hand. Every later
// version must read this JSON: add fields, and never rename one.
type saved struct {
	Setup    engine.Setup      `json:"setup"`
	Name     string            `json:"name,omitempty"`
	Settings protocol.Settings `json:"settings"`
	Quick    bool              `json:"quick,omitempty"`
	Locked   bool              `json:"locked,omitempty"`
	Paused   bool              `json:"paused,omitempty"`

	Seats []*occupant `json:"seats"`
	Host  engine.Seat `json:"host"`
	// Regulars have sat at this standing table; Barred were removed by a host.
	Regulars []string `json:"regulars,omitempty"`
	Barred   []string `json:"barred,omitempty"`

	// Hand is the number of the latest deal, and Seq the table's seq before that hand's moves.
	Hand int   `json:"hand"`
	Seq  int64 `json:"seq"`
	Deal *deal `json:"deal,omitempty"`
	// Secret is for the next deal.
	Secret engine.Secret       `json:"secret"`
	Sheet  []protocol.SheetRow `json:"sheet,omitempty"`
}

// occupant is a person, who has a Player, or a bot, which has a level.
type occupant struct {
	Player string `json:"player,omitempty"`
	Name   string `json:"name"`
	Bot    string `json:"bot,omitempty"`

	Entropy  string        `json:"entropy,omitempty"`
	Ready    bool          `json:"ready,omitempty"`
	Away     bool          `json:"away,omitempty"`
	Timeouts int           `json:"timeouts,omitempty"`
	Votes    []engine.Seat `json:"votes,omitempty"`
	Claim    *claim        `json:"claim,omitempty"`
	// Former is who had this seat before a claim, the first first. Each can take it back.
	Former []string `json:"former,omitempty"`
}

type claim struct {
	Player  string `json:"player"`
	Name    string `json:"name"`
	Granted bool   `json:"granted,omitempty"`
}

// deal is what the latest hand was dealt from, and to whom.
type deal struct {
	Secret   engine.Secret   `json:"secret"`
	Entropy  []string        `json:"entropy"`
	Standing engine.Standing `json:"standing"`
	Replay   string          `json:"replay"`
	// Players and Bots hold, for each seat, its person or its bot's level.
	Players []string `json:"players"`
	Bots    []string `json:"bots"`
	Hinted  bool     `json:"hinted,omitempty"`
}

func (o *occupant) isPerson() bool { return o != nil && o.Player != "" }

func (s *saved) standing() bool { return s.Name != "" }

func (s *saved) hasRoom() bool { return s.Deal == nil && !s.Locked && slices.Contains(s.Seats, nil) }

func (s *saved) quickKey() string {
	if !s.Quick || !s.hasRoom() {
		return ""
	}
	return s.Setup.Game + "/" + s.Setup.Rules
}

// prominence keeps a table that nobody is at out of the lobby, unless it is a standing one.
func (s *saved) prominence(attended bool) int {
	switch {
	case !s.Settings.Public || (!attended && !s.standing()):
		return store.Unlisted
	case attended && s.hasRoom():
		return store.ListedOpen
	}
	return store.ListedFull
}

func (s *saved) snapshot(code string, attended bool) store.Snapshot {
	listing := protocol.Listing{
		Table: code, Name: s.Name, Game: s.Setup.Game, Rules: s.Setup.Rules, Options: s.Setup.Options,
		Phase: protocol.PhaseWaiting, Seats: make([]*protocol.Occupant, len(s.Seats)), Public: s.Settings.Public,
	}
	if s.Deal != nil {
		listing.Phase = protocol.PhasePlaying
	}
	for seat, o := range s.Seats {
		if o != nil {
			listing.Seats[seat] = &protocol.Occupant{Name: o.Name, Bot: o.Bot}
		}
	}
	snapshot := store.Snapshot{
		State: Encode(s), Listing: Encode(listing), Listed: s.prominence(attended),
		Standing: s.standing(), Quick: s.quickKey(), Keep: keepTable,
	}
	if s.standing() {
		snapshot.Keep = keepStandingTable
	}
	return snapshot
}

// members lists everyone whom the table knows, the seated first.
func (s *saved) members() []store.Member {
	members := []store.Member{}
	add := func(seated bool, players ...string) {
		for _, player := range players {
			if !slices.ContainsFunc(members, func(m store.Member) bool { return m.Player == player }) {
				members = append(members, store.Member{Player: player, Seated: seated})
			}
		}
	}
	for _, o := range s.people {
		add(true, o.Player)
	}
	for _, o := range s.people {
		add(false, o.Former...)
		if o.Claim != nil {
			add(false, o.Claim.Player)
		}
	}
	add(false, s.Regulars...)
	return members
}
