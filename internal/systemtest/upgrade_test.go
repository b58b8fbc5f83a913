//go:build unix

package systemtest

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	client "teahouse/clients/go"
	"teahouse/internal/pgtest"
	"teahouse/internal/serveproc"
	"teahouse/internal/testtool"
	"teahouse/protocol"
)

// releases is the commits that released databases 1 and 2.
var releases = []string{"4f4363d", "47f7214"}

// releasedBinary builds a release from the repository's history, once, into .tools.
func releasedBinary(t *testing.T, commit string) string {
	t.Helper()
	root, err := filepath.Abs("../..")
	must(t, err)
	built := filepath.Join(root, ".tools", "released", commit)
	if _, err := os.Stat(built); err == nil {
		return built
	}
	testtool.Need(t, "git", "tar")
	source := t.TempDir()
	archive := filepath.Join(source, "source.tar")
	if output, err := exec.Command("git", "-C", root, "archive", "-o", archive, commit).CombinedOutput(); err != nil {
		t.Logf("git archive: %v\n%s", err, output)
		testtool.Missing(t, "the released commit "+commit+" from the repository's history")
	}
	for _, step := range []*exec.Cmd{exec.Command("tar", "-xf", archive), exec.Command("go", "build", "-ldflags=-w", "-o", built, "./cmd/teahouse")} {
		step.Dir = source
		if output, err := step.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", step.Args, err, output)
		}
	}
	return built
}

func TestAnUpgradeWaitsUntilEveryOlderNodeHasStoppedAndLosesNothing(t *testing.T) {
	t.Parallel()
	postgres := pgtest.Start(t)
	for _, commit := range releases {
		t.Run(commit, func(t *testing.T) { upgradeFrom(t, releasedBinary(t, commit), postgres.NewDatabase(t)) })
	}
}

func upgradeFrom(t *testing.T, released, database string) {
	old := serveproc.Serve(released, database)
	t.Cleanup(old.Kill)
	must(t, old.Start(t.Context()))
	shad, azad := connect(t, old, client.Options{Name: "Shad"}), connect(t, old, client.Options{Name: "Azad"})
	at := ask[protocol.At](t, shad, protocol.Create{Game: "konkan", Name: "Corner"})
	ask[protocol.State](t, azad, protocol.Join{At: at})
	dealt := ask[protocol.State](t, shad, protocol.Start{At: at})

	upgraded := prepare(t, database)
	if err := upgraded.Start(t.Context()); !strings.Contains(fmt.Sprint(err), "stop all the nodes") {
		t.Fatalf("a new node beside an old one: %v", err)
	}
	last := ask[protocol.State](t, shad, protocol.Move{At: at, Seq: dealt.Seq, Move: dealt.Legal[0]})
	must(t, old.Stop())
	// The refusal has left the database as the old release knows it.
	must(t, old.Start(t.Context()))
	must(t, old.Stop())

	must(t, upgraded.Start(t.Context()))
	back := connect(t, upgraded, client.Options{Token: shad.Welcome().Token})
	state := ask[protocol.State](t, back, protocol.Join{At: at})
	if state.Seq != last.Seq || !slices.Equal(handIn(t, state), handIn(t, last)) {
		t.Errorf("the table came back at seq %d of %d, with %s", state.Seq, last.Seq, state.View)
	}
	ask[protocol.State](t, back, protocol.Move{At: at, Seq: state.Seq, Move: state.Legal[0]})
	if err := old.Start(t.Context()); !strings.Contains(fmt.Sprint(err), "a newer teahouse") {
		t.Errorf("the old program on the upgraded database: %v", err)
	}
}

func handIn(t *testing.T, state protocol.State) []string {
	var view struct{ Hand []string }
	must(t, json.Unmarshal(state.View, &view))
	if len(view.Hand) == 0 {
		t.Fatalf("there is no hand in %s", state.View)
	}
	return view.Hand
}
