//go:build linux

package main

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"time"

	_ "modernc.org/sqlite"

	client "teahouse/clients/go"
	"teahouse/internal/load"
	"teahouse/internal/serveproc"
	"teahouse/protocol"
)

type restartCommand struct {
	Hands  int `default:"100000" help:"Finished hands to store."`
	Tables int `default:"250" help:"Tables in play at the kill."`
}

func (c *restartCommand) Run(ctx context.Context, r *rig) error {
	server, database := r.server()
	defer server.Kill()
	if err := c.playThenKill(ctx, server, func(sofar load.Report) bool { return sofar.Hands >= min(c.Hands, 100) }); err != nil {
		return err
	}
	stored, recordBytes, err := copyHands(ctx, database, c.Hands)
	if err != nil {
		return err
	}
	var resume func() error
	err = c.playThenKill(ctx, server, func(load.Report) bool {
		resume = sitDown(ctx, server)
		return true
	})
	if err != nil {
		return err
	}
	start := time.Now()
	if err := server.Start(ctx); err != nil {
		return err
	}
	ready := time.Since(start)
	if err := resume(); err != nil {
		return err
	}
	seated := time.Since(start)
	file, err := os.Stat(database)
	if err != nil {
		return err
	}
	heading("Hands stored", "Database, MiB", "For each hand, bytes", "Of which its record", "Ready, ms", "A player is back at their table, ms")
	row("%d | %d | %d | %.0f | %d | %d", stored, file.Size()/mib, file.Size()/int64(stored), recordBytes, ready.Milliseconds(), seated.Milliseconds())
	return nil
}

func (c *restartCommand) playThenKill(ctx context.Context, server *serveproc.Process, enough func(load.Report) bool) error {
	if err := server.Start(ctx); err != nil {
		return err
	}
	fleet, err := load.Open(ctx, load.Config{URLs: []string{server.SocketURL()}, Create: okey, Tables: c.Tables})
	if err != nil {
		return err
	}
	defer fleet.Drop()
	defer server.Kill()
	var total load.Report
	for {
		report := fleet.Play(ctx, load.Schedule{Rate: 2000, Duration: time.Second})
		total.Hands += report.Hands
		if err := failure(ctx, report); err != nil || enough(total) {
			return err
		}
	}
}

// sitDown starts a hand against bots, and returns a function that comes back to it.
func sitDown(ctx context.Context, server *serveproc.Process) (resume func() error) {
	player, err := client.Connect(ctx, server.Address, client.Options{Name: "Regular"})
	if err != nil {
		return func() error { return err }
	}
	defer player.Close()
	at, err := client.As[protocol.At](player.Ask(ctx, okey))
	if err == nil {
		_, err = player.Ask(ctx, protocol.Start{At: at})
	}
	return func() error {
		back, connectErr := client.Connect(ctx, server.Address, client.Options{Token: player.Welcome().Token})
		if connectErr != nil {
			return connectErr
		}
		defer back.Close()
		_, joinErr := back.Ask(ctx, protocol.Join{At: at})
		return errors.Join(err, joinErr)
	}
}

// copyHands repeats the hands that were really played, with their results, under new ids until
// there are enough. Playing them all would take hours.
func copyHands(ctx context.Context, database string, wanted int) (stored int, meanRecord float64, err error) {
	db, err := sql.Open("sqlite", database)
	if err != nil {
		return 0, 0, err
	}
	defer db.Close()
	if err := db.QueryRowContext(ctx, `SELECT count(*) FROM hands`).Scan(&stored); err != nil {
		return 0, 0, err
	}
	const copies = `WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ?) `
	for _, statement := range []string{
		`INSERT INTO hands (replay, code, number, age, notes, record, packed)
		 SELECT replay || '-' || n, code, number + 1000 * n, age, notes, record, packed FROM hands, copies`,
		`INSERT INTO results (replay, seat, player, game, rules, outcome, ended_at)
		 SELECT replay || '-' || n, seat, player, game, rules, outcome, ended_at FROM results, copies`,
	} {
		if _, err := db.ExecContext(ctx, copies+statement, (wanted-1)/max(stored, 1)); err != nil {
			return 0, 0, err
		}
	}
	err = db.QueryRowContext(ctx, `SELECT count(*), avg(length(packed)) FROM hands`).Scan(&stored, &meanRecord)
	return stored, meanRecord, err
}
