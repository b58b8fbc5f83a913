// Package feature is what the server's features share, and how each joins the server. A feature
// imports this package and never another feature.
package feature

import (
	"context"
	"encoding/json"
	"io/fs"
	"net/http"
	"time"

	"go.uber.org/zap"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/feed"
	"teahouse/server/internal/outcome"
	"teahouse/server/internal/stats"
	"teahouse/server/internal/store"
	"teahouse/server/internal/think"
	"teahouse/server/internal/tuning"
)

// Feature is one part of the tea house.
type Feature struct {
	// Migrations holds its migrations/*.sql, if it has tables of its own. Backups need nothing more.
	Migrations fs.FS
	// Register adds its requests, routes, chores and hooks. It runs once, before the server serves.
	Register func(context.Context, *Registry) error
	// Restore, if set, mends a backup's house before it takes another's place.
	Restore func(context.Context, Restoration) error
}

// Restoration is a backup's house on its way in, and the one that it replaces.
type Restoration struct {
	Restored *store.Store
	// Replaced can only be read. It is nil if there is none, or it is damaged.
	Replaced *store.Store
	// SameHouse is set if the two have one id, or a player in common.
	SameHouse bool
}

// Services is what all of a node's features use.
type Services struct {
	Config    Config
	Catalogue engine.Catalogue
	Store     *store.Store
	Pool      *think.Pool
	Stats     *stats.Stats
	Log       *zap.Logger
	Tuning    tuning.Tuning
	Feed      *feed.Feed
	Outcomes  *outcome.Outcomes
	Sockets   Sockets

	// Features offer each other these. They are set as each registers, so use them only afterwards.
	Players   Players
	Tables    Tables
	House     HouseSettings
	Pads      Pads
	Scorebook Scorebook
	// OwnerTicket makes a ticket for a link to the owner's page.
	OwnerTicket func() (string, error)
}

// Config is the server's configuration, as far as features need it.
type Config struct {
	BotDelay  time.Duration
	MaxTables int
	KeepHands time.Duration
	// Limited is false if the rates and counts are lifted.
	Limited   bool
	HouseKey  string
	PublicURL func() string
	// NetworkLost reports whether the machine has left the network that its guests are on.
	NetworkLost func() bool
	// Address is whom an HTTP request came from, for limits.
	Address                 func(*http.Request) string
	NodeListen, NodeAddress string
	OwnerSecret             string
	Machine                 Machine
	// Backup writes the house to a new file.
	Backup func(ctx context.Context, file string) error
	// Restore puts the house back to a backup, and opens it afresh: the caller's own Registry has stopped by then.
	Restore func(ctx context.Context, file string) (protocol.OwnerStatus, error)
	// Reopen begins to open the house afresh, once another node has restored it.
	Reopen func()
}

// Encode writes a value that always can be written as JSON, such as one of the protocol's messages.
func Encode(value any) []byte {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic("a message cannot be written as JSON: " + err.Error())
	}
	return encoded
}
