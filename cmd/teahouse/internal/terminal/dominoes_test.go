package terminal

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"teahouse/protocol"
)

const crossed = `{"counts":[1,1],"line":["3-3","3-6","6-6","6-1","1-3"],"up":["6-5"],"down":[],"spinner":"6-6","count":14,"points":[15,0]}`

func TestAnEndIsAskedForOnlyWhenItMakesADifference(t *testing.T) {
	for _, c := range []struct{ view, typed, ends, want string }{
		{`{"line":["3-3","3-6","6-1","1-3"]}`, "4-3", "left right", `"end":"left"`},
		{`{"line":["3-6","6-4"]}`, "4-3", "left right", "add left or right"},
		{crossed, "4-3", "left right", "add left or right"},
		{crossed, "6-2", "down", `"end":"down"`},
		{crossed, "5-3 UP", "left right up", `"end":"up"`},
		{`{"line":["3-6","6-6","6-1"],"up":[],"down":[],"spinner":"6-6"}`, "6-2", "up down", `"end":"up"`},
	} {
		state := protocol.State{Game: "dominoes", Phase: protocol.PhasePlaying, View: json.RawMessage(c.view)}
		for end := range strings.FieldsSeq(c.ends) {
			state.Legal = append(state.Legal, fmt.Appendf(nil, `{"kind":"play","tile":%q,"end":%q}`, c.typed[:3], end))
		}
		s, _ := seated(t, state)
		request, err := s.request(splitVerb(c.typed))
		if got := fmt.Sprintf("%s %v", request, err); !strings.Contains(got, c.want) {
			t.Errorf("%s on %s: got %s, want %s", c.typed, c.view, got, c.want)
		}
	}
}

func TestAznifShowsItsArmsItsCountAndEachScore(t *testing.T) {
	_, out := seated(t, protocol.State{
		Game: "dominoes", Phase: protocol.PhasePlaying, View: json.RawMessage(crossed), Seats: []*protocol.Occupant{{Name: "Shad"}, {Name: "Lana"}},
		Events: []json.RawMessage{json.RawMessage(`{"kind":"play","seat":1,"tile":"6-5","end":"up","points":15}`)},
	})
	shown := strings.Join(strings.Fields(fmt.Sprint(out)), " ")
	for _, want := range []string{"up [6|6] [6|5]", "down [6|6]", "count 14", "15 made", "Lana played [6|5] on the upper arm, and scored 15."} {
		if !strings.Contains(shown, want) {
			t.Errorf("%q is not in\n%s", want, out)
		}
	}
}
