//go:build unix

package server_test

import (
	"testing"

	"teahouse/engine"
	"teahouse/internal/pgtest"
	"teahouse/protocol"
)

// Killed, frozen and cut-off nodes need real processes: see internal/systemtest.
func TestTwoNodesAreOneHouse(t *testing.T) {
	url := pgtest.Start(t).NewDatabase(t)
	onPostgres := func(r *rig) { r.config.Database = url }
	owner, other := newRig(t, onPostgres), newRig(t, onPostgres)
	owner.config.BotDelay = patience
	owner.restart()

	host, remote := owner.enter("Shad"), other.enter("Lana")
	host.ask(protocol.Create{Game: "konkan", Seats: 3, Settings: engine.Options{"hints": true}})
	remote.refused(protocol.Start{At: host.at()}, protocol.CodeNotHost, "")
	remote.ask(protocol.Join{At: host.at()})
	remote.ask(protocol.Say{At: host.at(), Text: "from afar"})
	owner.same("chat", awaited[protocol.Chat](host, protocol.TypeChat).Text, "from afar")
	host.ask(protocol.Start{At: host.at(), Bots: engine.LevelClassic})
	watcher := other.watcher(host.at())
	for range 3 {
		remote.sync()
		remote.until(func(s protocol.State) bool { return s.Seq == host.state.Seq })
		step(host, remote)
	}
	answer[protocol.Hint](remote, protocol.AskHint{At: remote.at(), Seq: remote.state.Seq})
	step(host, remote)
	other.same("tables on the node that forwards", other.metric("tables"), 0)

	// The bot, which dawdled on the first node, moves at once on the second. Nobody may miss a seq.
	owner.stop()
	for _, g := range []*guest{remote, watcher} {
		g.until(func(s protocol.State) bool { return s.Seq == 7 })
	}
	owner.start()
	host = host.rejoin()
	host.ask(host.anyMove())
	owner.must(owner.house.Ban(owner.ctx, remote.welcome.Player, true))
	other.same("the close code", remote.closed(), protocol.CloseBanned)
	owner.must(owner.house.CloseTable(owner.ctx, host.state.Table))
	awaited[protocol.Gone](host, protocol.TypeGone)
	awaited[protocol.Gone](watcher, protocol.TypeGone)
}
