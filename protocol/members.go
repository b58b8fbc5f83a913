package protocol

import (
	"bytes"
	"encoding/json"
	"slices"
)

// members is a JSON object's names and values, which point into its text.
type members []member

type member struct{ name, value []byte }

// get is the last value with this name, as encoding/json would have it; nil if there is none.
func (m members) get(name string) json.RawMessage {
	for _, found := range slices.Backward(m) {
		if string(found.name) == name {
			return found.value
		}
	}
	return nil
}

// split appends the members of an object, and finds its greatest depth of brackets.
func split(text []byte, found members) (_ members, deepest int, isObject bool) {
	if !json.Valid(text) || bytes.TrimSpace(text)[0] != '{' {
		return nil, 0, false
	}
	var name []byte
	depth, from, quoted := 0, 0, false
	for i := 0; i < len(text); i++ {
		c := text[i]
		switch {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '{' || c == '[':
			if depth++; depth == 1 {
				from = i + 1
			}
			deepest = max(deepest, depth)
		case depth > 1:
			if c == '}' || c == ']' {
				depth--
			}
		case c == ':':
			name, from = bytes.TrimSpace(text[from:i]), i+1
		case (c == ',' || c == '}') && name != nil:
			found, from = append(found, member{unquote(name), bytes.TrimSpace(text[from:i])}), i+1
		}
	}
	return found, deepest, true
}

// unquote is the text of a valid JSON string.
func unquote(quoted []byte) []byte {
	if bytes.IndexByte(quoted, '\\') < 0 {
		return quoted[1 : len(quoted)-1]
	}
	var text string
	_ = json.Unmarshal(quoted, &text)
	return []byte(text)
}
