//go:build unix

package main

import (
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/kballard/go-shellquote"

	client "teahouse/clients/go"
	"teahouse/internal/testtool"
	"teahouse/protocol"
)

// botTable is a table with a person as its host, and a program in the next seat.
type botTable struct {
	*openHouse
	host    *client.Client
	at      protocol.At
	printed transcript
	ended   chan int
	stopBot context.CancelFunc
}

func seatProgram(t *testing.T, create protocol.Create, command ...string) *botTable {
	tb := &botTable{openHouse: serveOn(t, newDatabase(t), "--no-rate-limit"), ended: make(chan int, 1)}
	tb.host = tb.guest(client.Options{Name: "Shad"})
	tb.at.Table = tb.state(tb.host, create).Table
	ctx, stop := context.WithCancel(t.Context())
	tb.stopBot = stop
	args := append([]string{"bot", "--url", tb.url, "--table", strings.ToLower(tb.at.Table), "--name", "Mine", "--"}, command...)
	go func() { tb.ended <- run(ctx, args, &console{nil, &tb.printed, &tb.printed}) }()
	if seats := tb.until(func(s protocol.State) bool { return s.Seats[1] != nil }).Seats; seats[0].Program || !seats[1].Program {
		t.Errorf("the bot alone should be marked as a program: %+v, %+v", seats[0], seats[1])
	}
	return tb
}

// until has the host play its first legal move, up to a state that is wanted.
func (tb *botTable) until(wanted func(protocol.State) bool) protocol.State {
	tb.Helper()
	for answered := int64(0); ; {
		message, err := tb.host.Read(tb.Context())
		if err == nil && message.Type != protocol.TypeState {
			continue
		}
		state, err := client.As[protocol.State](message, err)
		succeed(tb.T, err)
		if wanted(state) {
			return state
		}
		if len(state.Legal) > 0 && state.Seq > answered {
			answered = state.Seq
			tb.state(tb.host, protocol.Move{At: tb.at, Seq: state.Seq, Move: state.Legal[0]})
		}
	}
}

func handEnded(hand int) func(protocol.State) bool {
	return func(s protocol.State) bool { return s.Hand == hand && s.Result != nil }
}

// recording is the Python example, with all that it is sent kept in a file.
func recording(t *testing.T) (command []string, states func() []map[string]json.RawMessage) {
	testtool.Need(t, "sh", "tee")
	file := filepath.Join(t.TempDir(), "states")
	return []string{"sh", "-c", `tee "$0" | ` + python(t, pythonExample), file}, func() (states []map[string]json.RawMessage) {
		sent, err := os.ReadFile(file)
		succeed(t, err)
		for line := range strings.Lines(string(sent)) {
			var state map[string]json.RawMessage
			succeed(t, json.Unmarshal([]byte(line), &state))
			states = append(states, state)
		}
		return states
	}
}

func TestAProgramPlaysAtATableAsItDidInTheArena(t *testing.T) {
	command, sentAtTable := recording(t)
	tb := seatProgram(t, protocol.Create{Game: "dominoes"}, command...)
	tb.state(tb.host, protocol.Start{At: tb.at})
	// A watcher's arrival repeats a seq, which the program must not be asked about twice.
	tb.state(tb.guest(client.Options{Name: "Lana"}), protocol.Watch{At: tb.at})
	tb.state(tb.host, protocol.Next{At: tb.at, Seq: tb.until(handEnded(1)).Seq})
	last := tb.until(handEnded(2))
	_, err := tb.host.Ask(t.Context(), protocol.Leave{At: tb.at})
	succeed(t, err)
	if status := <-tb.ended; status != exitDone {
		t.Fatalf("with nobody left, the bot ended with %d:\n%s", status, &tb.printed)
	}

	command, sentInArena := recording(t)
	arenaReport(t, "--game", "dominoes", "--bots", "classic,mine", "--hands", "2", "--fixed-seats", "--program", "mine="+shellquote.Join(command...))
	atTable, inArena := sentAtTable(), sentInArena()
	for _, states := range [][]map[string]json.RawMessage{atTable, inArena} {
		for i, state := range states {
			var seq int
			if json.Unmarshal(state["seq"], &seq) != nil || seq != i+1 {
				t.Fatalf("state %d has seq %s", i+1, state["seq"])
			}
		}
	}
	fields := func(state map[string]json.RawMessage) []string {
		// These tell of the socket and the house, not of the game.
		return slices.DeleteFunc(slices.Sorted(maps.Keys(state)), func(key string) bool { return slices.Contains([]string{"re", "watchers", "replay"}, key) })
	}
	if int64(len(atTable)) != last.Seq {
		t.Errorf("it was sent %d states of %d", len(atTable), last.Seq)
	}
	for _, pair := range [][2]map[string]json.RawMessage{{atTable[0], inArena[0]}, {atTable[len(atTable)-1], inArena[len(inArena)-1]}} {
		if diff := cmp.Diff(fields(pair[0]), fields(pair[1])); diff != "" || string(pair[0]["phase"]) != string(pair[1]["phase"]) {
			t.Error(diff, string(pair[0]["phase"]), string(pair[1]["phase"]))
		}
	}
}

func TestAProgramThatFailsAtATableGivesItsSeatToAHouseBot(t *testing.T) {
	testtool.Need(t, "sh", "cat")
	tb := seatProgram(t, protocol.Create{Game: "okey"}, "sh", "-c", `echo '{"kind":"pass"}'; cat >/dev/null`)
	tb.state(tb.host, protocol.Start{At: tb.at, Bots: "classic"})
	tb.until(func(s protocol.State) bool { return s.Seats[1].Bot != "" })
	if status := <-tb.ended; status != exitFailed {
		t.Errorf("the bot ended with %d", status)
	}
	expectWords(t, tb.printed.String(), `hand 1, in seat 1: its move {"kind":"pass"} was refused`, `position: {"legal":[{"kind":"draw"}`)
}

func TestTwoProgramsPlayAMatchWithNoPersonSeated(t *testing.T) {
	example := []string{testtool.Find(t, "python3"), pythonExample}
	tb := seatProgram(t, protocol.Create{Game: "dominoes"}, example...)
	_, err := tb.host.Ask(t.Context(), protocol.Leave{At: tb.at})
	succeed(t, err)
	expectRun(t, exitDone, append([]string{"bot", "--url", tb.url, "--table", tb.at.Table, "--"}, example...)...)
	if status, _ := fetch(t, http.MethodGet, tb.url+"/records/"+tb.at.Table+"/1"); status != http.StatusOK || <-tb.ended != exitDone {
		t.Errorf("the record's status is %d, and the first bot said:\n%s", status, &tb.printed)
	}
}

func TestAStoppedBotFreesItsSeat(t *testing.T) {
	testtool.Need(t, "cat")
	tb := seatProgram(t, protocol.Create{Game: "okey"}, "cat")
	expectWords(t, playWith(t, script(""), "--url", tb.url, "--table", tb.at.Table, "--watch", "--data", t.TempDir()), "outside bot")
	tb.stopBot()
	tb.until(func(s protocol.State) bool { return s.Seats[1] == nil })
	if status := <-tb.ended; status != exitDone {
		t.Errorf("the bot ended with %d:\n%s", status, &tb.printed)
	}
	expectWords(t, expectRun(t, exitFailed, "bot", "--url", tb.url, "--table", "AAAAAA", "--", "cat"), "no_such_table")
	expectWords(t, expectRun(t, exitFailed, "bot", "--url", tb.url, "--table", tb.at.Table, "--", "./absent"), "cannot be started")
}
