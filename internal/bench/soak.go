//go:build linux

package main

import (
	"context"
	"errors"
	"time"

	"teahouse/internal/load"
)

type soakCommand struct {
	Tables   int           `default:"250"`
	Rate     float64       `default:"750" help:"Moves a second."`
	Duration time.Duration `default:"20m"`
	Churn    time.Duration `default:"90s" help:"How long each table and its players stay."`
	Every    time.Duration `default:"2m" help:"Time between readings."`
}

func (c *soakCommand) Run(ctx context.Context, r *rig) error {
	server, _ := r.server()
	heading("Minute", "Moves", "Hands", "Tables replaced", "Errors", "Memory, MiB")
	show := func(sofar load.Report, residentBytes float64) {
		row("%.0f | %d | %d | %d | %d | %.1f", sofar.Seconds/60, sofar.Moves, sofar.Hands, sofar.Replaced, sofar.Errors, residentBytes/mib)
	}
	next := c.Every
	var readErr error
	progress := func(sofar load.Report) {
		if sofar.Seconds >= next.Seconds() && next < c.Duration {
			next += c.Every
			now, err := usageOf(server)
			readErr = errors.Join(readErr, err)
			show(sofar, now.residentBytes)
		}
	}
	schedule := load.Schedule{Rate: c.Rate, Duration: c.Duration, Churn: c.Churn, Progress: progress}
	got, err := trial{create: okey, tables: c.Tables, schedule: schedule}.run(ctx, server)
	if err != nil {
		return err
	}
	show(got.Report, got.loaded)
	return errors.Join(readErr, failure(ctx, got.Report))
}
