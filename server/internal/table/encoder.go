package table

import (
	"bytes"
	"sync"

	"github.com/goccy/go-json"
)

// stateEncoder writes one state after another, and makes no garbage of their text. Its library
// writes the same bytes as encoding/json, in a quarter of the time.
type stateEncoder struct {
	state   state
	text    bytes.Buffer
	encoder *json.Encoder
}

var stateEncoders = sync.Pool{New: func() any {
	e := new(stateEncoder)
	e.encoder = json.NewEncoder(&e.text)
	return e
}}

func newStateEncoder() *stateEncoder { return stateEncoders.Get().(*stateEncoder) }

func (e *stateEncoder) recycle() {
	e.state = state{}
	stateEncoders.Put(e)
}

// encode returns bytes that last until it is called again.
func (e *stateEncoder) encode(s state) []byte {
	e.state = s
	e.text.Reset()
	if err := e.encoder.Encode(&e.state); err != nil {
		panic(err)
	}
	return bytes.TrimSuffix(e.text.Bytes(), []byte("\n"))
}
