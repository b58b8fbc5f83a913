package client

import (
	"encoding/json"
	"fmt"

	"teahouse/protocol"
)

// Message is one message from the server.
type Message struct {
	protocol.Header
	// Raw is the whole message as it arrived.
	Raw json.RawMessage
}

// Refusal is the message as an error if its type is error, and otherwise nil.
func (m Message) Refusal() *protocol.Error {
	if m.Type != protocol.TypeError {
		return nil
	}
	refusal, err := As[protocol.Error](m, nil)
	if err != nil {
		refusal.Message = err.Error()
	}
	return &refusal
}

// As decodes a message, or passes an error on, so that it can wrap a call:
//
//	state, err := client.As[protocol.State](player.Ask(ctx, protocol.Create{Game: "okey"}))
func As[T any](message Message, err error) (T, error) {
	var body T
	if err != nil {
		return body, err
	}
	if err := json.Unmarshal(message.Raw, &body); err != nil {
		return body, fmt.Errorf("reading a %q message: %w", message.Type, err)
	}
	return body, nil
}
