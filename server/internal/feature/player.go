package feature

import (
	"context"
	"time"

	"github.com/google/uuid"

	"teahouse/protocol"
	"teahouse/server/internal/store"
)

// Player is who is on a socket. It travels between nodes as JSON, so it only ever gains fields.
type Player struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Regular bool   `json:"regular,omitempty"`
	Staff   bool   `json:"staff,omitempty"`
	// Applicant is set for someone with a card who is yet to be approved as a regular.
	Applicant bool `json:"applicant,omitempty"`
	// MutedUntil is when they may chat again, in Unix milliseconds.
	MutedUntil int64 `json:"muted_until,omitempty"`
	// Program is set on a socket that has said that it is an outside bot.
	Program bool `json:"program,omitempty"`
	// Owner is set, and no ID, for a request that came with the owner's secret.
	Owner bool `json:"-"`
}

// Role is who may make a request. Each includes those after it.
type Role int

// The roles.
const (
	Stranger Role = iota - 1
	Guest
	Regular
	Staff
	Owner
)

// Role is the highest that the player has.
func (p Player) Role() Role {
	switch {
	case p.Owner:
		return Owner
	case p.ID == "":
		return Stranger
	case p.Staff:
		return Staff
	case p.Regular:
		return Regular
	}
	return Guest
}

// Players is what the player feature offers the others. They may also join the players table for
// id, name, regular, staff and banned.
type Players interface {
	// Find returns store.ErrNotFound for someone who is unknown or forgotten.
	Find(ctx context.Context, id string) (Player, error)
	// RegularNamed finds the regular whose name looks like this one, or returns store.ErrNotFound.
	RegularNamed(ctx context.Context, name string) (Player, error)
	// ByToken refuses a token that is unknown or banned.
	ByToken(ctx context.Context, token string) (Player, error)
	// Ban shuts a player out, or lets them back.
	Ban(ctx context.Context, id string, banned bool) error
}

// PlayerID tidies an id that a client has sent. What is no id comes out empty, which names nobody.
func PlayerID(typed string) string {
	if id, err := uuid.Parse(typed); err == nil {
		return id.String()
	}
	return ""
}

// HoldPlayer reports whether a player exists and is not banned, and keeps that so until the write
// has committed. A write that names a player checks this, or it could outrun their forget.
func HoldPlayer(tx *store.Tx, id string) bool {
	return tx.Holds(`SELECT id FROM players WHERE id = $1 AND banned = 0`, id)
}

// HouseSettings is what the owner has set.
type HouseSettings interface {
	Current() protocol.House
	// Zone is where the house's days and months begin.
	Zone() *time.Location
	// Set replaces the settings, and tells everyone.
	Set(context.Context, protocol.House) error
	// Admits reports whether a newcomer who gives this key, or none, may come in.
	Admits(ctx context.Context, key string) (bool, error)
}

// Machine is what only the program around the server knows.
type Machine interface {
	// Describe fills in the version, the address and the automatic backups.
	Describe(*protocol.OwnerStatus)
	AcknowledgeAddress()
}
