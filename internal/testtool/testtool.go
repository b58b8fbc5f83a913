//go:build unix

// Package testtool runs the outside programs that tests check the product against.
package testtool

import (
	"bytes"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"syscall"
	"testing"
	"time"
)

const patience = time.Minute

// saidMissing holds what the terminal has been told of.
var saidMissing sync.Map

// Find looks in .tools, where scripts/test puts programs, and then on PATH. Without the program
// the test is skipped, or fails under CI=true.
func Find(t testing.TB, name string) string {
	t.Helper()
	_, source, _, _ := runtime.Caller(0)
	for _, place := range []string{filepath.Join(filepath.Dir(source), "..", "..", ".tools", "bin", name), name} {
		if path, err := exec.LookPath(place); err == nil {
			return path
		}
	}
	Missing(t, name)
	return ""
}

// Need is Find for programs that a test runs by their bare names.
func Need(t testing.TB, names ...string) {
	t.Helper()
	for _, name := range names {
		if _, err := exec.LookPath(name); err != nil {
			Missing(t, name)
		}
	}
}

// Missing skips a test for want of something, or fails it under CI=true.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("%s is missing", what)
	}
	// Without -v, go test drops all that a passing package prints, so this goes straight to the terminal.
	if _, said := saidMissing.LoadOrStore(what, true); !said && !testing.Verbose() {
		if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
			fmt.Fprintf(terminal, "skipped in %s: the tests that need %s\n", filepath.Base(os.Args[0]), what)
			_ = terminal.Close()
		}
	}
	t.Skipf("skipped: %s is missing", what)
}

// Start runs a server until the test ends, and returns once it listens at the address.
// If the test fails, what the server printed is in its log.
func Start(t testing.TB, command *exec.Cmd, address string) {
	t.Helper()
	var output bytes.Buffer
	command.Stdout, command.Stderr = &output, &output
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL)
		_ = command.Wait()
		if t.Failed() {
			t.Logf("%s printed:\n%s", filepath.Base(command.Path), &output)
		}
	})
	Await(t, filepath.Base(command.Path)+" to listen", func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
}

// Await polls until a condition holds, and fails the test if that takes a minute.
func Await(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
