package protocol

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"
)

var malformed = map[string]string{
	``:                                          "the message is not one JSON object",
	`null`:                                      "the message is not one JSON object",
	`[{"type":"ping"}]`:                         "the message is not one JSON object",
	`{"type":"ping"} {}`:                        "the message is not one JSON object",
	"{\"type\":\"ping\",\"x\":\"\xff\"}":        "the message is not UTF-8 text",
	`{}`:                                        "the request needs the field type",
	`{"type":7}`:                                `there is no request of type "7"`,
	`{"type":"\u001b[2J"}`:                      `there is no request of type "\x1b[2J"`,
	`{"type":"ping","id":[1]}`:                  "an id must be a string or a number of at most 128 bytes",
	`{"type":"move","table":"A","move":{}}`:     "the request needs the field seq",
	`{"type":"join","table":null}`:              "the request needs the field table",
	`{"type":"join","table":7}`:                 "the field table cannot be a JSON number",
	`{"type":"next","table":"A","seq":"7"}`:     "the field seq cannot be a JSON string",
	`{"type":"next","table":"A","seq":1.5}`:     "the field seq must be a whole number of ordinary size",
	`{"type":"ping","x":[[[[[[[[1]]]]]]]]}`:     "a message may nest at most 8 deep",
	`{"n":1e999,"x":[[[[[[[[1]]]]]]]]}`:         "a message may nest at most 8 deep",
	strings.Repeat(" ", MaxRequestBytes) + `{}`: "a message may hold at most 8192 bytes",
}

func TestAMalformedRequestIsRefusedWithItsCause(t *testing.T) {
	for message, cause := range malformed {
		if _, _, refusal := DecodeRequest([]byte(message)); refusal == nil || refusal.Code != CodeBadRequest || refusal.Message != cause {
			t.Errorf("%.60q: got %v, want %q", message, refusal, cause)
		}
	}
}

func TestUnknownFieldsAreIgnoredAndIDsComeBackAsSent(t *testing.T) {
	for _, want := range []string{`""`, `"a"`, `0`, `-1.50`, `12345678901234567890`} {
		id, request, refusal := DecodeRequest([]byte(`{"x":"[[[[[[[[[\"[", "id":` + want + `,"type":"next","table":"a","seq":0,"Seq":"new","TABLE":7}`))
		if refusal != nil || string(id) != want || !reflect.DeepEqual(request, &Next{At: At{"a"}}) {
			t.Errorf("got %s, %+v, %v", id, request, refusal)
		}
	}
}

func FuzzDecodeRequest(f *testing.F) {
	for message := range malformed {
		f.Add([]byte(message))
	}
	for _, request := range Requests() {
		message, err := EncodeRequest(1, request)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(message)
	}
	f.Add([]byte(`{"type":"move","id":"m","table":"K7M2QX","seq":7,"move":{"kind":"lay","steps":[{"pieces":["r1"]}]}}`))
	f.Fuzz(func(t *testing.T, message []byte) {
		id, request, refusal := DecodeRequest(message)
		if (request == nil) == (refusal == nil) {
			t.Fatalf("got both or neither of %v and %v", request, refusal)
		}
		if reply, err := json.Marshal(OK{Header{Re: id}}); err != nil || !utf8.Valid(reply) {
			t.Fatalf("the id %q cannot be sent back: %v", id, err)
		}
		if request == nil {
			return
		}
		// A request is written again when it is passed to another node.
		forwarded, err := EncodeRequest(id, request)
		if _, _, refusal := DecodeRequest(forwarded); err != nil || (refusal != nil && len(forwarded) <= MaxRequestBytes && refusal.Key != badID.Key) {
			t.Fatalf("%s cannot be forwarded: %v, %v", message, err, refusal)
		}
	})
}

// The server trusts one JSON library with strangers' bytes, and the engine and clients use another.
func FuzzRequestsAreReadAsTheStandardDecoderReadsThem(f *testing.F) {
	for message := range malformed {
		f.Add([]byte(message))
	}
	f.Add([]byte(`{"type":"move","id":"m","table":"K7M2QX","seq":7,"move":{"kind":"lay","steps":[{"pieces":["r1"]}]}}`))
	f.Add([]byte(" {\"type\":\"ping\", \"table\" :\t\"\\ud800\\n\",\r\n\"\\u0074ype\":\"join\", \"\":{}, \"id\":-1.5e3 } "))
	f.Add([]byte(`{"type":"create","game":"okey","seats":2,"options":{"a":1.5,"b":[true]},"settings":{"Clock":30,"public":null}}`))
	f.Fuzz(func(t *testing.T, message []byte) {
		id, request, refusal := DecodeRequest(message)
		var fields map[string]json.RawMessage
		isObject := json.Unmarshal(message, &fields) == nil && fields != nil
		if request == nil {
			if refusal.Key == notObject.Key && isObject {
				t.Fatalf("%q is an object", message)
			}
			return
		}
		if !isObject || (id != nil && !bytes.Equal(id, fields["id"])) {
			t.Fatalf("%q was accepted, with the id %s", message, id)
		}
		found := shapes[request.RequestType()]
		want := reflect.New(found.body)
		for _, wanted := range found.fields {
			if sent := fields[wanted.name]; given(sent) {
				if err := json.Unmarshal(sent, want.Elem().FieldByIndex(wanted.index).Addr().Interface()); err != nil {
					t.Fatalf("%q was accepted: %v", message, err)
				}
			}
		}
		if !reflect.DeepEqual(request, want.Interface()) {
			t.Fatalf("%q: got %+v, want %+v", message, request, want.Interface())
		}
	})
}
