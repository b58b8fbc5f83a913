package feature

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"

	"teahouse/protocol"
	"teahouse/server/internal/feed"
)

// Socket is one connection.
type Socket interface {
	// Context ends when the socket does.
	Context() context.Context
	// Push sends a copy of a message, and never blocks.
	Push(message []byte)
	// Player has no ID before hello.
	Player() Player
	// Address is whom the socket came from, for limits. Many players may share one.
	Address() string
	// Session is how the player signed in.
	Session() Session
	// Cookie is one of those that came with the handshake from the house's own page.
	Cookie(name string) *http.Cookie
	// Answers pings the peer, and waits for its answer or the socket's end.
	Answers() bool
	// SignIn makes the socket a player's, and reports whether it is still open.
	SignIn(Player, Session) bool
	// Attachment is what a feature keeps for this socket under a key, made when it is first asked
	// for, and closed with the socket. Only a request that is not Aside may use it.
	Attachment(key any, create func() io.Closer) io.Closer
}

// SocketPath is where the house's own page opens its socket. Only there does a browser send this
// house's cookie, so another house at the same address is never sent it.
func SocketPath(house string) string { return "/ws/" + house }

// CookieName is the name under which a browser must keep a cookie for Socket.Cookie to find it. It
// holds the port, since two houses on one machine would otherwise share their cookies.
func CookieName(name string, r *http.Request) string {
	_, port, _ := net.SplitHostPort(r.Host)
	return name + "_" + port
}

// Session is one signing in.
type Session struct {
	Token string
	// Device names the token, for Sockets.Expel.
	Device string
	// Newcomer is set if the player was made on this socket.
	Newcomer bool
}

// Sockets reaches players' sockets: on this node at once, and on the others within a second.
type Sockets interface {
	Send(player string, message []byte) error
	// Update changes who a player's sockets say that they are, as after a rename.
	Update(Player) error
	// Expel closes a player's sockets, or those of one device if one is named.
	Expel(player, device string, code int, reason string) error
	// The rest are for this node alone.
	Announce(message []byte)
	Connected() []Player
	Has(player string) bool
	Load() (open, limit int)
	// Reached reports whether any of these players, or with nil anyone, has just been heard from. If
	// not, it pings them, so that asking again may find them.
	Reached(players []string) bool
}

// Call is one request on its way through its handler.
type Call struct {
	Socket
	// ID is the request's own, which its reply repeats.
	ID json.RawMessage
}

// Reply answers the request with a message of a type.
func (c Call) Reply(kind string, message feed.Message) error {
	*message.Head() = protocol.Header{Type: kind, Re: c.ID}
	c.Push(Encode(message))
	return nil
}

// OK answers the request with ok.
func (c Call) OK() error { return c.Reply(protocol.TypeOK, &protocol.OK{}) }

// Follow answers a call with a topic's message, and starts or stops following that topic.
func (s *Services) Follow(call Call, topic feed.Topic, follow bool) error {
	return s.Feed.Ask(call.Context(), call.Socket, call.ID, topic, follow)
}
