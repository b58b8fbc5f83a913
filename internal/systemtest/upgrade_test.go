//go:build unix

package systemtest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	client "teahouse/clients/go"
	"teahouse/engine"
	"teahouse/internal/pgtest"
	"teahouse/internal/serveproc"
	"teahouse/protocol"
)

// firstRelease is the commit that released database 1, record 1 and protocol 1.
const firstRelease = "4f4363d"

// releasedBinary builds a release from the repository's history, once, into .tools.
func releasedBinary(t *testing.T, commit string) string {
	t.Helper()
	root, err := filepath.Abs("../..")
	must(t, err)
	built := filepath.Join(root, ".tools", "released", commit)
	if _, err := os.Stat(built); err == nil {
		return built
	}
	source := t.TempDir()
	archive := filepath.Join(source, "source.tar")
	if output, err := exec.Command("git", "-C", root, "archive", "-o", archive, commit).CombinedOutput(); err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatalf("the released commit is missing: %v\n%s", err, output)
		}
		t.Skipf("skipped: the released commit %s is missing; fetch the repository's whole history", commit)
	}
	for _, step := range []*exec.Cmd{exec.Command("tar", "-xf", archive), exec.Command("go", "build", "-ldflags=-w", "-o", built, "./cmd/teahouse")} {
		step.Dir = source
		if output, err := step.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", step.Args, err, output)
		}
	}
	return built
}

func TestARollingUpgradeFromTheFirstReleaseLosesNothing(t *testing.T) {
	t.Parallel()
	released, database := releasedBinary(t, firstRelease), pgtest.Start(t).NewDatabase(t)
	leaving, staying := serveproc.Serve(released, database), serveproc.Serve(released, database)
	for _, old := range []*serveproc.Process{leaving, staying} {
		t.Cleanup(old.Kill)
		must(t, old.Start(t.Context()))
	}
	shad, azad := connect(t, leaving, client.Options{Name: "Shad"}), connect(t, staying, client.Options{Name: "Azad"})
	at := ask[protocol.At](t, shad, protocol.Create{Game: "konkan", Name: "Corner"})
	ask[protocol.State](t, azad, protocol.Join{At: at})
	dealt := ask[protocol.State](t, shad, protocol.Start{At: at})
	drawn := ask[protocol.State](t, shad, protocol.Move{At: at, Seq: dealt.Seq, Move: dealt.Legal[0]})
	ask[protocol.OK](t, azad, protocol.Unfollow{At: at})

	// The new node reaches a table on an old one, and then takes it over.
	upgraded := serve(t, database)
	shadAgain := connect(t, upgraded, client.Options{Token: shad.Welcome().Token})
	ask[protocol.State](t, shadAgain, protocol.Join{At: at})
	must(t, leaving.Stop())
	ask[protocol.State](t, shadAgain, protocol.SetPace{At: at, Pace: protocol.PaceQuick})

	// An old node reaches it there.
	ask[protocol.State](t, azad, protocol.Join{At: at})
	ask[protocol.State](t, shadAgain, protocol.Move{At: at, Seq: drawn.Seq, Move: drawn.Legal[0]})
	mine := await(t, azad, protocol.TypeState, func(s protocol.State) bool { return len(s.Legal) > 0 })
	last := ask[protocol.State](t, azad, protocol.Move{At: at, Seq: mine.Seq, Move: mine.Legal[0]})

	// With the new node gone, the old one must leave the table alone, and still run tables of its own.
	must(t, upgraded.Stop())
	if _, err := azad.Ask(bounded(t), protocol.Pause{At: at, Paused: true}); codeOf(err) != protocol.CodeUnavailable {
		t.Fatalf("an old node took an upgraded table: %v", err)
	}
	own := ask[protocol.At](t, azad, protocol.Create{Game: "dominoes"})
	ask[protocol.State](t, azad, protocol.Start{At: own, Bots: engine.LevelClassic})

	must(t, upgraded.Start(t.Context()))
	eventually(t, func() error {
		state, err := client.As[protocol.State](azad.Ask(bounded(t), protocol.Join{At: at}))
		if err == nil && (state.Settings.Pace != protocol.PaceQuick || state.Seq != last.Seq || string(state.View) != string(last.View)) {
			t.Errorf("the table came back at seq %d of %d, with the pace %q", state.Seq, last.Seq, state.Settings.Pace)
		}
		return err
	})

	if err := leaving.Start(t.Context()); !strings.Contains(fmt.Sprint(err), "a newer teahouse") {
		t.Errorf("the old program on the upgraded database: %v", err)
	}
}
