package main

import (
	"os"
	"strings"
	"testing"

	"teahouse/engine"
)

func TestVerifyChecksARecordAgainstWhatYouSaw(t *testing.T) {
	const file = "../../engine/testdata/dominoes-partners.json"
	saved, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	record, err := engine.ParseRecord(saved)
	if err != nil {
		t.Fatal(err)
	}
	seen := " --commitment " + strings.ToUpper(record.Commitment) + " --entropy " + record.Entropy[0]
	for _, test := range []struct {
		line, input, want string
		status            int
	}{
		{"verify " + file, "", "The record is consistent", exitDone},
		{"verify -" + seen, string(saved), "The secret was fixed before your entropy", exitDone},
		{"verify - --commitment 00", string(saved), "not the one that you saw", exitFailed},
		{"verify - --commitment " + record.Commitment[:8], string(saved), "incomplete: its 8 digits agree", exitFailed},
		{"verify - --commitment " + record.Commitment[:8] + "…", string(saved), "incomplete: its 8 digits agree", exitFailed},
		{"verify - --commitment " + strings.Repeat("ab", 32), string(saved), "which is not the one that you saw", exitFailed},
		{"verify - --commitment " + record.Commitment + "0", string(saved), "is not 64 hex digits", exitFailed},
		{"verify - --commitment 0x0", string(saved), "is not 64 hex digits", exitFailed},
		{"verify - --entropy " + record.Entropy[0][:8], string(saved), "--entropy is incomplete", exitFailed},
		{"verify - --entropy 00", string(saved), "is not in the record", exitFailed},
		{"verify -", strings.Replace(string(saved), `"6-4"`, `"6-3"`, 1), "deal.hands[", exitFailed},
		{"verify missing.json", "", "missing.json", exitFailed},
		{"verify", "", "<file>", exitUsage},
	} {
		if status, printed := runLine(t, test.line, test.input); status != test.status || !strings.Contains(printed, test.want) {
			t.Errorf("%s: status %d: %s", test.line, status, printed)
		}
	}
}
