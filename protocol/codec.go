package protocol

import (
	"bytes"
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
	notWhole     = engine.Wording{Key: "request.not_whole", Text: "the field {name} must be a whole number of ordinary size"}
	wrongField   = engine.Wording{Key: "request.wrong_field", Text: "the field {name} cannot be a JSON {got}"}
)

// shape is what decoding needs to know of a request type.
type shape struct {
	body   reflect.Type
	fields []field
}

type field struct {
	name     string
	index    []int
	required bool
}

var shapes = func() map[string]shape {
	all := map[string]shape{}
	for _, request := range Requests() {
		found := shape{body: reflect.TypeOf(request).Elem()}
		for _, declared := range reflect.VisibleFields(found.body) {
			if name, _, optional := strings.Cut(declared.Tag.Get("json"), ","); name != "" {
				found.fields = append(found.fields, field{name, declared.Index, !optional})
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
	case nestsTooDeep(message):
		return id, nil, tooDeep.With("limit", MaxNesting)
	}
	request, reason := decodeBody(fields)
	return id, request, reason
}

// nestsTooDeep is for valid JSON. Few messages have brackets enough to need reading again.
func nestsTooDeep(message []byte) bool {
	if bytes.Count(message, []byte("{"))+bytes.Count(message, []byte("[")) <= MaxNesting {
		return false
	}
	tokens := json.NewDecoder(bytes.NewReader(message))
	tokens.UseNumber() // or one too large for a float would end the reading
	for depth := 0; depth <= MaxNesting; {
		switch token, err := tokens.Token(); {
		case err != nil:
			return false
		case token == json.Delim('{') || token == json.Delim('['):
			depth++
		case token == json.Delim('}') || token == json.Delim(']'):
			depth--
		}
	}
	return true
}

func validID(id json.RawMessage) bool {
	return given(id) && len(id) <= MaxIDBytes && strings.IndexByte(`"-0123456789`, id[0]) >= 0 && utf8.Valid(id)
}

func decodeBody(fields map[string]json.RawMessage) (Request, engine.Phrase) {
	sentKind := fields["type"]
	if !given(sentKind) {
		return nil, missingField.With("name", "type")
	}
	var kind string
	if json.Unmarshal(sentKind, &kind) != nil {
		kind = string(sentKind)
	}
	found, known := shapes[kind]
	if !known {
		return nil, unknownType.With("name", engine.Quote(kind))
	}
	// Field by field, since decoding the whole would match names in any case, and so mistake an
	// unknown field for a known one.
	body := reflect.New(found.body)
	for _, wanted := range found.fields {
		if sent := fields[wanted.name]; given(sent) {
			if err := json.Unmarshal(sent, body.Elem().FieldByIndex(wanted.index).Addr().Interface()); err != nil {
				return nil, mismatch(wanted.name, err)
			}
		} else if wanted.required {
			return nil, missingField.With("name", wanted.name)
		}
	}
	return body.Interface().(Request), engine.Phrase{}
}

func mismatch(name string, err error) engine.Phrase {
	got := "value of that kind"
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		got = wrong.Value
	}
	if strings.HasPrefix(got, "number ") {
		return notWhole.With("name", name)
	}
	return wrongField.With("name", name, "got", got)
}

func given(field json.RawMessage) bool { return len(field) > 0 && string(field) != "null" }
