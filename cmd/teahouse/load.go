package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	client "teahouse/clients/go"
	"teahouse/internal/load"
	"teahouse/protocol"
)

const (
	mostLoadTables = 100_000
	mostLoadRate   = 1_000_000
)

type loadCommand struct {
	URL      []string      `required:"" placeholder:"ws://HOST/ws" help:"The server, started with --no-rate-limit. Repeat it to spread the players over several nodes."`
	Game     string        `default:"okey" help:"The game: dominoes, okey or konkan."`
	Rules    string        `help:"The rule set; the game's default if left out."`
	Tables   int           `default:"10" help:"Tables to fill, with a connection in every seat."`
	Rate     float64       `default:"100" help:"Moves a second, over all tables."`
	Duration time.Duration `default:"10s" help:"How long to play."`
	Churn    time.Duration `help:"Replace each table and its players after this long."`
	Key      string        `env:"TEAHOUSE_HOUSE_KEY" help:"The house key, if the house is closed."`
	JSON     bool          `help:"Print the figures as one line of JSON."`
}

func (c *loadCommand) Validate() (err error) {
	switch {
	case c.Tables < 1 || c.Tables > mostLoadTables:
		return fmt.Errorf("--tables must be from 1 to %d", mostLoadTables)
	case !(c.Rate > 0 && c.Rate <= mostLoadRate):
		return fmt.Errorf("--rate must be above 0 and at most %d", mostLoadRate)
	case c.Duration <= 0 || c.Churn < 0:
		return errors.New("--duration and --churn must be above 0")
	}
	for i := 0; i < len(c.URL) && err == nil; i++ {
		c.URL[i], err = client.SocketURL(c.URL[i])
	}
	return err
}

func (c *loadCommand) Run(ctx context.Context, streams *console) error {
	ctx, stop := untilSignal(ctx)
	defer stop()
	status := statusLine(streams.err)
	fleet, err := load.Open(ctx, load.Config{
		URLs: c.URL, Key: c.Key, Tables: c.Tables, Create: protocol.Create{Game: tidyName(c.Game), Rules: tidyName(c.Rules)},
		Seated: func(tables int) { status("seated %d of %d tables", tables, c.Tables) },
	})
	status("")
	if err != nil {
		return err
	}
	defer fleet.Leave()
	report := fleet.Play(ctx, load.Schedule{Rate: c.Rate, Duration: c.Duration, Churn: c.Churn, Progress: func(r load.Report) {
		status("%.0fs of %v: %d moves, %d errors, p50 %.1f ms, p99 %.1f ms", r.Seconds, c.Duration, r.Moves, r.Errors, r.P50, r.P99)
	}})
	status("")
	if c.JSON {
		err = json.NewEncoder(streams.out).Encode(report)
	} else {
		_, err = fmt.Fprintf(streams.out, "%d players at %d tables played %d moves and %d hands in %.1f s, with %d errors.\n"+
			"From due to the last seat's state: p50 %.1f ms, p99 %.1f ms, slowest %.1f ms.\n",
			fleet.Connections(), c.Tables, report.Moves, report.Hands, report.Seconds, report.Errors, report.P50, report.P99, report.Max)
	}
	if report.Errors > 0 {
		return fmt.Errorf("%d errors, the first: %q", report.Errors, report.FirstError)
	}
	return err
}
