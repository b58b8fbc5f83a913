//go:build linux && prerelease

package deploy

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"teahouse/internal/serveproc"
)

// TestWindows needs the Debian with Wine that `scripts/test windows` makes, and ends with its processes.
func TestWindows(t *testing.T) {
	root := os.Getenv("WINE_ROOT")
	if root == "" {
		t.Fatal("run this as scripts/test windows")
	}
	// A Windows user's folder is often named in their own script.
	const folder = "/tmp/چایخانە 1"
	must(t, os.RemoveAll(root+folder))
	must(t, os.MkdirAll(root+folder, 0o700))
	for _, build := range [][]string{{"build", "-trimpath", "-o", root + folder, "teahouse/cmd/teahouse"},
		{"test", "-trimpath", "-c", "-o", root + folder, "teahouse/cmd/teahouse/internal/ansi"}} {
		expectOutput(t, slices.Concat([]string{"env", "CGO_ENABLED=0", "GOOS=windows", "GOARCH=amd64", "go"}, build), 0, "")
	}
	inside := func(args ...string) []string {
		return append([]string{"chroot", root, "env", "-i", "-C", folder, "HOME=/root", "PATH=/usr/bin", "LANG=C.UTF-8", "WINEDEBUG=-all"}, args...)
	}
	// Wine's own processes start here, or they would hold a later command's output open.
	boot := inside("sh", "-c", "mkdir -p ~/.wine && wineserver --persistent && wineboot")
	must(t, exec.Command(boot[0], boot[1:]...).Run())
	teahouse := func(args ...string) []string { return append(inside("wine", "teahouse.exe"), args...) }

	server := serveproc.New(teahouse("serve", "--bot-delay", "0s")...)
	must(t, server.Start(t.Context()))
	t.Cleanup(server.Kill)
	table := sitDown(t, server.Address)
	table.play(t, 4)

	expectOutput(t, teahouse("serve", "--listen", server.Address, "--db", "other.db"), 1, "in use by another program")
	expectOutput(t, teahouse("serve", "--listen", serveproc.FreeAddress()), 1, "another teahouse is using it")
	expectOutput(t, teahouse("admin", "health"), 0, "ready")
	expectOutput(t, teahouse("admin", "status"), 0, table.Table)
	expectOutput(t, teahouse("admin", "backup", "saved.db"), 0, "saved.db")

	server.Kill()
	must(t, server.Start(t.Context()))
	table.play(t, 4)

	server.Kill()
	expectOutput(t, teahouse("admin", "restore", "saved.db"), 0, "")
	must(t, server.Start(t.Context()))
	expectOutput(t, teahouse("admin", "health"), 0, "ready")

	// With no display, Wine has a console only on a terminal, which script supplies.
	command := "'" + strings.Join(inside("wine", "ansi.test.exe", "-test.v"), "' '") + "'"
	expectOutput(t, []string{"script", "--quiet", "--return", "--command", command, "/dev/null"}, 0, "TestAConsole")
}

// expectOutput runs a command to its end, and returns its standard output.
func expectOutput(t *testing.T, argv []string, status int, words string) string {
	t.Helper()
	var out, complaints strings.Builder
	command := exec.Command(argv[0], argv[1:]...)
	command.Stdout, command.Stderr = &out, &complaints
	err := command.Run()
	if said := out.String() + complaints.String(); command.ProcessState.ExitCode() != status || !strings.Contains(said, words) {
		t.Fatalf("%q: want status %d and %q, got %v:\n%s", argv, status, words, err, said)
	}
	return strings.TrimSpace(out.String())
}
