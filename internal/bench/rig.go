//go:build linux

package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/procfs"

	"teahouse/engine"
	"teahouse/internal/load"
	"teahouse/internal/serveproc"
	"teahouse/protocol"
)

const (
	kib = 1 << 10
	mib = 1 << 20
	// warmUp is played before each measurement, at its rate.
	warmUp = 2 * time.Second
)

var (
	okey       = protocol.Create{Game: "okey"}
	publicOkey = protocol.Create{Game: "okey", Settings: engine.Options{"public": true}}
)

// rig makes the servers of one run.
type rig struct {
	binary, dir string
	flags       []string
	databases   int
}

// server prepares a teahouse on a new SQLite file, and returns that file's path too.
func (r *rig) server() (*serveproc.Process, string) {
	r.databases++
	database := filepath.Join(r.dir, fmt.Sprint("house", r.databases, ".db"))
	return serveproc.Serve(r.binary, database, r.flags...), database
}

// usage is what some processes have spent, in user and system time, and what they now hold.
type usage struct{ cpuSeconds, residentBytes float64 }

func usageOf(servers ...*serveproc.Process) (total usage, err error) {
	for _, server := range servers {
		process, err := procfs.NewProc(server.PID())
		if err != nil {
			return total, err
		}
		stat, err := process.Stat()
		if err != nil {
			return total, err
		}
		total.cpuSeconds += stat.CPUTime()
		total.residentBytes += float64(stat.ResidentMemory())
	}
	return total, nil
}

// trial is one house under one load.
type trial struct {
	create   protocol.Create
	tables   int
	schedule load.Schedule
	// after, if set, runs once the schedule has, with everyone still seated.
	after func() error
}

type outcome struct {
	load.Report
	connections   int
	microsPerMove float64
	// atRest is resident bytes before the first connection, and loaded at the end of the schedule.
	atRest, loaded float64
}

func (o outcome) kibPerConnection() float64 {
	return (o.loaded - o.atRest) / float64(o.connections) / kib
}

// run starts the servers and ends them. Only the schedule's CPU time is counted, not the seating.
func (t trial) run(ctx context.Context, servers ...*serveproc.Process) (outcome, error) {
	var urls []string
	for _, server := range servers {
		if err := server.Start(ctx); err != nil {
			return outcome{}, err
		}
		defer server.Kill()
		urls = append(urls, server.SocketURL())
	}
	time.Sleep(time.Second)
	atRest, err := usageOf(servers...)
	if err != nil {
		return outcome{}, err
	}
	fleet, err := load.Open(ctx, load.Config{URLs: urls, Create: t.create, Tables: t.tables})
	if err != nil {
		return outcome{}, err
	}
	defer fleet.Drop()
	if err := failure(ctx, fleet.Play(ctx, load.Schedule{Rate: t.schedule.Rate, Duration: warmUp})); err != nil {
		return outcome{}, fmt.Errorf("warming up: %w", err)
	}
	before, err := usageOf(servers...)
	if err != nil {
		return outcome{}, err
	}
	report := fleet.Play(ctx, t.schedule)
	after, err := usageOf(servers...)
	if err == nil && t.after != nil {
		err = t.after()
	}
	return outcome{
		Report: report, connections: fleet.Connections(), atRest: atRest.residentBytes, loaded: after.residentBytes,
		microsPerMove: (after.cpuSeconds - before.cpuSeconds) * 1e6 / float64(max(report.Moves, 1)),
	}, err
}

// failure says why a run's figures cannot be trusted, if they cannot.
func failure(ctx context.Context, report load.Report) error {
	if report.Errors > 0 {
		return fmt.Errorf("%d errors, the first: %s", report.Errors, report.FirstError)
	}
	return ctx.Err()
}

func median[T any](items []T, figure func(T) float64) float64 {
	figures := make([]float64, len(items))
	for i, item := range items {
		figures[i] = figure(item)
	}
	slices.Sort(figures)
	return (figures[(len(figures)-1)/2] + figures[len(figures)/2]) / 2
}

func heading(columns ...string) {
	row("%s", strings.Join(columns, " | "))
	row("%s", strings.Repeat("--- | ", len(columns)-1)+"---")
}

func row(format string, values ...any) { fmt.Printf("| "+format+" |\n", values...) }

func note(format string, values ...any) { fmt.Fprintf(os.Stderr, format+"\n", values...) }
