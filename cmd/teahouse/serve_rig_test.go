//go:build unix

package main

import (
	"context"
	"io"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	client "teahouse/clients/go"
	"teahouse/internal/serveproc"
	"teahouse/internal/testtool"
	"teahouse/protocol"
)

type transcript = serveproc.Transcript

// openHouse is a server in this process, on loopback.
type openHouse struct {
	*testing.T
	db, url string
	console *transcript
	stop    func()
}

var openAt = regexp.MustCompile(`Teahouse is open at (\S+)\n`)

func newDatabase(t *testing.T) string { return filepath.Join(t.TempDir(), "teahouse.db") }

func serveOn(t *testing.T, db string, flags ...string) *openHouse {
	t.Helper()
	h := launch(t, append([]string{"serve", "--listen", "127.0.0.1:0", "--db", db, "--bot-delay", "0"}, flags...)...)
	h.db = db
	return h
}

func launch(t *testing.T, args ...string) *openHouse {
	t.Helper()
	h := &openHouse{T: t, console: &transcript{}}
	ended := h.begin(args, &console{out: h.console, err: h.console})
	testtool.Await(t, "the house to open", func() bool { return openAt.MatchString(h.console.String()) || len(ended) > 0 })
	match := openAt.FindStringSubmatch(h.console.String())
	if match == nil {
		t.FailNow()
	}
	h.url = match[1]
	return h
}

func (h *openHouse) begin(args []string, streams *console) chan int {
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan int, 1)
	go func() { ended <- run(ctx, args, streams) }()
	h.stop = sync.OnceFunc(func() {
		cancel()
		if status := <-ended; status != exitDone || h.Failed() {
			h.Errorf("the server ended with status %d:\n%s", status, h.console)
		}
	})
	h.Cleanup(h.stop)
	return ended
}

// expectRun runs a command to its end, checks its status and returns all that it printed.
func expectRun(t *testing.T, want int, args ...string) string {
	t.Helper()
	var printed transcript
	if status := run(t.Context(), args, &console{strings.NewReader(""), &printed, &printed}); status != want {
		t.Fatalf("%q ended with %d, want %d:\n%s", args, status, want, &printed)
	}
	return printed.String()
}

func (h *openHouse) admin(want int, args ...string) string {
	h.Helper()
	return expectRun(h.T, want, append([]string{"admin", "--db", h.db}, args...)...)
}

func expectWords(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("%q is missing from:\n%s", word, text)
		}
	}
}

// fetch takes headers as alternating names and values.
func fetch(t *testing.T, method, url string, headers ...string) (status int, body string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, url, nil)
	succeed(t, err)
	request.Close = true
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := http.DefaultClient.Do(request)
	succeed(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	succeed(t, err)
	return response.StatusCode, string(text)
}

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (h *openHouse) guest(options client.Options) *client.Client {
	h.Helper()
	guest, err := client.Connect(h.Context(), h.url, options)
	succeed(h.T, err)
	h.Cleanup(func() { _ = guest.Close() })
	return guest
}

func (h *openHouse) state(guest *client.Client, request protocol.Request) protocol.State {
	h.Helper()
	state, err := client.As[protocol.State](guest.Ask(h.Context(), request))
	succeed(h.T, err)
	return state
}

// dealtHand leaves the guest to move, so the table stands still.
func (h *openHouse) dealtHand(guest *client.Client) protocol.State {
	h.Helper()
	at := protocol.At{Table: h.state(guest, protocol.Create{Game: "okey"}).Table}
	state := h.state(guest, protocol.Start{At: at, Bots: "random"})
	for len(state.Legal) == 0 {
		message, err := guest.Read(h.Context())
		if err != nil || message.Type == protocol.TypeState {
			state, err = client.As[protocol.State](message, err)
			succeed(h.T, err)
		}
	}
	return state
}
