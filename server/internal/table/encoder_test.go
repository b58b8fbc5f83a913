package table

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"teahouse/protocol"
	"teahouse/server/internal/feature"
)

func TestAStateEncoderWritesWhatTheWholeStateWould(t *testing.T) {
	common := state{Table: "K7M2QX", Seq: 7, Turn: new(2), Seats: []*protocol.Occupant{{Name: `"},{`}, nil}, Paused: true}
	e := newStateEncoder(common, nil, false)
	defer e.recycle()
	for _, own := range []ownPart{
		{Header: protocol.Header{Type: "state", Re: []byte("4")}, Seat: new(0), View: []int{1}, Legal: "a", Events: "b", Hints: true, Streak: &protocol.Streak{Best: 3}},
		{Header: protocol.Header{Type: "state"}, View: noView, Legal: none, Events: none},
	} {
		whole := common
		whole.Header, whole.Seat, whole.Hints, whole.Streak = own.Header, own.Seat, own.Hints, own.Streak
		whole.View, whole.Legal, whole.Events = own.View, own.Legal, own.Events
		e.own = own
		got, want := bytes.Clone(e.encode()), feature.Encode(whole)
		if diff := cmp.Diff(fieldsOf(t, want), fieldsOf(t, got)); diff != "" {
			t.Error(diff)
		}
		if len(got) != len(want) {
			t.Errorf("a field is written twice in %s", got)
		}
	}
}

func fieldsOf(t *testing.T, text []byte) (fields map[string]any) {
	t.Helper()
	if err := json.Unmarshal(text, &fields); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return fields
}
