package socket

import (
	"bufio"
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"
)

// Limits bounds one message read, and the bytes that wait to be written.
type Limits struct{ Read, Queue int }

// Accept upgrades a request. If it fails, the caller has been answered.
func Accept(w http.ResponseWriter, r *http.Request, options *websocket.AcceptOptions, limits Limits) (*Socket, error) {
	taker := &hijacker{ResponseWriter: w}
	ws, err := websocket.Accept(taker, r, options)
	if err != nil {
		return nil, err
	}
	return wrap(ws, taker.wire, limits), nil
}

// Dial opens a socket without any proxy.
func Dial(ctx context.Context, url string, header http.Header, limits Limits) (*Socket, error) {
	dialled := make(chan net.Conn, 1)
	transport := &http.Transport{DialContext: func(_ context.Context, network, address string) (net.Conn, error) {
		wire, err := new(net.Dialer).DialContext(ctx, network, address)
		if err == nil {
			dialled <- wire
		}
		return wire, err
	}}
	defer transport.CloseIdleConnections()
	client := &http.Client{Transport: transport, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	ws, _, err := websocket.Dial(ctx, url, &websocket.DialOptions{HTTPClient: client, HTTPHeader: header}) //nolint:bodyclose // the library closes it
	if err != nil {
		return nil, err
	}
	return wrap(ws, <-dialled, limits), nil
}

func wrap(ws *websocket.Conn, wire net.Conn, limits Limits) *Socket {
	ws.SetReadLimit(int64(limits.Read))
	if secure, ok := wire.(*tls.Conn); ok {
		wire = secure.NetConn() // closing TLS writes, and so can block
	}
	return &Socket{ws: ws, wire: wire, maxQueue: limits.Queue}
}

// hijacker keeps the connection that the library takes over.
type hijacker struct {
	http.ResponseWriter
	wire net.Conn
}

// Requests are short, and a longer one only costs another read.
const readBuffer = 512

func (h *hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	wire, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	h.wire = wire
	_ = wire.SetDeadline(time.Time{})
	if buffers.Reader.Buffered() == 0 {
		buffers.Reader = bufio.NewReaderSize(wire, readBuffer)
	}
	return wire, buffers, nil
}
