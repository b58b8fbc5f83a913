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

// press prints one position for one viewer after another. It encodes their common part once, and
// makes no garbage of the copies.
type press struct {
	hand             *hand
	news             bool
	common           commonPart
	own              ownPart
	commonText, text bytes.Buffer
}

var presses = sync.Pool{New: func() any { return new(press) }}

func newPress(common state, h *hand, news bool) *press {
	p := presses.Get().(*press)
	p.hand, p.news, p.common.state = h, news, common
	encodeInto(&p.commonText, &p.common)
	return p
}

func (p *press) recycle() {
	*p = press{commonText: p.commonText, text: p.text}
	presses.Put(p)
}

// print returns bytes that last until it is called again.
func (p *press) print() []byte {
	encodeInto(&p.text, &p.own)
	p.text.Truncate(p.text.Len() - len("}"))
	p.text.WriteByte(',')
	p.text.Write(p.commonText.Bytes()[len("{"):])
	return p.text.Bytes()
}

func encodeInto(text *bytes.Buffer, object any) {
	text.Reset()
	if err := json.NewEncoder(text).Encode(object); err != nil {
		panic(err)
	}
	text.Truncate(text.Len() - len("\n"))
}
