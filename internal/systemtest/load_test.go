//go:build unix

package systemtest

import (
	"encoding/json"
	"errors"
	"os/exec"
	"strings"
	"testing"

	"teahouse/internal/load"
	"teahouse/internal/serveproc"
)

// runLoad fails the test if load reports an error.
func runLoad(t *testing.T, flags ...string) (report load.Report) {
	t.Helper()
	command := exec.Command(binary, append([]string{"load", "--game", "dominoes", "--json"}, flags...)...)
	command.Stderr = t.Output()
	output, err := command.Output()
	must(t, errors.Join(err, json.Unmarshal(output, &report)))
	return report
}

func TestLoadPlaysRematchesAndReplacesTables(t *testing.T) {
	t.Parallel()
	url := serve(t, sqliteFile(t)).SocketURL()
	// A hand of dominoes has fewer than 100 moves.
	if r := runLoad(t, "--url", url, "--tables", "1", "--rate", "300", "--duration", "1s"); r.Moves != 300 || r.Errors != 0 || r.Hands < 3 || r.P99 <= 0 {
		t.Errorf("one table: %+v", r)
	}
	if r := runLoad(t, "--url", url, "--tables", "2", "--rate", "50", "--duration", "2s", "--churn", "500ms"); r.Moves != 100 || r.Errors != 0 || r.Replaced == 0 {
		t.Errorf("with churn: %+v", r)
	}
}

func TestLoadSaysWhyItCannotRun(t *testing.T) {
	t.Parallel()
	url := serve(t, sqliteFile(t)).SocketURL()
	for _, c := range []struct {
		flags  string
		status int
		says   string
	}{
		{"--url " + url + " --game chess", 1, "there is no game"},
		{"--url " + serveproc.FreeAddress(), 1, "connection refused"},
		{"--url " + url + " --rate 0", 2, "--rate must be above 0"},
		{"--url " + url + " --rate NaN", 2, "--rate must be above 0"},
		{"--url " + url + " --tables 0", 2, "--tables must be from 1"},
		{"--url ftp://127.0.0.1", 2, "is not a server's address"},
	} {
		command := exec.Command(binary, strings.Fields("load "+c.flags)...)
		if output, _ := command.CombinedOutput(); command.ProcessState.ExitCode() != c.status || !strings.Contains(string(output), c.says) {
			t.Errorf("load %s: %v, saying %q", c.flags, command.ProcessState, output)
		}
	}
}
