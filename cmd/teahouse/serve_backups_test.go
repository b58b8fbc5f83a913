//go:build unix

package main

import (
	"os"
	"path/filepath"
	"testing"

	client "teahouse/clients/go"
	"teahouse/server"
)

func TestNoEmptyHouseOpensBesideBackupsUnasked(t *testing.T) {
	for name, mishap := range map[string]func(string) error{
		"deleted": os.Remove, "cut to nothing": func(db string) error { return os.Truncate(db, 0) },
	} {
		t.Run(name, func(t *testing.T) {
			h := serveOn(t, newDatabase(t))
			guest := h.guest(client.Options{Name: "Shad"})
			token, hand := guest.Welcome().Token, h.dealtHand(guest)
			backup := filepath.Join(filepath.Dir(h.db), "backups", "by-hand.db")
			h.admin(exitDone, "backup", backup)
			h.stop()
			succeed(t, mishap(h.db))
			for range 2 {
				expectWords(t, expectRun(t, exitFailed, "serve", "--listen=127.0.0.1:0", "--db", h.db), "admin restore", backup, "--new-house")
			}
			serveOn(t, h.db, "--new-house").stop()
			expectWords(t, h.admin(exitDone, "restore", backup), "No later copy of this house")
			succeed(t, mishap(h.db))
			expectWords(t, expectRun(t, exitFailed, "serve", "--listen=127.0.0.1:0", "--db", h.db), backup)
			t.Chdir(filepath.Dir(h.db))
			t.Setenv("XDG_DATA_HOME", t.TempDir())
			expectWords(t, expectRun(t, exitFailed, "admin", "restore", "backups"), "is a folder")
			expectRun(t, exitDone, "admin", "restore", backup)
			serveOn(t, h.db).resume(token, hand)
		})
	}
}

func TestAHouseIsBackedUpAsItWasBeforeAnUpgrade(t *testing.T) {
	db := newDatabase(t)
	released, err := os.ReadFile("../../server/testdata/format2/house.db")
	succeed(t, err)
	succeed(t, os.WriteFile(db, released, 0o600))
	before, err := server.SurveyDatabase(t.Context(), db)
	succeed(t, err)
	for range 2 {
		serveOn(t, db).stop()
	}
	files, _ := filepath.Glob(filepath.Join(filepath.Dir(db), "backups", "*"))
	if len(files) != 1 {
		t.Fatalf("the backups are %q", files)
	}
	if kept, err := server.SurveyDatabase(t.Context(), files[0]); err != nil || kept != before || !kept.Outdated {
		t.Errorf("the backup is %+v (%v), and the house was %+v", kept, err, before)
	}
}
