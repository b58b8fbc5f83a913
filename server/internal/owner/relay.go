package owner

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/refusal"
)

var needsSocket = refusal.BadRequest(engine.Wording{Key: "request.needs_socket", Text: "the request {name} can be sent only on a socket"})

// relay answers a request of the protocol, so that the owner's page, the command line and staff on
// their phones share one handler.
func (a *api) relay(r *http.Request, by feature.Player) (any, error) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return nil, refusal.BadInput(err)
	}
	id, request, refused := protocol.DecodeRequest(body)
	if refused != nil {
		return nil, refused
	}
	handler, err := a.Admit(by, request)
	if err != nil {
		return nil, err
	}
	if !handler.OverHTTP && handler.Role < feature.Staff {
		return nil, needsSocket.With("name", request.RequestType())
	}
	exchange := &exchange{ctx: r.Context(), by: by, address: a.Config.Address(r), reply: make(chan json.RawMessage, 1)}
	defer a.Feed.Drop(exchange)
	if err := handler.Serve(feature.Call{Socket: exchange, ID: id}, request); err != nil {
		return nil, err
	}
	select {
	case reply := <-exchange.reply:
		return reply, nil
	case <-r.Context().Done():
		return nil, r.Context().Err()
	}
}

// exchange is a feature.Socket that lasts for one reply.
type exchange struct {
	ctx     context.Context
	by      feature.Player
	address string
	reply   chan json.RawMessage
}

func (e *exchange) Push(message []byte) {
	select {
	case e.reply <- bytes.Clone(message):
	default:
	}
}

func (e *exchange) Context() context.Context { return e.ctx }

func (e *exchange) Player() feature.Player { return e.by }

func (e *exchange) Address() string { return e.address }

func (*exchange) Session() feature.Session { return feature.Session{} }

func (*exchange) Cookie(string) *http.Cookie { return nil }

func (*exchange) Answers() bool { return false }

func (*exchange) SignIn(feature.Player, feature.Session) bool { return false }

func (*exchange) Attachment(_ any, create func() io.Closer) io.Closer { return create() }
