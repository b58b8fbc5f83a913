package server

import (
	"context"
	"time"

	"teahouse/server/internal/feature"
)

// Registry is what the features have registered.
func (s *Server) Registry() *feature.Registry { return s.current.Load().registry }

// Sweep deletes what would have expired had the house run for this much longer.
func (s *Server) Sweep(ctx context.Context, ran time.Duration) error {
	return s.current.Load().sweep(ctx, ran)
}
