package terminal

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	client "teahouse/clients/go"
	"teahouse/protocol"
)

func TestWhatOthersWriteCannotSteerTheTerminal(t *testing.T) {
	const hostile = "a\x1b[2J\u009b\u202e\r\n\aز"
	s, out := seated(t, protocol.State{Phase: protocol.PhaseWaiting})
	for kind, body := range map[string]any{
		protocol.TypeChat:  protocol.Chat{Name: hostile, Text: hostile},
		protocol.TypeHouse: protocol.HouseChanged{House: protocol.House{Notice: hostile}},
		protocol.TypeState: protocol.State{Phase: protocol.PhaseWaiting, Seats: []*protocol.Occupant{{Name: hostile, Bot: hostile}}},
	} {
		out.Reset()
		raw, err := json.Marshal(body)
		must(t, err)
		must(t, s.receive(t.Context(), client.Message{Header: protocol.Header{Type: kind}, Raw: raw}))
		if shown := out.String(); !strings.Contains(shown, "a[2J  ز") || strings.ContainsAny(shown, "\x1b\u009b\u202e\r\a") {
			t.Errorf("%s printed %q", kind, shown)
		}
	}
}

func TestTokensAreKeptPrivatelyAndNeverOverwrittenBlind(t *testing.T) {
	path := filepath.Join(t.TempDir(), "visits.json")
	must(t, Memory(path).Keep("one", Visit{Token: "first"}))
	must(t, Memory(path).Keep("two", Visit{Token: "second"}))
	visit, err := Memory(path).Recall("one")
	must(t, err)
	file, err := os.Stat(path)
	must(t, err)
	if visit.Token != "first" || file.Mode().Perm() != 0o600 {
		t.Errorf("recalled %+v from a file of mode %v", visit, file.Mode())
	}
	must(t, os.WriteFile(path, []byte(`{"one":`), 0o600))
	if err := Memory(path).Keep("two", Visit{}); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("writing over a damaged file: %v", err)
	}
}
