package arena

import (
	"strings"
	"testing"

	"teahouse/engine/games"
)

func climb(t *testing.T, config Config) LadderReport {
	t.Helper()
	ladder, err := NewLadder(games.Catalogue(), config)
	if err != nil {
		t.Fatal(err)
	}
	report, err := ladder.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestALadderRanksBotsByTheContestsOfEachTwo(t *testing.T) {
	rungs := climb(t, dominoes("erbil", "random,regular,classic", 200)).Rungs
	alone := run(t, dominoes("erbil", "regular,classic", 200)).Bots[0].WinRate
	best := rungs[0]
	if best.Name != "regular" || best.Against["classic"] != alone || best.WinRate.Mean != alone.Mean/2+best.Against["random"].Mean/2 {
		t.Errorf("%+v, but alone %+v", rungs, alone)
	}
}

func TestInALadderTwoBotsShareATableOfFour(t *testing.T) {
	report := climb(t, Config{Game: "okey", Rules: "101", Bots: []string{"classic", "regular"}, Matches: 8})
	if report.Seats != 4 || report.Rungs[0].Name != "regular" || report.Rungs[0].WinRate.Mean+report.Rungs[1].WinRate.Mean != 1 {
		t.Errorf("%+v", report)
	}
}

func TestABadLadderIsRefused(t *testing.T) {
	for bots, want := range map[string]string{"random": "at least two", "random,classic,random": "twice", "random,classic,grand": "no bot level"} {
		if _, err := NewLadder(games.Catalogue(), dominoes("erbil", bots, 1)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
