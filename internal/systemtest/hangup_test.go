//go:build unix

package systemtest

import (
	"errors"
	"os"
	"syscall"
	"testing"

	client "teahouse/clients/go"
)

func TestClosingTheWindowLeavesTheWholeHouseInOneFile(t *testing.T) {
	database, copied := sqliteFile(t), sqliteFile(t)
	server := serve(t, database)
	welcome := connect(t, server, client.Options{Name: "Shad"}).Welcome()
	must(t, server.Signal(syscall.SIGHUP))
	eventually(t, func() error {
		if _, err := os.Stat(database + "-wal"); err == nil {
			return errors.New("the log is still there")
		}
		return nil
	})
	content, err := os.ReadFile(database)
	must(t, err)
	must(t, os.WriteFile(copied, content, 0o600))
	if found := connect(t, serve(t, copied), client.Options{Token: welcome.Token}).Welcome(); found.Player != welcome.Player {
		t.Errorf("the copy knows the token as %s", found.Player)
	}
}
