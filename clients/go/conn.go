package client

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"sync"

	"github.com/coder/websocket"

	"teahouse/protocol"
)

// maxMessageBytes is far above the largest message, the catalogue.
const maxMessageBytes = 4 << 20

// ErrDisconnected is in the chain of every error that a lost socket causes. A request that ends
// with it may or may not have been carried out. websocket.CloseStatus finds the close code, if any.
var ErrDisconnected = errors.New("disconnected")

// DialOptions is how a socket is opened. The zero value suits most uses.
type DialOptions struct {
	// Header is added to the handshake.
	Header http.Header
	// HTTPClient makes the handshake; set it to trust another certificate authority.
	HTTPClient *http.Client
}

// Conn is one socket. Its methods may be called from several goroutines.
type Conn struct {
	socket *websocket.Conn
	inbox  *inbox
	// deliver is given every message, with the request that it answers if Ask sent one.
	deliver func(Message, protocol.Request) error
	done    chan struct{}
	cause   error

	mu      sync.Mutex
	lastID  int
	waiting map[string]question
}

type question struct {
	request protocol.Request
	reply   chan Message
}

// Dial opens a socket to an address that [SocketURL] accepts. It sends nothing, not even hello.
// The options may be nil, and ctx bounds only the handshake.
func Dial(ctx context.Context, address string, options *DialOptions) (*Conn, error) {
	messages := newInbox()
	conn, err := dial(ctx, address, options, func(message Message, _ protocol.Request) error { return messages.put(message) })
	if err != nil {
		return nil, err
	}
	conn.inbox = messages
	go func() { messages.end(conn.receive()) }()
	return conn, nil
}

func dial(ctx context.Context, address string, options *DialOptions, deliver func(Message, protocol.Request) error) (*Conn, error) {
	url, err := SocketURL(address)
	if err != nil {
		return nil, err
	}
	if options == nil {
		options = &DialOptions{}
	}
	//nolint:bodyclose // The library closes the handshake's body.
	socket, _, err := websocket.Dial(ctx, url, &websocket.DialOptions{HTTPHeader: options.Header, HTTPClient: options.HTTPClient})
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(maxMessageBytes)
	return &Conn{socket: socket, deliver: deliver, done: make(chan struct{}), waiting: map[string]question{}}, nil
}

// receive reads until the socket ends, and returns why it did.
func (c *Conn) receive() error {
	var err error
	for err == nil {
		err = c.receiveOne()
	}
	_ = c.socket.CloseNow()
	c.cause = fmt.Errorf("%w: %w", ErrDisconnected, err)
	close(c.done)
	return c.cause
}

func (c *Conn) receiveOne() error {
	_, raw, err := c.socket.Read(context.Background())
	if err != nil {
		return err
	}
	message := Message{Raw: raw}
	if err := json.Unmarshal(raw, &message.Header); err != nil {
		return fmt.Errorf("the server sent something other than a message: %w", err)
	}
	c.mu.Lock()
	asked, found := c.waiting[string(message.Re)]
	delete(c.waiting, string(message.Re))
	c.mu.Unlock()
	if err := c.deliver(message, asked.request); err != nil {
		return err
	}
	if found {
		asked.reply <- message
	}
	return nil
}

// Ask sends a request under a new id and waits for its reply. A refusal is also returned as a
// *protocol.Error. The reply stays in line for Read too, which so sees every state in order.
func (c *Conn) Ask(ctx context.Context, request protocol.Request) (Message, error) {
	asked := question{request, make(chan Message, 1)}
	c.mu.Lock()
	c.lastID++
	id := "q" + strconv.Itoa(c.lastID)
	c.waiting[strconv.Quote(id)] = asked
	c.mu.Unlock()
	if err := c.Send(ctx, id, request); err != nil {
		return Message{}, err
	}
	var reply Message
	select {
	case reply = <-asked.reply:
	case <-ctx.Done():
		return Message{}, ctx.Err()
	case <-c.done:
		if len(asked.reply) == 0 {
			return Message{}, c.cause
		}
		reply = <-asked.reply
	}
	if refusal := reply.Refusal(); refusal != nil {
		return reply, refusal
	}
	return reply, nil
}

// Send sends a request without waiting. The id may be nil; Ask uses "q1", "q2" and so on.
func (c *Conn) Send(ctx context.Context, id any, request protocol.Request) error {
	text, err := protocol.EncodeRequest(id, request)
	if err != nil {
		return err
	}
	return c.SendRaw(ctx, text)
}

// SendRaw sends any bytes as one text message. If ctx ends in mid-write, so does the socket.
func (c *Conn) SendRaw(ctx context.Context, text []byte) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := c.socket.Write(ctx, websocket.MessageText, text); err != nil {
		return fmt.Errorf("%w: %w", ErrDisconnected, err)
	}
	return nil
}

// Read returns the next message, replies included, in the order of arrival. The end of ctx
// leaves the socket open. A Conn with 65,536 messages unread closes.
func (c *Conn) Read(ctx context.Context) (Message, error) { return c.inbox.take(ctx) }

// Close drops the socket at once. Messages that have arrived can still be read.
func (c *Conn) Close() error {
	_ = c.socket.CloseNow() // It fails only if the socket has already closed.
	<-c.done
	return nil
}
