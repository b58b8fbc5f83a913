// Package think bounds the work of bots and the coach, so that people's moves never wait for it.
package think

import (
	"context"
	"fmt"
	"regexp"
	"runtime"
	"runtime/debug"
	"sync/atomic"
)

// Pool lets a few thoughts run at once; the rest wait their turn.
type Pool struct {
	slots   chan struct{}
	waiting atomic.Int64
}

// NewPool leaves one processor free for the tables and the sockets, if there is more than one.
func NewPool() *Pool {
	return &Pool{slots: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1))}
}

// Run waits for a slot and runs the thought. A panic in it comes back as an error.
func (p *Pool) Run(ctx context.Context, thought func()) error {
	p.waiting.Add(1)
	select {
	case p.slots <- struct{}{}:
		p.waiting.Add(-1)
	case <-ctx.Done():
		p.waiting.Add(-1)
		return ctx.Err()
	}
	defer func() { <-p.slots }()
	return Guard(thought)
}

// Waiting counts the thoughts that have no slot yet.
func (p *Pool) Waiting() int64 { return p.waiting.Load() }

var arguments = regexp.MustCompile(`\([^()]*\)\n`)

// Guard turns a panic into an error that is safe to log. A panic's own words, and the arguments
// in a stack trace, may name hidden pieces, so only its type and the calls are kept.
func Guard(work func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic of type %T\n%s", cause, arguments.ReplaceAll(debug.Stack(), []byte("(…)\n")))
		}
	}()
	work()
	return nil
}
