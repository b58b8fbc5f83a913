// Package cluster finds a table's door: in this node's memory, in the database, or across a link
// to the node that owns it. A server on SQLite is a cluster of one.
package cluster

import (
	"context"
	"crypto/rand"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"go.uber.org/zap"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/store"
	"teahouse/server/internal/table"
)

// Node is this process's part in the tea house.
type Node struct {
	services *table.Services
	self     store.Node
	started  time.Time
	// leaseEnds is counted from started. It is reckoned from before each renewal was sent, so it
	// never outlasts the lease that the other nodes see.
	leaseEnds atomic.Int64

	mu       sync.Mutex
	tables   map[string]*search
	draining bool
	running  sync.WaitGroup

	links       *links
	stopRenewal func()
}

// search is one look for a table, which everyone who wants it meanwhile shares. For a table in
// this node's memory it stays as the way to it.
type search struct {
	done  chan struct{}
	local *table.Table
	err   error
}

// Start joins the tea house. On a shared database it takes a lease, and listens for other nodes.
func Start(ctx context.Context, services *table.Services, listen, address string) (*Node, error) {
	n := &Node{
		services: services, self: store.Node{ID: uuid.NewString(), Secret: rand.Text()},
		started: time.Now(), tables: map[string]*search{},
	}
	if !services.Store.Shared() {
		return n, nil
	}
	var err error
	if n.links, n.self.Address, err = openLinks(n, listen, address); err != nil {
		return nil, err
	}
	if err := n.renew(ctx); err != nil {
		n.links.close()
		return nil, err
	}
	n.keepLease()
	return n, nil
}

// ID names this node in the database.
func (n *Node) ID() string { return n.self.ID }

// Tables counts the tables in this node's memory.
func (n *Node) Tables() int {
	n.mu.Lock()
	defer n.mu.Unlock()
	return len(n.tables)
}

var (
	noSuchTable = engine.Wording{Key: "table.unknown", Text: "there is no table {name}"}
	unreachable = engine.Wording{Key: "table.unreachable", Text: "that table cannot be reached just now; try again"}
)

// NoSuchTable is the refusal of a code.
func NoSuchTable(code string) error {
	return protocol.Refuse(protocol.CodeNoSuchTable, noSuchTable.With("name", engine.Quote(code)))
}

// Locate finds a table's door. It returns a *protocol.Error, or table.ErrMoved while the table is
// between owners.
func (n *Node) Locate(ctx context.Context, code string) (table.Door, error) {
	local, err := n.find(ctx, code)
	if owned, ok := errors.AsType[store.OwnedError](err); ok {
		return n.links.doorTo(ctx, owned.Owner, code)
	}
	if err != nil {
		return nil, err
	}
	return local, nil
}

func (n *Node) find(ctx context.Context, code string) (*table.Table, error) {
	n.mu.Lock()
	if n.draining || !n.leased() {
		n.mu.Unlock()
		return nil, table.ErrMoved
	}
	s := n.tables[code]
	if s == nil {
		s = &search{done: make(chan struct{})}
		n.tables[code] = s
		n.running.Go(func() { n.host(s, code) })
	}
	n.mu.Unlock()
	select {
	case <-s.done:
		return s.local, s.err
	case <-ctx.Done():
		return nil, table.ErrMoved
	}
}

// host loads a table and, if it is this node's, runs it on a goroutine of its own, whose stack
// has not been grown by the database.
func (n *Node) host(s *search, code string) {
	defer close(s.done)
	forget := func() {
		n.mu.Lock()
		defer n.mu.Unlock()
		delete(n.tables, code)
	}
	local, err := n.load(code)
	if s.err = err; err != nil {
		forget()
		return
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	if s.local = local; n.draining {
		local.Stop()
	}
	n.running.Go(func() { local.Run(forget) })
}

func (n *Node) load(code string) (*table.Table, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	var local *table.Table
	tenure, state, err := n.services.Store.Claim(ctx, n.self.ID, code)
	if err == nil {
		local, err = table.Load(ctx, n.services, tenure, state)
	}
	switch {
	case err == nil, errors.As(err, new(store.OwnedError)), errors.As(err, new(*protocol.Error)):
		return local, err
	case errors.Is(err, store.ErrNotFound):
		return nil, NoSuchTable(code)
	case errors.Is(err, store.ErrFenced), errors.Is(err, store.ErrUnknownOutcome):
		return nil, table.ErrMoved
	}
	n.services.Log.Error("a table cannot be loaded", zap.String("table", code), zap.Error(err))
	return nil, table.NotSaved()
}

// Persist repeats an attempt for as long as it finds its table between owners: a little longer
// than a dead node's lease lasts.
func (n *Node) Persist(ctx context.Context, attempt func() error) error {
	began := time.Now()
	for pause := time.Millisecond; ; pause = min(2*pause, n.services.Tuning.Lease/25) {
		err := attempt()
		if !errors.Is(err, table.ErrMoved) {
			return err
		}
		if time.Since(began) < 2*n.services.Tuning.Lease {
			select {
			case <-time.After(pause):
				continue
			case <-ctx.Done():
			}
		}
		return protocol.Refuse(protocol.CodeUnavailable, unreachable.With())
	}
}

// CallFor makes one call to a table on someone's behalf.
func (n *Node) CallFor(ctx context.Context, person table.Person, code string, call table.Call) error {
	return n.Persist(ctx, func() error {
		door, err := n.Locate(ctx, code)
		if err != nil {
			return err
		}
		proxy := &table.Proxy{For: person}
		defer door.Detach(proxy)
		return door.Do(proxy, call)
	})
}

// stopTables sends every table out of memory; their viewers look for them again.
func (n *Node) stopTables() {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, s := range n.tables {
		if s.local != nil {
			s.local.Stop()
		}
	}
}

// Drain lets each table finish the move in hand, and then frees them all for other nodes.
func (n *Node) Drain(ctx context.Context) error {
	n.mu.Lock()
	n.draining = true
	n.mu.Unlock()
	n.stopTables()
	n.running.Wait()
	if n.links == nil {
		return nil
	}
	n.stopRenewal()
	err := n.services.Store.Retire(ctx, n.self.ID)
	n.links.close()
	return err
}
