//go:build unix

package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"teahouse/internal/pgtest"
	"teahouse/protocol"
)

// fixture is a fresh database of either kind.
type fixture struct {
	*testing.T
	*Store
	target string
}

func newFixture(t *testing.T, target string) fixture {
	t.Helper()
	s, err := Open(t.Context(), target)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return fixture{t, s, target}
}

func sqliteFixture(t *testing.T) fixture {
	return newFixture(t, filepath.Join(t.TempDir(), "tea house #1.db"))
}

func (f fixture) ok(err error) {
	f.Helper()
	f.is(err, nil)
}

func (f fixture) is(err, want error) {
	f.Helper()
	if !errors.Is(err, want) {
		f.Fatalf("got error %v, want %v", err, want)
	}
}

func (f fixture) equal(what string, got, want any) {
	f.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		f.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func (f fixture) table(code string, members ...Member) Tenure {
	f.Helper()
	tenure, err := f.CreateTable("a", code, snapshotOf(code, Unlisted), members)
	f.ok(err)
	return tenure
}

func snapshotOf(code string, listed int) Snapshot {
	return Snapshot{State: []byte("state of " + code), Listing: []byte(code), Listed: listed, Keep: time.Hour}
}

func (f fixture) move(tenure Tenure, seq int64) error {
	return f.Commit(tenure, Change{Move: &Move{Seq: seq, Move: []byte(`{"kind":"draw"}`)}})
}

func (f fixture) seqs(code string) (seqs []int64) {
	f.Helper()
	moves, err := f.Moves(f.Context(), code)
	f.ok(err)
	for _, move := range moves {
		seqs = append(seqs, move.Seq)
	}
	return seqs
}

func (f fixture) lobby() string {
	f.Helper()
	listings, err := f.Lobby(f.Context(), 10)
	f.ok(err)
	return fmt.Sprintf("%s", listings)
}

var suite = map[string]func(fixture){
	"a token finds its player and is stored hashed": func(f fixture) {
		f.ok(f.AddPlayer(Player{ID: "p", Name: "شاد'); --"}, "the-token"))
		player, err := f.PlayerByToken(f.Context(), "the-token")
		f.ok(err)
		f.equal("player", player, Player{ID: "p", Name: "شاد'); --"})
		var stored string
		f.ok(f.one(f.Context(), `SELECT token_hash FROM players`, nil, &stored))
		_, err = f.PlayerByToken(f.Context(), stored)
		f.is(err, ErrNotFound)
		f.equal("the token is in its hash", strings.Contains(stored, "the-token"), false)
	},
	"a claim fences the owner before": func(f fixture) {
		old := f.table("T")
		f.ok(f.move(old, 1))
		tenure, state, err := f.Claim(f.Context(), "b", "T")
		f.ok(err)
		f.equal("state", string(state), "state of T")
		f.is(f.move(old, 2), ErrFenced)
		f.is(f.Commit(old, Change{Close: true}), ErrFenced)
		f.ok(f.Release(old))
		f.ok(f.move(tenure, 2))
		f.equal("moves", f.seqs("T"), []int{1, 2})
	},
	"a living node keeps its tables until it retires or its lease ends": func(f fixture) {
		a := Node{ID: "a", Address: "127.0.0.1:1", Secret: "s"}
		f.ok(f.Renew(f.Context(), a, time.Hour))
		f.table("T")
		f.table("U")
		_, _, err := f.Claim(f.Context(), "b", "T")
		f.is(err, OwnedError{a})
		f.ok(f.Renew(f.Context(), a, -time.Second))
		_, _, err = f.Claim(f.Context(), "b", "T")
		f.ok(err)
		f.ok(f.Renew(f.Context(), a, time.Hour))
		f.ok(f.Retire(f.Context(), "a"))
		_, _, err = f.Claim(f.Context(), "b", "U")
		f.ok(err)
	},
	"a failed or fenced write is undone whole, and spares its batch": func(f fixture) {
		good, twice, fenced := f.table("A"), f.table("B"), Tenure{"A", 99}
		f.ok(f.Commit(twice, Change{Hand: &Hand{Replay: "r", Number: 1}}))
		held, release := make(chan struct{}), make(chan struct{})
		var writers sync.WaitGroup
		writers.Go(func() { _ = f.journal.submit(func(*session) error { close(held); <-release; return nil }) })
		<-held
		errs := make([]error, 3)
		for i, write := range []func() error{
			func() error { return f.move(good, 1) },
			func() error { return f.Commit(twice, Change{Move: &Move{Seq: 1}, Hand: &Hand{Replay: "r", Number: 1}}) },
			func() error { return f.move(fenced, 2) },
		} {
			writers.Go(func() { errs[i] = write() })
			for len(f.journal.queue) <= i {
				time.Sleep(time.Millisecond)
			}
		}
		before := f.Stats().Commits
		close(release)
		writers.Wait()
		f.ok(errs[0])
		f.equal("the second record of one hand failed", errs[1] != nil, true)
		f.is(errs[2], ErrFenced)
		f.equal("moves", [][]int64{f.seqs("A"), f.seqs("B")}, "[[1] []]")
		f.equal("batches, with the one that was held", f.Stats().Commits-before, 2)
	},
	"a seq is written once": func(f fixture) {
		tenure := f.table("T")
		f.ok(f.move(tenure, 1))
		f.equal("refused", f.move(tenure, 1) != nil, true)
	},
	"a closed table keeps its code and its records": func(f fixture) {
		f.ok(f.AddPlayer(Player{ID: "p"}, "t"))
		tenure := f.table("T", Member{"p", true})
		f.ok(f.Commit(tenure, Change{Hand: &Hand{Replay: "r", Number: 1, Record: []byte("the record")}, Close: true}))
		_, _, err := f.Claim(f.Context(), "a", "T")
		f.is(err, ErrNotFound)
		_, err = f.CreateTable("a", "T", Snapshot{}, nil)
		f.is(err, ErrTaken)
		record, err := f.Record(f.Context(), "T", 1)
		f.ok(err)
		f.equal("record", string(record), "the record")
		memberships, _ := f.Memberships(f.Context(), "p")
		f.equal("memberships", len(memberships), 0)
	},
	"one table waits for each kind of quick match": func(f fixture) {
		waiting := snapshotOf("T", ListedOpen)
		waiting.Quick = "okey"
		tenure, err := f.CreateTable("a", "T", waiting, nil)
		f.ok(err)
		_, err = f.CreateTable("a", "U", waiting, nil)
		f.is(err, ErrTaken)
		f.ok(f.Commit(tenure, Change{Snapshot: new(snapshotOf("T", ListedFull))}))
		_, err = f.CreateTable("a", "U", waiting, nil)
		f.ok(err)
		f.ok(f.Commit(tenure, Change{Snapshot: &waiting}))
		code, _ := f.QuickTable(f.Context(), "okey")
		f.equal("quick table", code, "U")
	},
	"the lobby lists free seats first, and no dead node's tables but standing ones": func(f fixture) {
		standing := snapshotOf("S", ListedFull)
		standing.Standing = true
		for code, snapshot := range map[string]Snapshot{"S": standing, "O": snapshotOf("O", ListedOpen), "P": snapshotOf("P", Unlisted)} {
			_, err := f.CreateTable("a", code, snapshot, nil)
			f.ok(err)
		}
		f.ok(f.UnlistOrphans(f.Context(), "a"))
		f.equal("lobby", f.lobby(), "[O S]")
		f.ok(f.UnlistOrphans(f.Context(), "b"))
		f.equal("lobby", f.lobby(), "[S]")
	},
	"a streak counts only the hand begun last": func(f fixture) {
		f.ok(f.AddPlayer(Player{ID: "p"}, "t"))
		tenure := f.table("T")
		for _, step := range []struct {
			hand       string
			step       StreakStep
			wins, best int
		}{
			{"1", StreakBegin, 0, 0}, {"1", StreakWin, 1, 1}, {"2", StreakBegin, 1, 1}, {"2", StreakWin, 2, 2},
			{"3", StreakBegin, 2, 2}, {"3", StreakHold, 2, 2}, {"4", StreakBegin, 2, 2}, {"5", StreakBegin, 0, 2},
			{"4", StreakWin, 0, 2}, {"5", StreakWin, 1, 2}, {"6", StreakBegin, 1, 2}, {"6", StreakBreak, 0, 2}, {"6", StreakWin, 0, 2},
		} {
			f.ok(f.Commit(tenure, Change{Streak: &StreakChange{"p", "classic", step.hand, step.step}}))
			runs, _ := f.Streaks(f.Context(), "p")
			f.equal(fmt.Sprint("after ", step), runs, []protocol.Streak{{Level: "classic", Current: step.wins, Best: step.best}})
		}
	},
	"things expire by running time alone": func(f fixture) {
		f.ok(f.AddPlayer(Player{ID: "p"}, "t"))
		f.ok(f.AddPlayer(Player{ID: "banned"}, "u"))
		f.ok(f.SetBanned("banned", true))
		// The hand ended in 1970, as it would seem after a jump of the clock.
		result := Result{Player: "p", PastHand: protocol.PastHand{EndedAt: 1}}
		f.ok(f.Commit(f.table("T", Member{"p", true}), Change{Hand: &Hand{Replay: "r", Number: 1, Results: []Result{result}}}))
		for _, stage := range []struct {
			ran  time.Duration
			node string
			left string
		}{
			{0, "b", "[1 1 1 2]"}, {61 * time.Minute, "a", "[1 1 1 2]"}, {0, "b", "[0 1 1 2]"},
			{time.Hour, "b", "[0 0 0 2]"}, {time.Hour, "b", "[0 0 0 1]"},
		} {
			f.ok(f.Grow(f.Context(), stage.ran))
			f.ok(f.Sweep(f.Context(), stage.node, 2*time.Hour, 3*time.Hour))
			var left []int
			for _, rows := range []string{"tables WHERE state IS NOT NULL", "hands", "results", "players"} {
				counts, err := list(f.Context(), f.Store, only[int], "SELECT count(*) FROM "+rows)
				f.ok(err)
				left = slices.Concat(left, counts)
			}
			f.equal("tables, hands, results and players", left, stage.left)
		}
	},
	"a newer schema is refused": func(f fixture) {
		_, err := f.db.Exec(`INSERT INTO schema_version (version_id, is_applied) VALUES (999, true)`)
		f.ok(err)
		f.ok(f.Close())
		_, err = Open(f.Context(), f.target)
		f.is(err, ErrNewer)
	},
}

func TestSQLite(t *testing.T) {
	for name, test := range suite {
		t.Run(name, func(t *testing.T) { test(sqliteFixture(t)) })
	}
}

func TestPostgres(t *testing.T) {
	postgres := pgtest.Start(t)
	for name, test := range suite {
		t.Run(name, func(t *testing.T) { test(newFixture(t, postgres.NewDatabase(t))) })
	}
	t.Run("a claim waits for the old owner's open move, and reads it", func(t *testing.T) {
		old := newFixture(t, postgres.NewDatabase(t))
		heir := newFixture(t, old.target)
		tenure := old.table("T")
		written, moved := make(chan struct{}), make(chan error)
		go func() {
			moved <- old.journal.submit(func(tx *session) error {
				old.fence(tx, tenure, &Move{Seq: 1})
				close(written)
				for waiting := 0; waiting == 0 && tx.err == nil; {
					tx.scan(`SELECT count(*) FROM pg_locks WHERE NOT granted`, nil, &waiting)
				}
				return nil
			})
		}()
		<-written
		_, _, err := heir.Claim(t.Context(), "b", "T")
		heir.ok(err)
		heir.equal("moves", heir.seqs("T"), []int{1})
		old.ok(<-moved)
	})
	t.Run("writes go on after a restart", func(t *testing.T) {
		f := newFixture(t, postgres.NewDatabase(t))
		tenure := f.table("T")
		postgres.Crash(t)
		f.equal("a move failed meanwhile", f.move(tenure, 1) != nil, true)
		postgres.Resume(t)
		f.ok(f.move(tenure, 1))
	})
}
