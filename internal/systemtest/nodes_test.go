//go:build unix

package systemtest

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"

	client "teahouse/clients/go"
	"teahouse/engine"
	"teahouse/internal/pgtest"
	"teahouse/internal/serveproc"
	"teahouse/protocol"
)

const nodeTables = 3

// Each case has a database of its own on one Postgres. They mostly wait for leases, so they all
// run at once, whatever the number of cores.
func TestNodes(t *testing.T) {
	t.Parallel()
	postgres := pgtest.Start(t)
	var running sync.WaitGroup
	for name, test := range map[string]func(*testing.T, string){
		"AreOneHouse":              nodesAreOneHouse,
		"MigrateAtOnce":            nodesMigrateAtOnce,
		"TakeOverFromAKilledOne":   takeOverFromAKilledNode,
		"TakeOverFromAStoppedOne":  takeOverFromAStoppedNode,
		"FenceAFrozenOneThatWakes": fenceAFrozenNode,
		"OutlastACutLink":          outlastACutLink,
		"RefuseStrangersOnTheLink": refuseStrangersOnTheLink,
	} {
		database := postgres.NewDatabase(t)
		running.Go(func() { t.Run(name, func(t *testing.T) { test(t, database) }) })
	}
	running.Wait()
}

func nodesAreOneHouse(t *testing.T, database string) {
	first, second := serve(t, database), serve(t, database)
	shad, azad := connect(t, first, client.Options{Name: "Shad"}), connect(t, second, client.Options{Name: "Azad"})

	ask[protocol.Lobby](t, azad, protocol.AskLobby{Follow: true})
	at := ask[protocol.At](t, shad, protocol.Create{Game: "okey", Settings: engine.Options{"public": true}})
	await(t, azad, protocol.TypeLobby, func(lobby protocol.Lobby) bool {
		return slices.ContainsFunc(lobby.Tables, func(listing protocol.Listing) bool { return listing.Table == at.Table })
	})

	ask[protocol.State](t, azad, protocol.Join{At: at})
	ask[protocol.OK](t, azad, protocol.Say{At: at, Text: "چۆنی"})
	await(t, shad, protocol.TypeChat, func(chat protocol.Chat) bool { return chat.Name == "Azad" && chat.Text == "چۆنی" })
	ask[protocol.OK](t, shad, protocol.Say{At: at, Text: "باشم"})
	await(t, azad, protocol.TypeChat, func(chat protocol.Chat) bool { return chat.Name == "Shad" && chat.Text == "باشم" })

	elsewhere := connect(t, second, client.Options{Token: shad.Welcome().Token}).Welcome()
	if elsewhere.Player != shad.Welcome().Player || !slices.Equal(elsewhere.Tables, []string{at.Table}) {
		t.Errorf("on the other node, Shad is %s at %v", elsewhere.Player, elsewhere.Tables)
	}

	quick := protocol.Quick{Game: "dominoes"}
	waiting, matched := ask[protocol.At](t, shad, quick), ask[protocol.At](t, azad, quick)
	if waiting != matched {
		t.Errorf("quick match seated the two nodes' players apart, at %s and %s", waiting.Table, matched.Table)
	}

	people := gather(t, nodeTables, first, second)
	people.finish(second)
	path := "/records/" + people.tables[0].at.Table + "/1"
	_, fromFirst := get(t, first, path)
	if _, fromSecond := get(t, second, path); !bytes.Equal(fromFirst, fromSecond) {
		t.Error("the nodes serve different records of one hand")
	}
	if r := runLoad(t, "--url", first.Address, "--url", second.Address, "--tables", "2", "--duration", "300ms"); r.Moves != 30 {
		t.Errorf("load over both nodes: %+v", r)
	}
}

func nodesMigrateAtOnce(t *testing.T, database string) {
	nodes := []*serveproc.Process{prepare(t, database), prepare(t, database), prepare(t, database)}
	started := make(chan error)
	for _, node := range nodes {
		go func() { started <- node.Start(t.Context()) }()
	}
	must(t, errors.Join(<-started, <-started, <-started))
	gather(t, 1, nodes...).finish(nodes[1])
}

func takeOverFromAKilledNode(t *testing.T, database string) {
	owner, heir := serve(t, database), serve(t, database)
	people := gather(t, nodeTables, owner, heir)
	people.awaitMoves()
	owner.Kill()
	t.Logf("every table had moved again %v after the kill", people.awaitMoves())
	people.finish(heir)
}

// A rolling upgrade: each node in turn is stopped and started again.
func takeOverFromAStoppedNode(t *testing.T, database string) {
	nodes := []*serveproc.Process{serve(t, database), serve(t, database)}
	people := gather(t, nodeTables, nodes...)
	for _, node := range nodes {
		people.awaitMoves()
		start := time.Now()
		must(t, node.Stop())
		ended := time.Since(start).Round(time.Millisecond)
		t.Logf("every table had moved again %v after SIGTERM; the node had ended after %v", ended+people.awaitMoves(), ended)
		must(t, node.Start(t.Context()))
	}
	people.finish(nodes[1])
}

// The frozen node wakes to moves that were sent to it before and during its sleep.
func fenceAFrozenNode(t *testing.T, database string) {
	owner, heir := serve(t, database), serve(t, database)
	people := gather(t, nodeTables, owner)
	people.awaitMoves()
	must(t, owner.Signal(syscall.SIGSTOP))
	start := time.Now()
	people.addDevices(heir)
	people.awaitMoves()
	t.Logf("every table had moved again %v after the freeze", time.Since(start).Round(time.Millisecond))
	people.awaitMoves()
	must(t, owner.Signal(syscall.SIGCONT))
	awaitReadiness(t, owner, http.StatusOK)
	people.awaitMoves()
	gather(t, 1, owner, heir).finish(owner)
	people.finish(owner)
}

func TestNodesOutlastAPostgresRestart(t *testing.T) {
	t.Parallel()
	postgres := pgtest.Start(t)
	database := postgres.NewDatabase(t)
	first, second := serve(t, database), serve(t, database)
	people := gather(t, nodeTables, first, second)
	people.awaitMoves()
	postgres.Crash(t)
	awaitReadiness(t, first, http.StatusServiceUnavailable)
	postgres.Resume(t)
	t.Logf("every table had moved again %v after Postgres was back", people.awaitMoves())
	people.finish(second)
}

func awaitReadiness(t *testing.T, node *serveproc.Process, want int) {
	t.Helper()
	eventually(t, func() error {
		if status, _ := get(t, node, "/readyz"); status != want {
			return fmt.Errorf("/readyz answers %d, not %d", status, want)
		}
		return nil
	})
}
