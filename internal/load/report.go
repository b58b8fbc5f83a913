package load

import (
	"math"
	"sync"
	"time"
)

// Report is the figures of one run. A latency runs from when a move was due until the last seat
// has its state; percentiles are rounded up by at most 1%.
type Report struct {
	Moves int `json:"moves"`
	// Errors counts refusals, lost connections, and moves that were due and never played.
	Errors int     `json:"errors"`
	P50    float64 `json:"p50_ms"`
	P99    float64 `json:"p99_ms"`
	Max    float64 `json:"max_ms"`
	// Hands counts the hands played to their end, and Replaced the tables that churn replaced.
	Hands    int     `json:"hands"`
	Replaced int     `json:"tables_replaced,omitempty"`
	Seconds  float64 `json:"seconds"`
	// StateBytes is the mean size of the last state to arrive for each move.
	StateBytes int    `json:"state_bytes"`
	FirstError string `json:"first_error,omitempty"`
}

// Latencies are counted in buckets that widen by 1%, from a microsecond to over a day, so that a
// long run takes no more memory than a short one.
const (
	bucketGrowth = 1.01
	buckets      = 2600
)

type tally struct {
	mu        sync.Mutex
	start     time.Time
	counts    Report
	bytes     int
	timed     int
	latencies [buckets]int
}

func (t *tally) reset() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.start, t.counts, t.bytes, t.timed, t.latencies = time.Now(), Report{}, 0, 0, [buckets]int{}
}

func (t *tally) update(change func(*Report)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	change(&t.counts)
}

func (t *tally) played(latency time.Duration, endedHand bool, stateBytes int) {
	t.late(latency)
	t.update(func(r *Report) {
		r.Moves++
		t.bytes += stateBytes
		if endedHand {
			r.Hands++
		}
	})
}

func (t *tally) late(latency time.Duration) {
	micros := max(float64(latency.Microseconds()), 1)
	bucket := min(int(math.Ceil(math.Log(micros)/math.Log(bucketGrowth))), buckets-1)
	t.update(func(r *Report) {
		r.Max = max(r.Max, micros/1000)
		t.latencies[bucket]++
		t.timed++
	})
}

func (t *tally) fail(count int, cause string) {
	t.update(func(r *Report) {
		if r.Errors == 0 && count > 0 {
			r.FirstError = cause
		}
		r.Errors += count
	})
}

func (t *tally) report() Report {
	t.mu.Lock()
	defer t.mu.Unlock()
	r := t.counts
	r.P50, r.P99 = t.percentile(0.50), t.percentile(0.99)
	r.Seconds = time.Since(t.start).Round(time.Millisecond).Seconds()
	r.StateBytes = t.bytes / max(r.Moves, 1)
	return r
}

// percentile is in milliseconds, and 0 if nothing was timed.
func (t *tally) percentile(share float64) float64 {
	rank, bucket := int(math.Ceil(share*float64(t.timed))), 0
	for ; rank > t.latencies[bucket]; bucket++ {
		rank -= t.latencies[bucket]
	}
	return min(math.Ceil(math.Pow(bucketGrowth, float64(bucket)))/1000, t.counts.Max)
}
