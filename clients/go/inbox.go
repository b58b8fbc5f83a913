package client

import (
	"context"
	"errors"
	"sync"
)

// maxUnread bounds the memory of a program that never reads.
const maxUnread = 1 << 16

var errUnread = errors.New("too many messages are waiting: call Read")

// inbox keeps messages in order until they are read, so that a slow reader never delays a reply.
type inbox struct {
	mu      sync.Mutex
	unread  []Message
	ended   error
	changed chan struct{}
}

func newInbox() *inbox { return &inbox{changed: make(chan struct{})} }

func (in *inbox) put(message Message) error {
	in.mu.Lock()
	defer in.mu.Unlock()
	if len(in.unread) >= maxUnread {
		return errUnread
	}
	in.unread = append(in.unread, message)
	in.wake()
	return nil
}

// end makes take return the cause once the unread messages have been taken.
func (in *inbox) end(cause error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.ended = cause
	in.wake()
}

func (in *inbox) wake() {
	close(in.changed)
	in.changed = make(chan struct{})
}

func (in *inbox) take(ctx context.Context) (Message, error) {
	for {
		in.mu.Lock()
		if len(in.unread) > 0 {
			first := in.unread[0]
			in.unread[0], in.unread = Message{}, in.unread[1:]
			in.mu.Unlock()
			return first, nil
		}
		ended, changed := in.ended, in.changed
		in.mu.Unlock()
		if ended != nil {
			return Message{}, ended
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return Message{}, ctx.Err()
		}
	}
}
