//go:build linux

package main

import (
	"context"
	"errors"
	"os"
	"time"

	"teahouse/internal/load"
	"teahouse/internal/serveproc"
)

type compareCommand struct {
	Tables   int           `default:"250"`
	Rate     float64       `default:"2000" help:"Moves a second."`
	Duration time.Duration `default:"30s" help:"Of each trial. The default lets every table finish a hand."`
	Rounds   int           `default:"3" help:"Trials of each, in alternation. Figures are medians."`
}

type round struct{ server, relay outcome }

func (c *compareCommand) Run(ctx context.Context, r *rig) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	same := trial{create: okey, tables: c.Tables, schedule: load.Schedule{Rate: c.Rate, Duration: c.Duration}}
	rounds := make([]round, max(c.Rounds, 1))
	for i := range rounds {
		server, _ := r.server()
		ofServer, serverErr := same.run(ctx, server)
		ofRelay, relayErr := same.run(ctx, serveproc.New(self, "relay"))
		if err := errors.Join(serverErr, relayErr, failure(ctx, ofServer.Report), failure(ctx, ofRelay.Report)); err != nil {
			return err
		}
		rounds[i] = round{ofServer, ofRelay}
		note("round %d: server %.0f µs a move over %d hands, relay %.0f µs", i+1, ofServer.microsPerMove, ofServer.Hands, ofRelay.microsPerMove)
	}
	heading("Figure", "Server", "Relay", "Ratio")
	for _, figure := range []struct {
		name string
		of   func(outcome) float64
	}{
		{"CPU per move, µs", func(o outcome) float64 { return o.microsPerMove }},
		{"Memory per connection, KiB", outcome.kibPerConnection},
		{"Memory at rest, MiB", func(o outcome) float64 { return o.atRest / mib }},
		{"p50, ms", func(o outcome) float64 { return o.P50 }},
		{"p99, ms", func(o outcome) float64 { return o.P99 }},
		{"Size of a state, bytes", func(o outcome) float64 { return float64(o.StateBytes) }},
	} {
		row("%s | %.1f | %.1f | %.2f", figure.name,
			median(rounds, func(r round) float64 { return figure.of(r.server) }),
			median(rounds, func(r round) float64 { return figure.of(r.relay) }),
			median(rounds, func(r round) float64 { return figure.of(r.server) / figure.of(r.relay) }))
	}
	return nil
}
