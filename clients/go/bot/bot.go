// Package bot runs a bot that is written against a seat's state messages: in the arena by
// [Entrant], and at a table by [Sit]. Both show it the same thing, one state for each deal and move.
package bot

import (
	"bytes"
	"context"
	"encoding/json"

	"teahouse/protocol"
)

// Bot plays one seat, hand after hand.
type Bot interface {
	// See is given the next states, each on a line. It must not keep the bytes.
	See(ctx context.Context, states []byte) error
	// Move answers the latest state, whose legal is not empty.
	Move(ctx context.Context) (json.RawMessage, error)
	Close() error
}

// Start makes a Bot that has seen nothing. The arena calls it from several goroutines.
type Start func(ctx context.Context) (Bot, error)

// Func makes a bot of a function, for a game with views V, moves M and events E. The function is
// given the latest state, whose Events are all those since the deal.
func Func[V, M, E any](choose func(state protocol.StateOf[V, []M, []E]) M) Start {
	return func(context.Context) (Bot, error) { return &function[V, M, E]{choose: choose}, nil }
}

type function[V, M, E any] struct {
	choose func(protocol.StateOf[V, []M, []E]) M
	latest protocol.StateOf[V, []M, []E]
}

func (f *function[V, M, E]) See(_ context.Context, states []byte) error {
	for line := range bytes.Lines(states) {
		var state protocol.StateOf[V, []M, []E]
		if err := json.Unmarshal(line, &state); err != nil {
			return err
		}
		if state.Hand == f.latest.Hand {
			state.Events = append(f.latest.Events, state.Events...)
		}
		f.latest = state
	}
	return nil
}

func (f *function[V, M, E]) Move(context.Context) (json.RawMessage, error) {
	return json.Marshal(f.choose(f.latest))
}

func (f *function[V, M, E]) Close() error { return nil }
