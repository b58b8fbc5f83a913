package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"go.uber.org/zap"
	"golang.org/x/time/rate"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/limit"
	"teahouse/server/internal/socket"
	"teahouse/server/internal/table"
	"teahouse/server/internal/think"
)

var (
	tooFast     = engine.Wording{Key: "limit.messages", Text: "slow down: a connection may send {limit} messages a second"}
	serverFault = engine.Wording{Key: "server.fault", Text: "the server could not do that just now; try again"}
	errDeadPeer = errors.New("the peer has stopped answering")
)

// conn is one socket. Its reader answers one request at a time, so replies keep their order.
type conn struct {
	*Gateway
	socket  *socket.Socket
	address string
	opened  time.Time
	// heard is when the peer last spoke, counted from opened.
	heard    atomic.Int64
	identity atomic.Pointer[table.Person]
	watchdog *time.Timer

	// ctx ends when the socket does.
	ctx     context.Context
	cancel  context.CancelFunc
	errands sync.WaitGroup

	// The rest belongs to the reader.
	token string
	// newcomer is set if the player was made on this socket.
	newcomer bool
	lines    map[string]*line
	pace     *rate.Limiter
	tooFast  int
}

// person has no ID before hello.
func (c *conn) person() table.Person {
	if person := c.identity.Load(); person != nil {
		return *person
	}
	return table.Person{}
}

// Push implements lobby.Reader.
func (c *conn) Push(message []byte) { c.socket.Send(message) }

func (c *conn) hear() { c.heard.Store(int64(time.Since(c.opened))) }

func (c *conn) sayRestarting() {
	c.socket.Close(websocket.StatusServiceRestart, "the tea house is restarting; connect again")
	c.cancel()
}

func (c *conn) start() {
	if c.Limits.Counted {
		c.pace = rate.NewLimiter(limit.MessagesPerSecond, limit.MessageBurst)
	}
	// The watchdog resets itself, so it is in place before it is set.
	c.watchdog = time.AfterFunc(time.Hour, c.checkAlive)
	c.watchdog.Reset(c.Tuning.Hello)
	go c.readOne()
}

// readOne waits for each message on a new goroutine. Answering grows a stack to several times
// what waiting needs, and a socket spends nearly all its life waiting.
func (c *conn) readOne() {
	message, err := c.socket.Read()
	if err != nil {
		c.finish(err)
		return
	}
	c.hear()
	c.receive(message)
	go c.readOne()
}

func (c *conn) finish(err error) {
	defer c.release(c)
	c.cancel()
	c.watchdog.Stop()
	if errors.Is(c.socket.Finish(err), socket.ErrTooSlow) {
		c.Stats.SlowPeers.Inc()
	}
	c.Lobby.Unfollow(c)
	for _, l := range c.lines {
		l.hangUp()
	}
	c.errands.Wait()
}

// checkAlive pings a quiet peer, and drops one that has stayed silent through two pings.
func (c *conn) checkAlive() {
	quiet, silence := c.Tuning.Quiet, time.Since(c.opened)-time.Duration(c.heard.Load())
	switch {
	case c.ctx.Err() != nil:
	case c.person().ID == "":
		c.socket.Close(websocket.StatusPolicyViolation, "no hello in time")
	case silence >= 3*quiet:
		c.socket.Drop(errDeadPeer)
	case silence >= quiet:
		c.watchdog.Reset(quiet)
		c.socket.Ping(2 * quiet)
	default:
		c.watchdog.Reset(quiet - silence)
	}
}

func (c *conn) receive(message []byte) {
	id, request, refusal := protocol.DecodeRequest(message)
	switch {
	case c.pace != nil && !c.pace.Allow():
		c.refuse(id, protocol.Refuse(protocol.CodeRateLimited, tooFast.With("limit", limit.MessagesPerSecond)))
		if c.tooFast++; c.tooFast > limit.MessageBurst {
			c.socket.Close(websocket.StatusPolicyViolation, "too many messages")
		}
	case refusal != nil:
		c.refuse(id, refusal)
	default:
		c.tooFast = max(0, c.tooFast-1)
		c.answer(id, func() error { return c.route(id, request) })
	}
}

// answer runs a request, and refuses it if it fails or panics.
func (c *conn) answer(id json.RawMessage, work func() error) {
	var err error
	if panicked := think.Guard(func() { err = work() }); panicked != nil {
		c.Stats.Panics.Inc()
		err = panicked
	}
	if err != nil {
		c.refuse(id, err)
	}
}

// answerAside is for the coach, behind whom this player's own moves must not wait.
func (c *conn) answerAside(id json.RawMessage, work func() error) {
	c.errands.Go(func() { c.answer(id, work) })
}

func (c *conn) refuse(id json.RawMessage, err error) {
	refusal, ok := errors.AsType[*protocol.Error](err)
	if !ok {
		if c.ctx.Err() == nil {
			c.Log.Error("a request failed", zap.Error(err))
		}
		refusal = protocol.Refuse(protocol.CodeUnavailable, serverFault.With())
	}
	// Refusals from a shared search for a table are shared too.
	reply := *refusal
	reply.Re = id
	c.Stats.Refusals.WithLabelValues(reply.Code).Inc()
	c.Push(table.Encode(reply))
}

func (c *conn) reply(message any) { c.Push(table.Encode(message)) }

func header(kind string, id json.RawMessage) protocol.Header {
	return protocol.Header{Type: kind, Re: id}
}

func (c *conn) ok(id json.RawMessage) { c.reply(protocol.OK{Header: header(protocol.TypeOK, id)}) }
