//go:build unix

package systemtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"slices"
	"testing"

	client "teahouse/clients/go"
	"teahouse/internal/serveproc"
	"teahouse/protocol"
)

type object = map[string]any

// line is one step of testdata/version1.jsonl: who sent a request, who got a message, or the two
// players playing a hand to its end. That file is a promise to clients: never record it again.
type line struct {
	Who     string `json:"who"`
	Sent    object `json:"sent"`
	Got     object `json:"got"`
	PlayOut string `json:"play_out"`
}

var (
	// chosen is the fields whose values the server makes up. Each recorded one stands for today's.
	chosen = []string{"table", "token", "player", "commitment", "replay"}
	// varying is the fields that depend on the deal or on wording, of which only the shape is promised.
	varying = []string{"view", "legal", "events", "result", "streak", "message", "key", "params"}
)

// conversation is a recording being played again. It uses no type that a later release could change.
type conversation struct {
	t      *testing.T
	server *serveproc.Process
	conns  map[string]*client.Conn
	// latest is the last state that each person got.
	latest map[string]object
	today  map[any]any
	// drift is how much longer today's played-out hand was.
	drift float64
}

func TestTheRecordedVersion1ConversationStillHolds(t *testing.T) {
	t.Parallel()
	recording, err := os.ReadFile("testdata/version1.jsonl")
	must(t, err)
	c := &conversation{
		t: t, server: serve(t, sqliteFile(t)),
		conns: map[string]*client.Conn{}, latest: map[string]object{}, today: map[any]any{},
	}
	playedOut := false
	for i, text := range slices.Collect(bytes.Lines(recording)) {
		var step line
		must(t, json.Unmarshal(text, &step))
		switch {
		case step.Sent != nil:
			c.send(step.Who, c.translate(step.Who, step.Sent))
		case step.PlayOut != "":
			c.playOut(step.Who, step.PlayOut)
			playedOut = true
		default:
			got := c.latest[step.Who]
			if playedOut {
				delete(step.Got, "events") // Any kind of move may end a hand.
				c.drift, playedOut = got["seq"].(float64)-step.Got["seq"].(float64), false
			} else {
				got = c.find(step.Who, step.Got)
			}
			if err := c.compare("", step.Got, got, false); err != nil {
				t.Fatalf("line %d: %v", i+1, err)
			}
		}
	}
}

func (c *conversation) send(who string, request object) {
	text, err := json.Marshal(request)
	must(c.t, err)
	if c.conns[who] == nil {
		conn, err := client.Dial(bounded(c.t), c.server.Address, nil)
		must(c.t, err)
		c.conns[who] = conn
		c.t.Cleanup(func() { _ = conn.Close() })
	}
	must(c.t, c.conns[who].SendRaw(bounded(c.t), text))
}

// translate puts today's values in a request. A move that was legal becomes today's first of its kind.
func (c *conversation) translate(who string, request object) object {
	for name, value := range request {
		if slices.Contains(chosen, name) && c.today[value] != nil {
			request[name] = c.today[value]
		}
	}
	if seq, ok := request["seq"].(float64); ok {
		request["seq"] = seq + c.drift
	}
	if move, ok := request["move"].(object); ok && move["tile"] != nil {
		legal, _ := c.latest[who]["legal"].([]any)
		if at := slices.IndexFunc(legal, func(m any) bool { return m.(object)["kind"] == move["kind"] }); at >= 0 {
			for name := range move {
				move[name] = legal[at].(object)[name]
			}
		}
	}
	return request
}

func (c *conversation) read(who string) object {
	message, err := client.As[object](c.conns[who].Read(bounded(c.t)))
	must(c.t, err)
	if message["type"] == protocol.TypeState {
		c.latest[who] = message
	}
	return message
}

// find reads on to the reply with the recorded id, or else to the recorded type and seq.
func (c *conversation) find(who string, recorded object) object {
	for {
		got := c.read(who)
		if recorded["re"] != nil && got["re"] == recorded["re"] ||
			recorded["re"] == nil && got["type"] == recorded["type"] && c.compare("seq", recorded["seq"], got["seq"], false) == nil {
			return got
		}
	}
}

func (c *conversation) playOut(players ...string) {
	for c.latest[players[0]]["phase"] == protocol.PhasePlaying {
		mover := c.latest[players[0]]
		who := players[int(mover["turn"].(float64))]
		c.send(who, object{"type": "move", "table": mover["table"], "seq": mover["seq"], "move": c.latest[who]["legal"].([]any)[0]})
		for _, player := range players {
			for c.latest[player]["seq"] == mover["seq"] {
				if got := c.read(player); got["type"] == protocol.TypeError {
					c.t.Fatal(got)
				}
			}
		}
	}
}

// compare fails unless all that was recorded is still there. Added fields are allowed.
func (c *conversation) compare(name string, recorded, got any, shapeOnly bool) error {
	differs := fmt.Errorf("%q was %v and is now %v", name, recorded, got)
	if reflect.TypeOf(recorded) != reflect.TypeOf(got) {
		return differs
	}
	switch recorded := recorded.(type) {
	case object:
		for field, value := range recorded {
			now, present := got.(object)[field]
			if !present {
				return fmt.Errorf("%q is missing from %v", field, got)
			}
			if err := c.compare(field, value, now, shapeOnly || slices.Contains(varying, field)); err != nil {
				return err
			}
		}
		return nil
	case []any:
		return c.compareLists(name, recorded, got.([]any), shapeOnly)
	}
	if _, known := c.today[recorded]; !known && slices.Contains(chosen, name) {
		c.today[recorded] = got
	}
	if seq, ok := recorded.(float64); ok && name == "seq" {
		recorded = seq + c.drift
	} else if today, known := c.today[recorded]; known {
		recorded = today
	}
	if !shapeOnly && recorded != got {
		return differs
	}
	return nil
}

func (c *conversation) compareLists(name string, recorded, got []any, shapeOnly bool) error {
	// How many pieces, groups or winners there are is the luck of the deal, but not who may move.
	emptied := (name == "legal" || name == "events") && (len(recorded) == 0) != (len(got) == 0)
	if emptied || !shapeOnly && len(recorded) != len(got) {
		return fmt.Errorf("%q held %v and now holds %v", name, recorded, got)
	}
	for i := range min(len(recorded), len(got)) {
		if move, isMove := got[i].(object); isMove && name == "legal" && move["kind"] != recorded[i].(object)["kind"] {
			continue
		}
		if err := c.compare(name, recorded[i], got[i], shapeOnly); err != nil {
			return err
		}
	}
	return nil
}

func TestTheConversationAllowsOnlyAdditionsAndOtherDeals(t *testing.T) {
	const recorded = `{"table":"AAAAAA","turn":0,"view":{"hand":["r1"]},"legal":[{"kind":"draw"}]}`
	for now, holds := range map[string]bool{
		`{"table":"BBBBBB","turn":0,"view":{"hand":["g2","k3"],"new":1},"legal":[{"kind":"draw"}],"new":1}`: true,

		`{"table":"BBBBBB","turn":1,"view":{"hand":["r1"]},"legal":[{"kind":"draw"}]}`:  false,
		`{"table":"BBBBBB","turn":0,"view":{"tiles":["r1"]},"legal":[{"kind":"draw"}]}`: false,
		`{"table":"BBBBBB","turn":0,"view":{"hand":[1]},"legal":[{"kind":"draw"}]}`:     false,
		`{"table":"BBBBBB","turn":0,"view":{"hand":["r1"]},"legal":[]}`:                 false,
	} {
		var pair [2]object
		must(t, json.Unmarshal([]byte("["+recorded+","+now+"]"), &pair))
		if err := (&conversation{today: map[any]any{}}).compare("", pair[0], pair[1], false); (err == nil) != holds {
			t.Errorf("%s: %v", now, err)
		}
	}
}
