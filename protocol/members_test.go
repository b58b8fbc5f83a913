package protocol

import (
	"bytes"
	"encoding/json"
	"testing"
	"unicode/utf8"
)

func FuzzSplitAgreesWithTheStandardDecoder(f *testing.F) {
	for message := range malformed {
		f.Add([]byte(message))
	}
	f.Add([]byte(" {\"a\" :\t[1, {\"b\":\"}\"}] ,\r\n\"\\u0061\":\"x\\\\\", \"\":{}, \"c:,\":\"\\\",\" } "))
	f.Fuzz(func(t *testing.T, text []byte) {
		var want map[string]json.RawMessage
		wantObject := json.Unmarshal(text, &want) == nil && want != nil
		got, _, isObject := split(text, nil)
		if isObject != wantObject {
			t.Fatalf("%q: an object is %v, want %v", text, isObject, wantObject)
		}
		if !isObject || !utf8.Valid(text) {
			return
		}
		for name, value := range want {
			if !bytes.Equal(got.get(name), value) {
				t.Errorf("%q: %q is %s, want %s", text, name, got.get(name), value)
			}
		}
		for _, found := range got {
			if want[string(found.name)] == nil {
				t.Errorf("%q has no member %q", text, found.name)
			}
		}
	})
}
