package table

import (
	"bytes"
	"sync"

	"github.com/goccy/go-json"

	"teahouse/engine"
	"teahouse/protocol"
)

// stateEncoder writes one state after another, and makes no garbage of them or their text. Its
// library writes the same bytes as encoding/json, in a quarter of the time.
type stateEncoder struct {
	// common is what everyone may know, and state is that with one viewer's part added.
	common, state state
	// These are what the states point to.
	seat, turn, host engine.Seat
	occupants        occupants
	view             any

	text    bytes.Buffer
	encoder *json.Encoder
}

// occupants is room for a state's seats.
type occupants struct {
	shown []protocol.Occupant
	seats []*protocol.Occupant
}

var stateEncoders = sync.Pool{New: func() any {
	e := new(stateEncoder)
	e.encoder = json.NewEncoder(&e.text)
	return e
}}

func newStateEncoder() *stateEncoder { return stateEncoders.Get().(*stateEncoder) }

func (e *stateEncoder) recycle() {
	e.common, e.state = state{}, state{}
	stateEncoders.Put(e)
}

// encode returns the state's bytes, which last until it is called again.
func (e *stateEncoder) encode() []byte {
	e.text.Reset()
	if err := e.encoder.Encode(&e.state); err != nil {
		panic(err)
	}
	return bytes.TrimSuffix(e.text.Bytes(), []byte("\n"))
}

// seatIn is seatOrNull, in memory that the caller has.
func seatIn(room *engine.Seat, seat engine.Seat) *engine.Seat {
	if *room = seat; seat == engine.Nobody {
		return nil
	}
	return room
}

func seatOrNull(seat engine.Seat) *engine.Seat { return seatIn(new(engine.Seat), seat) }
