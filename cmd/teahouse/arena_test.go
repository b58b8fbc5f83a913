package main

import (
	"encoding/json"
	"strings"
	"testing"
	"time"
)

// runLine runs a command line that needs no quoting.
func runLine(t *testing.T, line, input string) (status int, printed string) {
	var out strings.Builder
	status = run(t.Context(), strings.Fields(line), &console{strings.NewReader(input), &out, &out})
	return status, out.String()
}

func TestArenaPrintsTheContractsJSON(t *testing.T) {
	status, printed := runLine(t, "arena --game Dominoes --bots Regular,random --hands 101 --json", "")
	var report struct {
		Hands, Draws, Blocked int
		Wins                  []int
	}
	if err := json.Unmarshal([]byte(printed), &report); err != nil || status != exitDone {
		t.Fatalf("status %d: %s", status, printed)
	}
	if report.Hands != 101 || report.Wins[0]+report.Wins[1]+report.Draws != 101 || report.Wins[0] <= report.Wins[1] || report.Blocked == 0 {
		t.Error(printed)
	}
}

func TestArenaSaysWhatItPlayedOrWhyItCannot(t *testing.T) {
	const partners = "arena --game dominoes --rules partners --bots classic,random --hands 4 "
	for _, test := range []struct {
		line, want string
		status     int
	}{
		{partners + "--option target=101 --option team_total=true", "points a hand", exitDone},
		{partners + "--option target=7", "the option target must be 101 / 151", exitUsage},
		{"arena --game dominoes --rules partners --bots classic,random --matches 2", "share of matches", exitDone},
		{partners + "--matches 2", "--hands and --matches", exitUsage},
		{"arena --game dominoes --bots classic,random", "--hands", exitUsage},
		{"arena --game dominoes --bots classic,expert --hands 4", `no bot level "expert"`, exitUsage},
		{"arena --game dominoes --bots classic,random --hands 0", "at least one hand", exitUsage},
	} {
		if status, printed := runLine(t, test.line, ""); status != test.status || !strings.Contains(printed, test.want) {
			t.Errorf("%s: status %d: %s", test.line, status, printed)
		}
	}
}

func TestArenaProgressEstimatesTheTimeLeft(t *testing.T) {
	if got := arenaProgress(250, 1000, "hands", 30*time.Second); got != "250 of 1000 hands, about 1m30s left" {
		t.Error(got)
	}
}

func TestArenaTakesALevelByHowHardItIs(t *testing.T) {
	status, printed := runLine(t, "arena --game dominoes --bots Easy,medium --hands 2 --json", "")
	if status != exitDone || !strings.Contains(printed, `"level":"classic"`) || !strings.Contains(printed, `"level":"regular"`) {
		t.Error(printed)
	}
}
