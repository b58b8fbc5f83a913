// Package table runs one table on one goroutine. People, bots and timeouts all enter by the same
// door, and nothing is shown until the journal has it.
package table

import (
	"encoding/json"
	"errors"

	"teahouse/protocol"
)

// ErrMoved means that the table is no longer behind this door, and that the call did nothing.
var ErrMoved = errors.New("the table has moved")

// NoSeq is the seq of a message that is not a state.
const NoSeq = -1

// Person is who is calling.
type Person struct{ ID, Name string }

// Viewer is one connection's line to one table. Its methods must not block.
type Viewer interface {
	Person() Person
	// Send passes on a copy of a message, whose bytes the table uses again.
	Send(message []byte, seq int64)
	// Dismiss says that the viewer no longer follows the table, with a last message. Without
	// one the table has only moved, and the viewer should find it again and resume.
	Dismiss(farewell []byte)
}

// Call is a request to a table, or one of the server's own two.
type Call struct {
	ID      json.RawMessage
	Request protocol.Request
	// Resume, if set, follows the table again and sends every state after this seq.
	Resume *int64
	// Close ends the table on the owner's word.
	Close bool
}

// Door is the way to a table, on this node or another.
type Door interface {
	// Do returns nil once the reply has been sent to the viewer, a *protocol.Error for the
	// caller to send, or ErrMoved.
	Do(viewer Viewer, call Call) error
	// Detach stops a viewer from following.
	Detach(viewer Viewer)
}

// Proxy is a Viewer for a call that the server makes on someone's behalf. It hears nothing.
type Proxy struct{ For Person }

// Person is whom the call is for.
func (p *Proxy) Person() Person { return p.For }

// Send drops the message.
func (*Proxy) Send([]byte, int64) {}

// Dismiss does nothing.
func (*Proxy) Dismiss([]byte) {}

// Encode writes one of the protocol's messages, which always can be written.
func Encode(message any) []byte {
	encoded, err := json.Marshal(message)
	if err != nil {
		panic("table: a message cannot be written as JSON: " + err.Error())
	}
	return encoded
}
