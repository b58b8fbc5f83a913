package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"teahouse/cmd/teahouse/internal/terminal"
	"teahouse/internal/ownerapi"
	"teahouse/server"
)

type backupCommand struct {
	File string `arg:"" optional:"" help:"The new file, or a folder for it. By default it is named for the date."`
}

// Run reads the database itself, unless --url names a house that may be on another machine.
func (c *backupCommand) Run(ctx context.Context, admin *adminCommand, streams *console) error {
	ctx, stop := untilSignal(ctx)
	defer stop()
	file := cmp.Or(c.File, ".")
	if info, err := os.Stat(file); err == nil && info.IsDir() {
		file = filepath.Join(file, ownerapi.BackupName())
	} else if err == nil {
		return fmt.Errorf("%s exists already: choose a new name", file)
	}
	err := ensureFolder(filepath.Dir(absolute(file)), "the file's name")
	if err == nil && admin.URL == "" {
		err = server.Backup(ctx, admin.database(), file)
	} else if err == nil {
		err = download(ctx, admin, file)
	}
	if err == nil {
		fmt.Fprintf(streams.out, "The backup is in %s\n", absolute(file))
	}
	return err
}

// download gives the file its name only once it is whole.
func download(ctx context.Context, admin *adminCommand, file string) error {
	house, err := admin.ProvideClient()
	if err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(file), ".teahouse-download-")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(house.Backup(ctx, draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), file)
}

type restoreCommand struct {
	File string `arg:"" help:"The backup."`
}

func (c *restoreCommand) Run(ctx context.Context, admin *adminCommand, streams *console) error {
	ctx, stop := untilSignal(ctx)
	defer stop()
	// Beside a node, as in its container, the variable is set and only --url was typed.
	if admin.URL != "" && (admin.DB == "" || (admin.DB == os.Getenv("TEAHOUSE_DB") && os.Getenv("TEAHOUSE_URL") == "")) {
		return c.upload(ctx, admin, streams)
	}
	database, place := admin.database(), "the Postgres database"
	if !server.IsPostgres(database) {
		place = absolute(database)
		if err := ensureFolder(filepath.Dir(place), "--db"); err != nil {
			return err
		}
	}
	done, err := server.Restore(ctx, c.File, database)
	if errors.Is(err, server.ErrDatabaseInUse) && runningURL(database) != "" {
		return c.upload(ctx, admin, streams)
	}
	if done.Kept != "" {
		fmt.Fprintf(streams.out, "The house that was there is kept as %s\n", absolute(done.Kept))
	}
	if err != nil {
		return explainInUse(err, place)
	}
	if !done.CarriedOver {
		fmt.Fprintln(streams.out, server.NothingCarriedOver.Text)
	}
	fmt.Fprintf(streams.out, "The backup is restored to %s\nStart the house again.\n", place)
	return nil
}

// upload has an open house restore itself.
func (c *restoreCommand) upload(ctx context.Context, admin *adminCommand, streams *console) error {
	house, err := admin.ProvideClient()
	if err != nil {
		return err
	}
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder: name one of the files in it", c.File)
	}
	status, err := house.Restore(ctx, file)
	if err == nil {
		if status.Replaced != "" {
			fmt.Fprintf(streams.out, "The house that was there is kept as %s\n", terminal.Harmless(status.Replaced))
		}
		printTroubles(streams.out, status)
		fmt.Fprintf(streams.out, "The backup is restored to the house at %s, which stays open.\n", house.URL)
	}
	return err
}

type moveCommand struct {
	To string `arg:"" name:"postgres-url" env:"TEAHOUSE_MOVE_TO" help:"An empty database, like postgres://user:password@host:5432/name."`
}

func (c *moveCommand) Run(ctx context.Context, admin *adminCommand, streams *console) error {
	file := admin.database()
	if server.IsPostgres(file) || !server.IsPostgres(c.To) {
		return usageError{errors.New("the form is: teahouse admin move --db teahouse.db postgres://user:password@host:5432/name")}
	}
	ctx, stop := untilSignal(ctx)
	defer stop()
	copied, err := server.MoveToPostgres(ctx, file, c.To)
	if err != nil {
		return explainInUse(err, absolute(file))
	}
	printList(streams.out, "Database tables copied and checked", slices.Sorted(maps.Keys(copied)), func(table string) []string {
		return []string{table, fmt.Sprint(copied[table])}
	})
	fmt.Fprintf(streams.out, "\nEvery row matches. %s is unchanged; from now on, serve with the Postgres URL as --db.\n", absolute(file))
	return nil
}

func explainInUse(err error, database string) error {
	if errors.Is(err, server.ErrDatabaseInUse) {
		return fmt.Errorf("a server is running on %s: stop it first. Nothing was changed", database)
	}
	return err
}
