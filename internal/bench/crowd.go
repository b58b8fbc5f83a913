//go:build linux

package main

import (
	"context"
	"runtime/debug"
	"time"

	"teahouse/internal/load"
)

type crowdCommand struct {
	Tables   int           `default:"2500"`
	Rate     float64       `default:"1250" help:"Moves a second."`
	Duration time.Duration `default:"60s"`
}

func (c *crowdCommand) Run(ctx context.Context, r *rig) error {
	// With this many sockets the driver's own collections would be counted as the server's delays.
	debug.SetGCPercent(800)
	server, _ := r.server()
	got, err := trial{create: okey, tables: c.Tables, schedule: load.Schedule{Rate: c.Rate, Duration: c.Duration}}.run(ctx, server)
	if err != nil {
		return err
	}
	heading("Players", "Moves", "Errors", "p50, ms", "p99, ms", "Slowest, ms", "Memory, MiB", "Per connection, KiB")
	row("%d | %d | %d | %.1f | %.1f | %.1f | %.0f | %.1f",
		got.connections, got.Moves, got.Errors, got.P50, got.P99, got.Max, got.loaded/mib, got.kibPerConnection())
	return failure(ctx, got.Report)
}
