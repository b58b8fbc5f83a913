package load

import (
	"context"
	"sync"
	"time"
)

// grace is how long moves that are still owed may take once their table's schedule has ended.
const grace = 10 * time.Second

// Schedule is when moves are due: evenly spaced, each table in turn, however the server is doing.
type Schedule struct {
	// Rate is moves a second over all tables.
	Rate     float64
	Duration time.Duration
	// Churn, if set, is how long a table lasts before its players go and new ones start another.
	Churn time.Duration
	// Progress, if set, is called every second with the figures so far.
	Progress func(Report)
}

// Play runs a schedule, or as much of it as ctx allows, and reports on that run alone.
func (f *Fleet) Play(ctx context.Context, schedule Schedule) Report {
	f.tally.reset()
	ctx, stop := context.WithCancel(ctx)
	var background sync.WaitGroup
	if schedule.Progress != nil {
		background.Go(func() { every(ctx, time.Second, func(int) { schedule.Progress(f.tally.report()) }) })
	}
	if schedule.Churn > 0 {
		background.Go(func() { f.churn(ctx, schedule.Churn) })
	}
	start := time.Now()
	for k := 0; ; k++ {
		offset := float64(k) / schedule.Rate
		if offset >= schedule.Duration.Seconds() {
			break
		}
		due := start.Add(time.Duration(offset * float64(time.Second)))
		if !sleepUntil(ctx, due) {
			break
		}
		f.mu.Lock()
		f.tables[k%len(f.tables)].owe(due)
		f.mu.Unlock()
	}
	deadline := time.Now().Add(grace)
	stop()
	background.Wait()
	f.each(func(t *table) { t.settle(deadline) })
	return f.tally.report()
}

func sleepUntil(ctx context.Context, moment time.Time) bool {
	for ctx.Err() == nil && time.Until(moment) > 0 {
		time.Sleep(min(time.Until(moment), 100*time.Millisecond))
	}
	return ctx.Err() == nil
}

func every(ctx context.Context, interval time.Duration, do func(count int)) {
	ticker := time.NewTicker(max(interval, time.Millisecond))
	defer ticker.Stop()
	for count := 0; ; count++ {
		select {
		case <-ticker.C:
			do(count)
		case <-ctx.Done():
			return
		}
	}
}

// churn replaces each table in turn. Every other one is abandoned without a word, as phones do.
func (f *Fleet) churn(ctx context.Context, lifetime time.Duration) {
	var replacing sync.WaitGroup
	room := make(chan struct{}, atOnce)
	every(ctx, lifetime/time.Duration(len(f.tables)), func(count int) {
		room <- struct{}{}
		replacing.Go(func() {
			defer func() { <-room }()
			f.replace(context.WithoutCancel(ctx), count%len(f.tables), count%2 == 0)
		})
	})
	replacing.Wait()
}

// replace seats the new table before the old one goes, so that the schedule never waits for it.
func (f *Fleet) replace(ctx context.Context, place int, politely bool) {
	fresh, err := f.openTable(ctx)
	if err != nil {
		f.tally.fail(1, "seating a new table: "+err.Error())
		return
	}
	f.mu.Lock()
	old := f.tables[place]
	f.tables[place] = fresh
	f.mu.Unlock()
	old.settle(time.Now().Add(grace))
	if politely {
		old.leave()
	} else {
		old.drop()
	}
	f.tally.update(func(r *Report) { r.Replaced++ })
}
