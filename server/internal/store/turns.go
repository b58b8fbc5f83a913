package store

import "context"

// Anyone can ask for profiles and standings, so reads take turns on a few connections. The rest
// are kept for the journal, the lease, and the reads that a table in play waits for.

type urgentKey struct{}

// Urgent lets a context's reads pass the others.
func Urgent(ctx context.Context) context.Context { return context.WithValue(ctx, urgentKey{}, true) }

// takeTurn waits for a connection to read on. Done must follow.
func (s *Store) takeTurn(ctx context.Context) (done func(), err error) {
	if ctx.Value(urgentKey{}) != nil {
		return func() {}, nil
	}
	select {
	case s.reading <- struct{}{}:
		return func() { <-s.reading }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
