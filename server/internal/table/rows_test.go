//go:build unix

package table

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"go.uber.org/zap"

	"teahouse/engine"
	"teahouse/internal/pgtest"
	"teahouse/server/internal/cluster"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/store"
	"teahouse/server/internal/table/seating"
	"teahouse/server/internal/tuning"
)

// node is one server's rows, with no table in memory.
type node struct {
	*testing.T
	*tables
	target string
}

func openNode(t *testing.T, target string) node {
	db, err := store.Schema{migrations}.Open(t.Context(), target)
	node{T: t}.ok(err)
	t.Cleanup(func() { _ = db.Close() })
	return node{T: t, target: target}.start(db)
}

func (n node) start(db *store.Store) node {
	services := &feature.Services{Store: db, Log: zap.NewNop(), Tuning: tuning.Standard()}
	services.Tuning.Lease = time.Hour
	started, err := cluster.Start(n.Context(), services, nil)
	n.ok(err)
	n.Cleanup(func() { _ = started.Drain(n.Context()) })
	n.tables = &tables{Registry: feature.NewRegistry(services), node: started, moveLog: newMoveLog(db)}
	return n
}

// heir is another node, in whose eyes this one's lease has run out.
func (n node) heir() node {
	n.ok(n.Store.Exec(`UPDATE nodes SET lease_until = 0`))
	return n.start(n.Store)
}

func (n node) ok(err error) {
	n.Helper()
	n.is(err, nil)
}

func (n node) is(err, want error) {
	n.Helper()
	if !errors.Is(err, want) {
		n.Fatalf("got error %v, want %v", err, want)
	}
}

func (n node) equal(what string, got, want any) {
	n.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		n.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func empty(policy seating.Policy) *saved {
	return &saved{Setup: engine.Setup{Game: "okey"}, State: seating.NewState(2, policy)}
}

func (n node) table(code string, policy seating.Policy) cluster.Tenure {
	n.Helper()
	n.ok(n.insert(code, empty(policy)))
	return cluster.Tenure{Code: code, Epoch: 1}
}

func (n node) move(tenure cluster.Tenure, seq int64) error {
	return n.write(tenure, change{move: &storedMove{seq: seq, move: []byte(`{"kind":"draw"}`)}})
}

func (n node) seqs(code string) (seqs []int64) {
	n.Helper()
	moves, err := n.moves(n.Context(), code)
	n.ok(err)
	for _, move := range moves {
		seqs = append(seqs, move.seq)
	}
	return seqs
}

func (n node) lobby() string {
	n.Helper()
	listings, err := n.Listed(n.Context(), 10)
	n.ok(err)
	return fmt.Sprintf("%s", listings)
}

var suite = map[string]func(node){
	"a new owner fences the one before": func(n node) {
		old := n.table("T", seating.Policy{})
		n.ok(n.move(old, 1))
		tenure, state, err := n.heir().node.Acquire(n.Context(), "T")
		n.ok(err)
		n.equal("state", state, feature.Encode(empty(seating.Policy{})))
		n.is(n.move(old, 2), cluster.ErrFenced)
		n.is(n.write(old, change{close: true}), cluster.ErrFenced)
		n.ok(old.Release(n.Store))
		n.ok(n.move(tenure, 2))
		n.equal("a seq written twice is refused", n.move(tenure, 2) != nil, true)
		n.equal("moves", n.seqs("T"), []int{1, 2})
	},
	"a closed table keeps its code": func(n node) {
		tenure := n.table("T", seating.Policy{})
		n.ok(n.write(tenure, change{members: []seating.Member{{Player: "p", Seated: true}}}))
		n.ok(n.write(tenure, change{close: true}))
		_, _, err := n.node.Acquire(n.Context(), "T")
		n.is(err, store.ErrNotFound)
		n.is(n.insert("T", empty(seating.Policy{})), errTaken)
		n.is(n.Store.One(n.Context(), `SELECT code FROM members`, nil, new(string)), store.ErrNotFound)
	},
	"one table waits for each kind of quick match": func(n node) {
		quick := seating.Policy{Matched: true}
		tenure := n.table("T", quick)
		n.is(n.insert("U", empty(quick)), errTaken)
		n.ok(n.write(tenure, change{row: &row{}}))
		n.table("U", quick)
		key := n.quickKey(empty(quick))
		n.ok(n.write(tenure, change{row: &row{quick: key}}))
		code, err := n.findOrAdd(n.Context(), nil, `SELECT code FROM tables WHERE quick = $1`, key)
		n.ok(err)
		n.equal("quick table", code, "U")
	},
	"the lobby lists free seats first, and no dead node's tables but lasting ones": func(n node) {
		for code, listed := range map[string]prominence{"1": listedFull, "2": listedOpen, "3": unlisted} {
			n.ok(n.write(n.table(code, seating.Policy{Lasting: code == "1"}), change{row: &row{listing: []byte(code), listed: listed}}))
		}
		n.ok(n.unlistOrphans(n.Context()))
		n.equal("lobby", n.lobby(), "[2 1]")
		n.ok(n.heir().unlistOrphans(n.Context()))
		n.equal("lobby", n.lobby(), "[1]")
	},
}

func TestRowsOnSQLite(t *testing.T) {
	for name, test := range suite {
		t.Run(name, func(t *testing.T) { test(sqliteNode(t)) })
	}
}

func TestRowsOnPostgres(t *testing.T) {
	postgres := pgtest.Start(t)
	for name, test := range suite {
		t.Run(name, func(t *testing.T) { test(openNode(t, postgres.NewDatabase(t))) })
	}
	t.Run("a living node keeps its tables until it retires", func(t *testing.T) {
		owner := openNode(t, postgres.NewDatabase(t))
		other := openNode(t, owner.target)
		owner.table("T", seating.Policy{})
		_, _, err := other.node.Acquire(t.Context(), "T")
		other.equal("the refusal", err, "node "+owner.node.ID()+" owns the table")
		owner.ok(owner.node.Drain(t.Context()))
		_, _, err = other.node.Acquire(t.Context(), "T")
		other.ok(err)
	})
	t.Run("a new owner waits for the old one's open move, and reads it", func(t *testing.T) {
		old := openNode(t, postgres.NewDatabase(t))
		tenure := old.table("T", seating.Policy{})
		heir := openNode(t, old.target).heir()
		written, moved := make(chan struct{}), make(chan error)
		go func() {
			moved <- old.Store.Write(func(tx *store.Tx) error {
				fence(tx, tenure, &storedMove{seq: 1})
				close(written)
				for waiting := 0; waiting == 0 && tx.Scan(`SELECT count(*) FROM pg_locks WHERE NOT granted`, nil, &waiting); {
					continue
				}
				return nil
			})
		}()
		<-written
		_, _, err := heir.node.Acquire(t.Context(), "T")
		heir.ok(err)
		heir.equal("moves", heir.seqs("T"), []int{1})
		old.ok(<-moved)
	})
}
