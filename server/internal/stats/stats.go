// Package stats holds the server's Prometheus metrics.
package stats

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Stats is one server's metrics.
type Stats struct {
	Moves, Hands, Panics, SlowPeers prometheus.Counter
	Refusals                        *prometheus.CounterVec
	MoveSeconds                     prometheus.Histogram

	registry *prometheus.Registry
}

// New registers the metrics, with Go's and the process's own.
func New() *Stats {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	return &Stats{
		registry:  registry,
		Moves:     add.NewCounter(counter("moves_total", "Moves accepted.")),
		Hands:     add.NewCounter(counter("hands_total", "Hands finished.")),
		Panics:    add.NewCounter(counter("panics_total", "Panics in tables and bots.")),
		SlowPeers: add.NewCounter(counter("slow_peers_total", "Peers dropped for not reading, or not finishing a message.")),
		Refusals:  add.NewCounterVec(counter("refusals_total", "Requests refused, by code."), []string{"code"}),
		MoveSeconds: add.NewHistogram(prometheus.HistogramOpts{
			Namespace: namespace, Name: "move_seconds", Help: "From judging a move until its states are queued.",
			Buckets: prometheus.ExponentialBuckets(0.0005, 2, 12),
		}),
	}
}

const namespace = "teahouse"

func counter(name, help string) prometheus.CounterOpts {
	return prometheus.CounterOpts{Namespace: namespace, Name: name, Help: help}
}

// Gauge adds a level that is read when it is scraped.
func (s *Stats) Gauge(name, help string, read func() float64) {
	promauto.With(s.registry).NewGaugeFunc(prometheus.GaugeOpts(counter(name, help)), read)
}

// Count adds a total that is read when it is scraped.
func (s *Stats) Count(name, help string, read func() float64) {
	promauto.With(s.registry).NewCounterFunc(counter(name, help), read)
}

// Handler serves the metrics.
func (s *Stats) Handler() http.Handler {
	return promhttp.HandlerFor(s.registry, promhttp.HandlerOpts{})
}
