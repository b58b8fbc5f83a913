package main

import (
	"strings"
	"testing"
)

func TestSolveOnTheCommandLine(t *testing.T) {
	for _, c := range []struct {
		args, input string
		status      int
		out, err    string
	}{
		{"--json r12 r13 *", "", exitDone,
			`{"win":true,"grouped":3,"groups":[["*","r12","r13"]],"left":[],"distance":0,"faces":[["r11","r12","r13"]]}` + "\n", ""},
		{"r05 r06 ★", "", exitDone, "Groups      r5 r6 *=r7\nLeft        none\nGrouped     3 of 3\nDistance    0, a win\n", ""},
		{"--json r1", "", exitDone, `{"win":false,"grouped":0,"groups":[],"left":["r1"],"distance":null,"faces":[]}` + "\n", ""},
		{"--game Konkan --option high_one=true qs,ks as", "", exitDone,
			"Groups      QS KS AS\nLeft        none\nGrouped     3 of 3\nDistance    0, a win\n", ""},
		{"", "\nr1 r1 r1\nk2\n", exitFailed,
			"Groups      none\nLeft        k2\nGrouped     0 of 1\nDistance    none, since no swaps make it win\n",
			"teahouse: line 2: the pack has only two of r1\n"},
		{"--json", "fj\n", exitFailed, `{"error":"fj, the false joker, has no face without an indicator"}` + "\n", ""},
		{"--game konkan --option jokers=2 JK JK *", "", exitFailed, "", "the pack has only 2"},
		{",", "", exitFailed, "", "teahouse: the hand is empty\n"},
		{"--game dominoes 6-4", "", exitUsage, "", "dominoes has no sets or runs"},
		{"--rules tiles r1", "", exitUsage, "", `okey has no rules "tiles"`},
		{"--indicator fj r1", "", exitUsage, "", "--indicator: a false joker cannot"},
		{"--game konkan --indicator r1 AS", "", exitUsage, "", "have no indicator"},
	} {
		var out, err strings.Builder
		status := run(t.Context(), strings.Fields("solve "+c.args), &console{in: strings.NewReader(c.input), out: &out, err: &err})
		if status != c.status || out.String() != c.out || !strings.Contains(err.String(), c.err) || c.err == "" && err.Len() > 0 {
			t.Errorf("solve %s: status %d, output %q, complaint %q", c.args, status, &out, &err)
		}
	}
}
