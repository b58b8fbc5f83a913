//go:build linux

package main

import (
	"context"
	"errors"
	"time"

	"teahouse/internal/load"
	"teahouse/internal/serveproc"
)

type nodesCommand struct {
	Postgres string        `arg:"" help:"The URL of a database that you can throw away."`
	Tables   int           `default:"250"`
	Rate     float64       `default:"500" help:"Moves a second."`
	Duration time.Duration `default:"20s"`
}

func (c *nodesCommand) Run(ctx context.Context, r *rig) error {
	onSQLite, _ := r.server()
	node := func() *serveproc.Process { return serveproc.Serve(r.binary, c.Postgres, r.flags...) }
	heading("House", "Nodes' CPU per move, µs", "p50, ms", "p99, ms")
	for _, house := range []struct {
		name  string
		nodes []*serveproc.Process
	}{
		{"SQLite", []*serveproc.Process{onSQLite}},
		{"Postgres, one node", []*serveproc.Process{node()}},
		{"Postgres, two nodes", []*serveproc.Process{node(), node()}},
	} {
		got, err := trial{create: okey, tables: c.Tables, schedule: load.Schedule{Rate: c.Rate, Duration: c.Duration}}.run(ctx, house.nodes...)
		if err := errors.Join(err, failure(ctx, got.Report)); err != nil {
			return err
		}
		row("%s | %.0f | %.1f | %.1f", house.name, got.microsPerMove, got.P50, got.P99)
	}
	return nil
}
