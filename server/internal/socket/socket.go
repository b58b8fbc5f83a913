// Package socket gives a WebSocket a bounded queue, so that sending never blocks, and a close
// that a stalled peer cannot hold up.
package socket

import (
	"context"
	"errors"
	"io"
	"sync"
	"time"

	"github.com/coder/websocket"
)

// closeGrace is how long a peer has to take its last messages and answer the close.
const closeGrace = time.Second

// ErrTooSlow is why a socket whose queue overflowed was dropped.
var ErrTooSlow = errors.New("the peer stopped reading")

// Socket is a WebSocket with one reader and any number of senders.
type Socket struct {
	ws *websocket.Conn
	// wire is the connection under ws. Closing it is the only way to interrupt ws.Close.
	wire     io.Closer
	maxQueue int

	mu       sync.Mutex
	queue    [][]byte
	queued   int
	flushing bool
	closing  *websocket.CloseError
	dropped  error
	writers  sync.WaitGroup
}

// Send queues a text message. A peer that lets more than the queue's bytes pile up is dropped.
func (s *Socket) Send(message []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closing != nil || s.dropped != nil {
		return
	}
	if s.queued += len(message); s.queued > s.maxQueue {
		s.dropLocked(ErrTooSlow)
		return
	}
	s.queue = append(s.queue, message)
	s.startFlush()
}

// startFlush runs a writer only while there is something to write, so an idle socket has none.
func (s *Socket) startFlush() {
	if !s.flushing {
		s.flushing = true
		s.writers.Add(1)
		go s.flush()
	}
}

func (s *Socket) flush() {
	defer s.writers.Done()
	for {
		s.mu.Lock()
		batch, closing := s.queue, s.closing
		s.queue, s.flushing = nil, len(batch) > 0
		s.mu.Unlock()
		if len(batch) == 0 {
			if closing != nil {
				_ = s.ws.Close(closing.Code, closing.Reason)
			}
			return
		}
		written := 0
		for _, message := range batch {
			if err := s.ws.Write(context.Background(), websocket.MessageText, message); err != nil {
				s.Drop(err)
				return
			}
			written += len(message)
		}
		s.mu.Lock()
		s.queued -= written
		s.mu.Unlock()
	}
}

// Close sends what is queued, and then a close with a reason of at most 123 bytes.
func (s *Socket) Close(code websocket.StatusCode, reason string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closing != nil || s.dropped != nil {
		return
	}
	s.closing = &websocket.CloseError{Code: code, Reason: reason}
	time.AfterFunc(closeGrace, func() { s.Drop(s.closing) })
	s.startFlush()
}

// Drop cuts the connection at once, which fails the read under way.
func (s *Socket) Drop(cause error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dropLocked(cause)
}

func (s *Socket) dropLocked(cause error) {
	if s.dropped == nil {
		s.dropped, s.queue = cause, nil
		_ = s.wire.Close()
	}
}

// Read returns the next message, of either kind.
func (s *Socket) Read() ([]byte, error) {
	_, message, err := s.ws.Read(context.Background())
	return message, err
}

// Ping sends a ping and waits for its pong, which only a concurrent Read can receive.
func (s *Socket) Ping(patience time.Duration) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	_ = s.ws.Ping(ctx)
}

// Finish frees the socket once its reader has stopped, and returns why it was dropped.
func (s *Socket) Finish(readErr error) error {
	s.mu.Lock()
	if s.closing == nil {
		s.dropLocked(readErr)
	}
	s.mu.Unlock()
	s.writers.Wait()
	s.Drop(readErr)
	_ = s.ws.CloseNow()
	return s.dropped
}
