//go:build unix

package systemtest

import (
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	client "teahouse/clients/go"
	"teahouse/internal/serveproc"
	"teahouse/protocol"
)

// wire is a TCP proxy that can be cut.
type wire struct {
	listener net.Listener

	mu sync.Mutex
	// whole ends when the wire is cut.
	whole   context.Context
	cut     context.CancelFunc
	carried int
}

func newWire(t *testing.T, target string) *wire {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	w := &wire{listener: listener}
	w.mend(t)
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			go w.carry(near, target)
		}
	}()
	return w
}

func (w *wire) mend(t *testing.T) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.whole, w.cut = context.WithCancel(t.Context())
}

func (w *wire) carry(near net.Conn, target string) {
	defer near.Close()
	w.mu.Lock()
	ctx, hangUp := context.WithCancel(w.whole)
	w.carried++
	w.mu.Unlock()
	defer hangUp()
	far, err := new(net.Dialer).DialContext(ctx, "tcp", target)
	if err != nil {
		return
	}
	defer far.Close()
	pour := func(to, from net.Conn) {
		_, _ = io.Copy(to, from)
		hangUp()
	}
	go pour(near, far)
	go pour(far, near)
	<-ctx.Done()
}

func (w *wire) attempts() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.carried
}

func outlastACutLink(t *testing.T, database string) {
	linkAddress := serveproc.FreeAddress()
	link := newWire(t, linkAddress)
	owner := serve(t, database, "--node-listen", linkAddress, "--node-address", link.listener.Addr().String())
	other := serve(t, database)
	people := gather(t, nodeTables, owner, other)
	people.awaitMoves()
	if link.attempts() == 0 {
		t.Fatal("the nodes do not talk through the wire")
	}

	link.cut()
	stranger := connect(t, other, client.Options{Name: "Watcher"})
	if _, err := stranger.Ask(bounded(t), protocol.Watch{At: people.tables[0].at}); codeOf(err) != protocol.CodeUnavailable {
		t.Errorf("watching across a cut link: got %v, want unavailable", err)
	}
	link.mend(t)
	t.Logf("every table had moved again %v after the link was mended", people.awaitMoves())
	people.finish(other)
}

func refuseStrangersOnTheLink(t *testing.T, database string) {
	linkAddress := serveproc.FreeAddress()
	node := serve(t, database, "--node-listen", linkAddress)
	dial := func(secret string) error {
		conn, err := client.Dial(bounded(t), linkAddress, &client.DialOptions{Header: http.Header{"Authorization": {secret}}})
		if err == nil {
			_ = conn.Close()
		}
		return err
	}
	token := connect(t, node, client.Options{Name: "Player"}).Welcome().Token
	for _, secret := range []string{"", "Bearer ", "Bearer guess", "Bearer " + token} {
		if err := dial(secret); err == nil || !strings.Contains(err.Error(), "401") {
			t.Errorf("a link opened with %q: %v", secret, err)
		}
	}
	// The same handshake succeeds for another node, so the refusals were about the secret.
	db, err := pgx.Connect(t.Context(), database)
	must(t, err)
	defer db.Close(t.Context())
	var secret string
	must(t, db.QueryRow(t.Context(), `SELECT secret FROM nodes`).Scan(&secret))
	must(t, dial("Bearer "+secret))
}
