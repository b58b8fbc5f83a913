package client

import (
	"context"
	"errors"
	"sync"

	"teahouse/protocol"
)

// ErrClosed ends Ask and Read after Close.
var ErrClosed = errors.New("the client is closed")

// Options says who a Client is.
type Options struct {
	// Name makes a new player, unless Token brings back an earlier one.
	Name, Token string
	// Key is the house key, which a closed house asks of newcomers.
	Key string
	// Bot says that a program plays. Its seats are marked, and it stays out of the standings.
	Bot  bool
	Dial DialOptions
	// Fallbacks is other nodes of the same house, tried in turn when reconnecting.
	Fallbacks []string
	// OnLost, if set, is told why the socket was lost, and why each attempt to come back failed.
	// A welcome from Read shows that one has succeeded.
	OnLost func(error)
}

// Client is a player whose connection mends itself. Its methods may be called from several goroutines.
type Client struct {
	options   Options
	addresses []string
	inbox     *inbox
	life      context.Context
	end       context.CancelCauseFunc
	done      chan struct{}

	mu      sync.Mutex
	welcome protocol.Welcome
	tables  map[string]bool
	lobby   bool
	// conn is nil while reconnecting, and connected closes when that ends.
	conn      *Conn
	connected chan struct{}
}

// Connect dials a server and says hello. Only this first attempt is not repeated, so that a wrong
// address or token is reported at once; ctx bounds it, and nothing after.
func Connect(ctx context.Context, address string, options Options) (*Client, error) {
	c := &Client{
		options: options, addresses: append([]string{address}, options.Fallbacks...),
		inbox: newInbox(), done: make(chan struct{}),
		welcome: protocol.Welcome{Token: options.Token}, tables: map[string]bool{}, connected: make(chan struct{}),
	}
	conn, err := c.open(ctx, address)
	if err != nil {
		return nil, err
	}
	c.life, c.end = context.WithCancelCause(context.Background())
	go c.stayConnected(conn)
	return c, nil
}

// Welcome is the latest answer to hello. Keep its token to come back as the same player.
func (c *Client) Welcome() protocol.Welcome {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.welcome
}

// Ask waits for a connection, then acts as [Conn.Ask]. It sends a request once. After
// ErrDisconnected, wait for the table's next state, which shows whether a move was played.
func (c *Client) Ask(ctx context.Context, request protocol.Request) (Message, error) {
	for {
		c.mu.Lock()
		conn, connected := c.conn, c.connected
		c.mu.Unlock()
		if conn != nil {
			return conn.Ask(ctx, request)
		}
		select {
		case <-connected:
		case <-c.life.Done():
			return Message{}, context.Cause(c.life)
		case <-ctx.Done():
			return Message{}, ctx.Err()
		}
	}
}

// Read returns the next message, replies included, across connections. Each reconnection brings a
// welcome and then, for every table followed, its state or a gone; the states between are not sent.
// Read fails for good after Close, or once the server no longer accepts this player.
func (c *Client) Read(ctx context.Context) (Message, error) { return c.inbox.take(ctx) }

// Close disconnects and keeps the player's seats; protocol.Leave gives one up.
func (c *Client) Close() error {
	c.end(ErrClosed)
	<-c.done
	return nil
}

// deliver notes what a new connection will have to ask for again, and queues the message.
func (c *Client) deliver(message Message, request protocol.Request) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case message.Type == protocol.TypeWelcome:
		welcome, err := As[protocol.Welcome](message, nil)
		if err != nil {
			return err
		}
		c.welcome = welcome
	case message.Type == protocol.TypeGone:
		at, _ := As[protocol.At](message, nil)
		delete(c.tables, at.Table)
	case request != nil && message.Type != protocol.TypeError:
		c.noteAccepted(request, message)
	}
	return c.inbox.put(message)
}
