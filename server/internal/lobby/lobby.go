// Package lobby is how people find tables: making one, quick match, and the list of public ones.
// It works through the database alone, so it is the same on every node.
package lobby

import (
	"context"
	"errors"
	"time"

	"go.uber.org/zap"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/cluster"
	"teahouse/server/internal/store"
	"teahouse/server/internal/table"
	"teahouse/server/internal/text"
)

// overloadLag is the wait for a commit past which new tables would slow those in play.
const overloadLag = 500 * time.Millisecond

var houseFull = engine.Wording{Key: "house.full", Text: "the tea house has no room for another table just now"}

// Lobby makes and lists tables.
type Lobby struct {
	services  *table.Services
	node      *cluster.Node
	maxTables int
	feed
}

// New makes a lobby that refuses new tables while maxTables are in this node's memory.
func New(services *table.Services, node *cluster.Node, maxTables int) *Lobby {
	return &Lobby{services: services, node: node, maxTables: maxTables, feed: feed{store: services.Store, readers: map[Reader]uint64{}}}
}

// Create stores a new table with its host seated, and returns its code.
func (l *Lobby) Create(request *protocol.Create, host table.Person) (string, error) {
	draft, err := table.NewDraft(l.services, request, host, false)
	if err != nil {
		return "", err
	}
	for {
		if code, err := l.add(draft); !errors.Is(err, store.ErrTaken) {
			return code, err
		}
	}
}

// Quick returns the code of the table that waits for this kind of match, made now if none does.
// The database allows only one, so people who ask at the same moment meet.
func (l *Lobby) Quick(ctx context.Context, request *protocol.Quick, person table.Person) (string, error) {
	create := &protocol.Create{Game: request.Game, Rules: request.Rules, Settings: engine.Options{"public": true}}
	draft, err := table.NewDraft(l.services, create, person, true)
	if err != nil {
		return "", err
	}
	for {
		if code, err := l.services.Store.QuickTable(ctx, draft.QuickKey()); !errors.Is(err, store.ErrNotFound) {
			return code, err
		}
		if code, err := l.add(draft); !errors.Is(err, store.ErrTaken) {
			return code, err
		}
	}
}

func (l *Lobby) add(draft *table.Draft) (string, error) {
	if l.node.Tables() >= l.maxTables || l.services.Store.Stats().Lag > overloadLag {
		return "", protocol.Refuse(protocol.CodeRateLimited, houseFull.With())
	}
	code := text.NewCode()
	err := draft.Store(l.services.Store, l.node.ID(), code)
	if err != nil && !errors.Is(err, store.ErrTaken) {
		l.services.Log.Error("a new table cannot be stored", zap.Error(err))
		return "", table.NotSaved()
	}
	return code, err
}
