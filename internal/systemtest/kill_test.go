//go:build unix

package systemtest

import (
	"flag"
	"testing"
	"time"
)

// The full soak: go test ./internal/systemtest -run KillSoak -v -timeout 2h -kills 1000 -tables 200
var (
	soakKills  = flag.Int("kills", 5, "how many times the kill soak kills the server")
	soakTables = flag.Int("tables", len(everyRuleSet()), "how many tables the kill soak keeps busy")
	soakSeed   = flag.Int("seed", 1, "the seed of the kill soak's timing")
)

func TestKillSoakLosesNoShownMoveResultOrScore(t *testing.T) {
	t.Parallel()
	server := serve(t, sqliteFile(t))
	people := gather(t, *soakTables, server)
	rng := seeded(*soakSeed)
	for kill := 1; kill <= *soakKills; kill++ {
		// One kill in four falls while players are still coming back.
		if rng.IntN(4) > 0 {
			people.awaitMoves()
		}
		time.Sleep(time.Duration(rng.Int64N(int64(500 * time.Millisecond))))
		server.Kill()
		must(t, server.Start(t.Context()))
		if kill%10 == 0 || kill == *soakKills {
			t.Logf("killed %d times", kill)
		}
	}
	people.awaitMoves()
	people.finish(server)
}
