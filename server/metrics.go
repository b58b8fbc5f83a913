package server

import "net/http"

// Metrics serves the server's Prometheus metrics. It is not for the public listener.
func (s *Server) Metrics() http.Handler { return s.services.Stats.Handler() }

func (s *Server) addGauges() {
	stats, journal := s.services.Stats, s.services.Store
	stats.Gauge("connections", "Open sockets.", func() float64 { return float64(s.gateway.Connections()) })
	stats.Gauge("tables", "Tables in memory.", func() float64 { return float64(s.node.Tables()) })
	stats.Gauge("bots_waiting", "Bots that wait for their turn to think.", func() float64 { return float64(s.services.Pool.Waiting()) })
	stats.Gauge("journal_lag_seconds", "Recent wait for a commit.", func() float64 { return journal.Stats().Lag.Seconds() })
	stats.Count("journal_commits_total", "Group commits.", func() float64 { return float64(journal.Stats().Commits) })
	stats.Count("journal_writes_total", "Writes in group commits.", func() float64 { return float64(journal.Stats().Writes) })
	stats.Count("journal_failures_total", "Writes that failed.", func() float64 { return float64(journal.Stats().Failures) })
}
