package protocol

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"unicode/utf8"

	"teahouse/engine"
)

// The limits on one request.
const (
	MaxRequestBytes = 8 << 10
	MaxNesting      = 8
	MaxIDBytes      = 128
)

var (
	tooLarge     = engine.Wording{Key: "request.too_large", Text: "a message may hold at most {limit} bytes"}
	tooDeep      = engine.Wording{Key: "request.too_deep", Text: "a message may nest at most {limit} deep"}
	notUTF8      = engine.Wording{Key: "request.not_utf8", Text: "the message is not UTF-8 text"}
	notObject    = engine.Wording{Key: "request.not_object", Text: "the message is not one JSON object"}
	badID        = engine.Wording{Key: "request.bad_id", Text: "an id must be a string or a number of at most {limit} bytes"}
	unknownType  = engine.Wording{Key: "request.unknown_type", Text: "there is no request of type {name}"}
	missingField = engine.Wording{Key: "request.missing_field", Text: "the request needs the field {name}"}
	wrongField   = engine.Wording{Key: "request.wrong_field", Text: "the field {name} cannot be a JSON {got}"}
)

// shape is what decoding needs to know of a request type.
type shape struct {
	body     reflect.Type
	required []string
}

var shapes = func() map[string]shape {
	all := map[string]shape{}
	for _, request := range Requests() {
		found := shape{body: reflect.TypeOf(request).Elem()}
		for _, field := range reflect.VisibleFields(found.body) {
			if name := field.Tag.Get("json"); name != "" && !strings.Contains(name, ",") {
				found.required = append(found.required, name)
			}
		}
		all[request.RequestType()] = found
	}
	return all
}()

// EncodeRequest writes a request with an id, which may be nil.
func EncodeRequest(id any, request Request) ([]byte, error) {
	head, err := json.Marshal(struct {
		Type string `json:"type"`
		ID   any    `json:"id,omitempty"`
	}{request.RequestType(), id})
	if err != nil {
		return nil, err
	}
	body, err := json.Marshal(request)
	if err != nil {
		return nil, err
	}
	if len(body) == len("{}") {
		return head, nil
	}
	head[len(head)-1] = ','
	return append(head, body[1:]...), nil
}

// DecodeRequest reads a message into a pointer to its request type. It returns the id, if one
// could be read, even with a refusal.
func DecodeRequest(message []byte) (id json.RawMessage, request Request, refusal *Error) {
	id, request, reason := decode(message)
	if reason.Key != "" {
		return id, nil, Refuse(CodeBadRequest, reason)
	}
	return id, request, nil
}

func decode(message []byte) (json.RawMessage, Request, engine.Phrase) {
	var fields map[string]json.RawMessage
	isObject := json.Unmarshal(message, &fields) == nil && fields != nil
	var id json.RawMessage
	if validID(fields["id"]) {
		id = fields["id"]
	}
	switch {
	case len(message) > MaxRequestBytes:
		return id, nil, tooLarge.With("limit", MaxRequestBytes)
	case !utf8.Valid(message):
		return id, nil, notUTF8.With()
	case !isObject:
		return nil, nil, notObject.With()
	case id == nil && given(fields["id"]):
		return nil, nil, badID.With("limit", MaxIDBytes)
	case nesting(message) > MaxNesting:
		return id, nil, tooDeep.With("limit", MaxNesting)
	}
	request, reason := decodeBody(message, fields)
	return id, request, reason
}

func validID(id json.RawMessage) bool {
	return given(id) && len(id) <= MaxIDBytes && strings.IndexByte(`"-0123456789`, id[0]) >= 0 && utf8.Valid(id)
}

func decodeBody(message []byte, fields map[string]json.RawMessage) (Request, engine.Phrase) {
	var kind string
	if !given(fields["type"]) {
		return nil, missingField.With("name", "type")
	}
	if json.Unmarshal(fields["type"], &kind) != nil {
		kind = string(fields["type"])
	}
	found, known := shapes[kind]
	if !known {
		return nil, unknownType.With("name", engine.Quote(kind))
	}
	for _, name := range found.required {
		if !given(fields[name]) {
			return nil, missingField.With("name", name)
		}
	}
	request, _ := reflect.New(found.body).Interface().(Request)
	if err := json.Unmarshal(message, request); err != nil {
		if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			got, _, _ := strings.Cut(mismatch.Value, " ")
			if got == "number" && strings.HasPrefix(mismatch.Type.Name(), "int") {
				got = "number that is not whole, or this large"
			}
			return nil, wrongField.With("name", strings.TrimPrefix(mismatch.Field, "At."), "got", got)
		}
		return nil, notObject.With()
	}
	return request, engine.Phrase{}
}

func given(field json.RawMessage) bool { return len(field) > 0 && string(field) != "null" }

// nesting is the greatest depth of brackets in valid JSON.
func nesting(text []byte) int {
	depth, deepest, quoted := 0, 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '{' || c == '[':
			depth++
			deepest = max(deepest, depth)
		case c == '}' || c == ']':
			depth--
		}
	}
	return deepest
}
