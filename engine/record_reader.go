package engine

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"unicode/utf16"
)

// MaxRecordSize is the most bytes that ParseRecord takes: room for the longest hand that the
// rules allow, indented and saved as UTF-16.
const MaxRecordSize = 16 << 20

// ParseRecord reads a record as a browser, a shell or an editor may have saved it: in UTF-8 or
// UTF-16, with or without a byte order mark. It refuses whatever Verify would not look at, so that
// a record cannot show a reader one thing and prove another.
func ParseRecord(saved []byte) (Record, error) {
	if len(saved) > MaxRecordSize {
		return Record{}, fmt.Errorf("a record is at most %d MiB", MaxRecordSize>>20)
	}
	text := asUTF8(saved)
	if len(bytes.TrimSpace(text)) == 0 {
		return Record{}, errors.New("the record is empty")
	}
	var heading struct {
		Format int `json:"format"`
	}
	if err := json.Unmarshal(text, &heading); err != nil {
		return Record{}, explain(err, text)
	}
	switch {
	case heading.Format < 1:
		return Record{}, errors.New(`this is not a hand's record: it has no "format"`)
	case heading.Format > RecordFormat:
		return Record{}, fmt.Errorf("the record is in format %d, which needs a newer version of this program", heading.Format)
	}
	if err := refuseRepeats(json.NewDecoder(bytes.NewReader(text)), text); err != nil {
		return Record{}, err
	}
	var record Record
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&record); err != nil {
		return Record{}, explain(err, text)
	}
	return record, nil
}

// asUTF8 tells UTF-16 by its mark or, since JSON starts with ASCII, by a zero byte.
func asUTF8(saved []byte) []byte {
	var order binary.ByteOrder
	switch {
	case len(saved) < 2:
	case saved[0] == 0xFF && saved[1] == 0xFE, saved[1] == 0:
		order = binary.LittleEndian
	case saved[0] == 0xFE && saved[1] == 0xFF, saved[0] == 0:
		order = binary.BigEndian
	}
	if order != nil {
		units := make([]uint16, len(saved)/2)
		for i := range units {
			units[i] = order.Uint16(saved[2*i:])
		}
		saved = []byte(string(utf16.Decode(units)))
	}
	return bytes.TrimLeft(saved, "\uFEFF")
}

// refuseRepeats walks one valid JSON value. Decoding keeps only the last of two fields with one
// name, in whatever case.
func refuseRepeats(decoder *json.Decoder, text []byte) error {
	opening, err := decoder.Token()
	if err != nil {
		return explain(err, text)
	}
	if _, nested := opening.(json.Delim); !nested {
		return nil
	}
	seen := map[string]bool{}
	for decoder.More() {
		if opening == json.Delim('{') {
			key, _ := decoder.Token()
			name := fmt.Sprint(key)
			folded := strings.ToUpper(strings.ToLower(name))
			if seen[folded] {
				return fmt.Errorf("line %d: the field %s is given twice", lineAt(text, decoder.InputOffset()), Quote(name))
			}
			seen[folded] = true
		}
		if err := refuseRepeats(decoder, text); err != nil {
			return err
		}
	}
	_, err = decoder.Token()
	return err
}

func explain(err error, text []byte) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: the record is not JSON: %w", lineAt(text, syntax.Offset), err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		kind, _, _ := strings.Cut(mismatch.Value, " ")
		if mismatch.Field == "" {
			return fmt.Errorf("a record is a JSON object, not this %s", kind)
		}
		wanted := map[reflect.Kind]string{
			reflect.Int: "a whole number in digits alone", reflect.Slice: "a list", reflect.Struct: "an object", reflect.Map: "an object",
		}[mismatch.Type.Kind()]
		field := strings.TrimPrefix(mismatch.Field, "Setup.")
		return fmt.Errorf("line %d: %s must be %s, not this %s", lineAt(text, mismatch.Offset), field, cmp.Or(wanted, "a string"), kind)
	}
	if name, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return fmt.Errorf("a record has no field %s", Quote(strings.Trim(name, `"`)))
	}
	return err
}

func lineAt(text []byte, offset int64) int {
	return 1 + bytes.Count(text[:min(offset, int64(len(text)))], []byte{'\n'})
}
