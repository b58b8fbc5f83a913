//go:build unix

package pgtest

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"teahouse/internal/serveproc"
	"teahouse/internal/testtool"
)

// Pooled starts a PgBouncer with these settings, and returns the URL of a database behind it.
func (s *Server) Pooled(t testing.TB, database string, settings ...string) string {
	t.Helper()
	address := serveproc.FreeAddress()
	_, port, _ := net.SplitHostPort(address)
	if s.runAs != nil {
		settings = append(settings, "user = nobody")
	}
	config := filepath.Join(s.dir, "pgbouncer-"+port+".ini")
	must(t, os.WriteFile(config, fmt.Appendf(nil, "[databases]\n* = host=127.0.0.1 port=%d user=teahouse\n"+
		"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = %s\nunix_socket_dir =\nauth_type = any\n%s\n",
		s.port, port, strings.Join(settings, "\n")), 0o600))
	testtool.Start(t, exec.Command(testtool.Find(t, "pgbouncer"), config), address)
	return strings.Replace(database, fmt.Sprint("127.0.0.1:", s.port), address, 1)
}
