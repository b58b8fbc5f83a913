package server_test

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server"
	"teahouse/server/internal/feature"
)

func TestEveryRequestHasAFeatureThatAnswersIt(t *testing.T) {
	registry := newRig(t).house.Registry()
	for _, request := range protocol.Requests() {
		if _, err := registry.Admit(feature.Player{Owner: true}, request); err != nil {
			t.Errorf("nothing answers %s", request.RequestType())
		}
	}
}

func TestNothingButTheServerImportsAFeature(t *testing.T) {
	source, err := os.ReadFile("features.go")
	if err != nil {
		t.Fatal(err)
	}
	var features []string
	for _, found := range regexp.MustCompile(`(?m)^\t(\w+)\.Feature,`).FindAllSubmatch(source, -1) {
		features = append(features, string(found[1]))
	}
	listed, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./internal/...").Output()
	if err != nil || !slices.Contains(features, "table") {
		t.Fatal("the features cannot be listed: ", err)
	}
	folder := regexp.MustCompile(`teahouse/server/internal/(\w+)`)
	for line := range strings.Lines(string(listed)) {
		found := folder.FindAllStringSubmatch(line, -1)
		for _, imported := range found[1:] {
			if imported[1] != found[0][1] && slices.Contains(features, imported[1]) {
				t.Errorf("%s imports the feature %s", found[0][1], imported[1])
			}
		}
	}
}

func TestThingsExpireByRunningTimeAlone(t *testing.T) {
	const day = 24 * time.Hour
	r := newRig(t)
	g := r.solo(streak, engine.LevelClassic)
	g.finishHand()
	r.must(r.house.Ban(r.ctx, r.enter("Banned").welcome.Player, true))
	// The hand ended in 1970, as it would seem after a jump of the clock.
	r.tamper(`UPDATE results SET ended_at = 1`)
	expect := func(ran time.Duration, want ...string) {
		t.Helper()
		r.must(r.house.Registry().Outcomes.CatchUp(r.ctx))
		r.must(r.house.Sweep(r.ctx, ran))
		var left []string
		for _, rows := range []string{"tables WHERE state IS NOT NULL", "outcomes", "hands", "results", "players", "streaks"} {
			left = append(left, r.column("SELECT count(*) FROM "+rows)...)
		}
		r.same("tables, outcomes, hands, results, players and streaks", left, want)
	}
	expect(0, "1", "1", "1", "1", "2", "1")
	expect(3*day, "1", "1", "1", "1", "2", "1")
	r.restart()
	expect(0, "0", "1", "1", "1", "2", "1")
	expect(30*day, "0", "0", "1", "1", "2", "1")
	expect(server.DefaultKeepHands, "0", "0", "0", "0", "2", "1")
	expect(365*day, "0", "0", "0", "0", "1", "1")
	expect(time.Minute, "0", "0", "0", "0", "1", "0")
}
