//go:build unix

package systemtest

import (
	"bytes"
	"fmt"
	"os/exec"
	"path/filepath"
	"testing"

	client "teahouse/clients/go"
	"teahouse/engine"
	"teahouse/internal/testtool"
	"teahouse/protocol"
)

func TestTheExampleBotsPlayAMatchThroughARestart(t *testing.T) {
	t.Parallel()
	node := testtool.Find(t, "node")
	goBot := filepath.Join(t.TempDir(), "bot")
	if output, err := exec.Command("go", "build", "-o", goBot, "teahouse/clients/go/examples/bot").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	server := serve(t, sqliteFile(t))
	host := connect(t, server, client.Options{Name: "Host"})
	at := ask[protocol.At](t, host, protocol.Create{Game: "dominoes", Rules: "partners"})
	bots := []*exec.Cmd{
		exec.CommandContext(bounded(t), goBot, server.Address, at.Table),
		exec.CommandContext(bounded(t), node, "--experimental-websocket", "../../clients/js/bot.mjs", server.SocketURL(), at.Table),
	}
	var said [2]bytes.Buffer
	for i, bot := range bots {
		bot.Stdout, bot.Stderr = &said[i], t.Output()
		must(t, bot.Start())
	}
	await(t, host, protocol.TypeState, func(state protocol.State) bool { return state.Seats[2] != nil })
	ask[protocol.State](t, host, protocol.Start{At: at, Bots: engine.LevelClassic})

	server.Kill()
	must(t, server.Start(t.Context()))
	last := await(t, host, protocol.TypeState, func(state protocol.State) bool {
		// A refusal or a lost socket is followed by a newer state.
		if len(state.Legal) > 0 {
			_, _ = host.Ask(t.Context(), protocol.Move{At: at, Seq: state.Seq, Move: state.Legal[0]})
		} else if state.Phase == protocol.PhaseScored && !state.Seats[0].Ready {
			_, _ = host.Ask(t.Context(), protocol.Next{At: at, Seq: state.Seq})
		}
		return state.Phase == protocol.PhaseOver
	})
	if last.Seats[0].Program || !last.Seats[1].Program || !last.Seats[2].Program {
		t.Errorf("the bots alone should be marked as programs: %+v, %+v, %+v", last.Seats[0], last.Seats[1], last.Seats[2])
	}
	for i, bot := range bots {
		if err := bot.Wait(); err != nil || !bytes.Contains(said[i].Bytes(), fmt.Append(nil, "winners: ", last.Result.Winners)) {
			t.Errorf("%s ended with %v, having said %q; the winners were %v", bot.Path, err, &said[i], last.Result.Winners)
		}
	}
}
