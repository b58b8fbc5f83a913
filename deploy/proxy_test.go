//go:build unix

// Package deploy holds the files for running a house, and checks them with the real programs.
package deploy

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	client "teahouse/clients/go"
	"teahouse/internal/pgtest"
	"teahouse/internal/serveproc"
	"teahouse/internal/testtool"
	"teahouse/protocol"
)

const secret = "a-secret-for-tests"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	must(t, err)
	return string(text)
}

func write(t *testing.T, dir, name, text string) string {
	t.Helper()
	must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	return filepath.Join(dir, name)
}

func startNode(t *testing.T, binary, database string) *serveproc.Process {
	node := serveproc.Serve(binary, database, "--trusted-proxy", "127.0.0.1", "--owner-secret", secret)
	must(t, node.Start(t.Context()))
	t.Cleanup(node.Kill)
	return node
}

// startCaddy wraps the shipped file, only to keep Caddy on loopback and without its control port.
func startCaddy(t *testing.T, nodes ...string) string {
	dir, address := t.TempDir(), serveproc.FreeAddress()
	_, port, _ := net.SplitHostPort(address)
	config := write(t, dir, "Caddyfile", "{\n\tadmin off\n\tdefault_bind 127.0.0.1\n}\n"+read(t, "Caddyfile"))
	caddy := exec.Command(testtool.Find(t, "caddy"), "run", "--config", config)
	caddy.Env = []string{"HOME=" + dir, "SITE=:" + port, "NODES=" + strings.Join(nodes, " ")}
	testtool.Start(t, caddy, address)
	return address
}

func TestWithTheRealServer(t *testing.T) {
	binary, err := serveproc.Build(t.TempDir())
	must(t, err)
	t.Run("nginx in front of one node", func(t *testing.T) {
		proxy := startNginx(t, startNode(t, binary, filepath.Join(t.TempDir(), "tea.db")).Address)
		sitDown(t, proxy).play(t, 4)
		expectGuestsToBeToldApart(t, proxy)
		expectAnAnswerWithoutHost(t, proxy)
		expectRoomForACrowd(t, proxy)
	})
	t.Run("Caddy in front of one node", func(t *testing.T) {
		proxy := startCaddy(t, startNode(t, binary, filepath.Join(t.TempDir(), "tea.db")).Address)
		sitDown(t, proxy).play(t, 4)
		expectGuestsToBeToldApart(t, proxy)
	})
	t.Run("a hand goes on behind Caddy while each of two nodes is stopped", func(t *testing.T) {
		database := pgtest.Start(t).NewDatabase(t)
		nodes := []*serveproc.Process{startNode(t, binary, database), startNode(t, binary, database)}
		table := sitDown(t, startCaddy(t, nodes[0].Address, nodes[1].Address))
		for _, node := range nodes {
			table.play(t, 2)
			must(t, node.Stop())
			table.play(t, 2)
			must(t, node.Start(t.Context()))
		}
	})
	t.Run("Caddy shows the owner's page of a house that is not ready", func(t *testing.T) {
		database := filepath.Join(t.TempDir(), "tea.db")
		node := startNode(t, binary, database)
		must(t, os.Remove(database))
		expectThePageThatExplains(t, startCaddy(t, node.Address))
	})
	t.Run("systemd accepts the unit", func(t *testing.T) { verifyUnit(t, binary) })
	t.Run("the unit restarts a crash, and not a bad setting", func(t *testing.T) { checkRestarts(t, binary) })
	t.Run("Compose accepts its file, and serve knows every setting in it", func(t *testing.T) { checkCompose(t, binary) })
}

func expectThePageThatExplains(t *testing.T, proxy string) {
	get := func(path string) (int, string) {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+proxy+path, nil)
		must(t, err)
		request.Header.Set("Authorization", "Bearer "+secret)
		response, err := http.DefaultClient.Do(request)
		must(t, err)
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		must(t, err)
		return response.StatusCode, string(body)
	}
	for path, word := range map[string]string{"/owner": "<script", protocol.OwnerAPI + "status": "trouble.deleted"} {
		if status, body := get(path); status != http.StatusOK || !strings.Contains(body, word) {
			t.Errorf("%s: %d %s", path, status, body)
		}
	}
}

type table struct {
	protocol.At
	players [2]*client.Client
	seq     int64
}

func sitDown(t *testing.T, proxy string) *table {
	var at table
	// A browser sends Origin, which the server holds against Host.
	dial := client.DialOptions{Header: http.Header{"Origin": {"http://" + proxy}}}
	for seat, name := range []string{"Shad", "Azad"} {
		player, err := client.Connect(t.Context(), proxy, client.Options{Name: name, Dial: dial})
		must(t, err)
		t.Cleanup(func() { _ = player.Close() })
		at.players[seat] = player
	}
	state, err := client.As[protocol.State](at.players[0].Ask(t.Context(), protocol.Create{Game: "konkan", Seats: 2}))
	must(t, err)
	at.Table = state.Table
	_, err = at.players[1].Ask(t.Context(), protocol.Join{At: at.At})
	must(t, err)
	state, err = client.As[protocol.State](at.players[0].Ask(t.Context(), protocol.Start{At: at.At}))
	must(t, err)
	at.seq = state.Seq
	return &at
}

// play makes more moves, and fails if one that was shown has been lost.
func (at *table) play(t *testing.T, moves int64) {
	goal := at.seq + moves
	testtool.Await(t, "the moves to be played", func() bool {
		for _, player := range at.players {
			state, err := client.As[protocol.State](player.Ask(t.Context(), protocol.Join{At: at.At}))
			if err == nil && len(state.Legal) > 0 {
				state, err = client.As[protocol.State](player.Ask(t.Context(), protocol.Move{At: at.At, Seq: state.Seq, Move: state.Legal[0]}))
			}
			if refusal, ok := errors.AsType[*protocol.Error](err); errors.Is(err, client.ErrDisconnected) || ok && refusal.Code == protocol.CodeUnavailable {
				continue
			}
			if must(t, err); state.Seq < at.seq {
				t.Fatalf("seq went back from %d to %d", at.seq, state.Seq)
			}
			at.seq = state.Seq
		}
		return at.seq >= goal
	})
}

// expectGuestsToBeToldApart uses up one address's guesses at the owner's secret. Another address
// must be unharmed, and the first must gain nothing by claiming to be another.
func expectGuestsToBeToldApart(t *testing.T, proxy string) {
	try := func(from byte, shown, claim string) int {
		dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, from)}}
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+proxy+"/owner/api/status", nil)
		must(t, err)
		request.Header = http.Header{"Authorization": {"Bearer " + shown}, "X-Forwarded-For": {claim}}
		response, err := (&http.Transport{DialContext: dialer.DialContext, DisableKeepAlives: true}).RoundTrip(request)
		must(t, err)
		defer response.Body.Close()
		return response.StatusCode
	}
	if runtime.GOOS != "linux" {
		t.Skip("skipped: only Linux has several loopback addresses")
	}
	for n := range 10 {
		try(2, "wrong", fmt.Sprint("127.0.1.", n))
	}
	if guesser, owner := try(2, secret, "127.0.0.3"), try(3, secret, "127.0.0.2"); guesser != http.StatusTooManyRequests || owner != http.StatusOK {
		t.Errorf("the guesser gets %d, and the owner %d", guesser, owner)
	}
}
