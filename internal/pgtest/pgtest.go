//go:build unix

// Package pgtest runs a real Postgres on loopback for tests.
package pgtest

import (
	"context"
	"fmt"
	"net/netip"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"

	"teahouse/internal/serveproc"
	"teahouse/internal/testtool"
)

// Server is a Postgres that stops when its test ends.
type Server struct {
	bin, dir  string
	port      uint16
	runAs     *syscall.Credential
	databases atomic.Int64
}

// Start makes and starts a new cluster. Without Postgres the test is skipped, or fails under CI=true.
func Start(t testing.TB) *Server {
	t.Helper()
	s := &Server{bin: findPrograms()}
	if s.bin == "" {
		testtool.Missing(t, "Postgres")
	}
	// Not t.TempDir, whose parents another user cannot enter.
	dir, err := os.MkdirTemp("", "teahouse-pg")
	must(t, err)
	s.dir = dir
	t.Cleanup(func() {
		_ = s.run("pg_ctl", "stop", "-m", "immediate")
		_ = os.RemoveAll(dir)
	})
	must(t, s.dropRoot())
	s.port = netip.MustParseAddrPort(serveproc.FreeAddress()).Port()
	must(t, s.run("initdb", "--no-sync", "--auth=trust", "--username=teahouse", "--encoding=UTF8", "--locale=C"))
	s.Resume(t)
	return s
}

// NewDatabase creates an empty database and returns its URL.
func (s *Server) NewDatabase(t testing.TB) string {
	t.Helper()
	name := fmt.Sprint("house", s.databases.Add(1))
	conn, err := pgx.Connect(context.Background(), s.url("postgres"))
	must(t, err)
	defer conn.Close(context.Background())
	_, err = conn.Exec(context.Background(), "CREATE DATABASE "+name)
	must(t, err)
	return s.url(name)
}

// Crash stops Postgres without a checkpoint, cutting every connection.
func (s *Server) Crash(t testing.TB) {
	t.Helper()
	must(t, s.run("pg_ctl", "stop", "-m", "immediate"))
}

// Resume starts Postgres on the same port, and returns once it accepts connections.
func (s *Server) Resume(t testing.TB) {
	t.Helper()
	options := fmt.Sprintf("-p %d -c listen_addresses=127.0.0.1 -c unix_socket_directories=''", s.port)
	must(t, s.run("pg_ctl", "start", "--wait", "--log", filepath.Join(s.dir, "log"), "-o", options))
}

func (s *Server) url(database string) string {
	return fmt.Sprintf("postgres://teahouse@127.0.0.1:%d/%s?sslmode=disable", s.port, database)
}

// dropRoot is needed because Postgres refuses to run as root.
func (s *Server) dropRoot() error {
	if os.Geteuid() != 0 {
		return nil
	}
	nobody, err := user.Lookup("nobody")
	if err != nil {
		return err
	}
	uid, _ := strconv.Atoi(nobody.Uid)
	gid, _ := strconv.Atoi(nobody.Gid)
	s.runAs = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	return os.Chown(s.dir, uid, gid)
}

func (s *Server) run(program string, args ...string) error {
	command := exec.Command(filepath.Join(s.bin, program), args...)
	command.Dir = s.dir
	command.Env = append(os.Environ(), "PGDATA="+filepath.Join(s.dir, "data"))
	command.SysProcAttr = &syscall.SysProcAttr{Credential: s.runAs}
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", program, err, output)
	}
	return nil
}

func findPrograms() string {
	if found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(found) > 0 {
		return filepath.Dir(found[len(found)-1])
	}
	if found, err := exec.LookPath("initdb"); err == nil {
		return filepath.Dir(found)
	}
	return ""
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
