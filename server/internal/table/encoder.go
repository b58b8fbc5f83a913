package table

import (
	"bytes"
	"encoding/json"
	"sync"

	"teahouse/engine"
	"teahouse/protocol"
)

// ownPart is the fields of a state that differ between viewers.
type ownPart struct {
	protocol.Header
	Seat   *engine.Seat     `json:"seat"`
	View   any              `json:"view"`
	Legal  any              `json:"legal"`
	Events any              `json:"events"`
	Hints  bool             `json:"hints,omitempty"`
	Streak *protocol.Streak `json:"streak,omitempty"`
}

// commonPart is the rest. Its empty fields hide those of a state that would always be written.
type commonPart struct {
	state
	Type   bool `json:"type,omitempty"`
	Seat   bool `json:"seat,omitempty"`
	View   bool `json:"view,omitempty"`
	Legal  bool `json:"legal,omitempty"`
	Events bool `json:"events,omitempty"`
}

// stateEncoder writes one position for one viewer after another. It encodes their common part once, and
// makes no garbage of the copies.
type stateEncoder struct {
	hand             *hand
	news             bool
	common           commonPart
	own              ownPart
	commonText, text bytes.Buffer
}

var stateEncoders = sync.Pool{New: func() any { return new(stateEncoder) }}

func newStateEncoder(common state, h *hand, news bool) *stateEncoder {
	e := stateEncoders.Get().(*stateEncoder)
	e.hand, e.news, e.common.state = h, news, common
	encodeInto(&e.commonText, &e.common)
	return e
}

func (e *stateEncoder) recycle() {
	*e = stateEncoder{commonText: e.commonText, text: e.text}
	stateEncoders.Put(e)
}

// encode returns bytes that last until it is called again.
func (e *stateEncoder) encode() []byte {
	encodeInto(&e.text, &e.own)
	e.text.Truncate(e.text.Len() - len("}"))
	e.text.WriteByte(',')
	e.text.Write(e.commonText.Bytes()[len("{"):])
	return e.text.Bytes()
}

func encodeInto(text *bytes.Buffer, object any) {
	text.Reset()
	if err := json.NewEncoder(text).Encode(object); err != nil {
		panic(err)
	}
	text.Truncate(text.Len() - len("\n"))
}
