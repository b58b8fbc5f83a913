package store

import (
	"context"
	"time"
)

// Things expire by the house's age: the minutes that it has run, counted on the monotonic clock.
// So neither a jump of the system clock nor a month switched off expires anything.

const (
	minutesInDay = 24 * 60
	// sweepBatch keeps each deletion short, because moves wait behind it.
	sweepBatch = 50
)

func (s *Store) readAge(ctx context.Context) error {
	var age int64
	if err := s.one(ctx, `SELECT age FROM house`, nil, &age); err != nil {
		return err
	}
	s.age.Store(age)
	return nil
}

func (s *Store) ageIn(span time.Duration) int64 { return s.age.Load() + int64(span/time.Minute) }

// Grow adds running time to the age that this node last read. Nodes that run side by side count
// the same minutes once.
func (s *Store) Grow(ctx context.Context, ran time.Duration) error {
	age := s.ageIn(ran)
	err := s.journal.submit(func(tx *session) error {
		tx.exec(`UPDATE house SET age = $1 WHERE age < $1`, age)
		return nil
	})
	if err != nil {
		return err
	}
	return s.readAge(ctx)
}

// Sweep closes the expired tables that no node has in memory, and deletes the hands and the
// unseen players that are older than their spans. Banned players stay.
func (s *Store) Sweep(ctx context.Context, node string, keepHands, keepPlayers time.Duration) error {
	err := s.sweep(ctx, closeTable, `SELECT code FROM tables WHERE expires < $2
		AND (owner IS NULL OR owner <> $3) AND NOT `+s.living()+` LIMIT $1`, s.age.Load(), node)
	if err != nil {
		return err
	}
	err = s.sweep(ctx, func(tx *session, replay string) {
		tx.exec(`DELETE FROM hands WHERE replay = $1`, replay)
		tx.exec(`DELETE FROM results WHERE replay = $1`, replay)
	}, `SELECT replay FROM hands WHERE age < $2 LIMIT $1`, s.ageIn(-keepHands))
	if err != nil {
		return err
	}
	return s.sweep(ctx, forget, `SELECT id FROM players WHERE age < $2 AND banned = 0
		AND NOT EXISTS (SELECT 1 FROM members WHERE player = id) LIMIT $1`, s.ageIn(-keepPlayers))
}

func (s *Store) sweep(ctx context.Context, remove func(*session, string), query string, args ...any) error {
	for {
		keys, err := list(ctx, s, only[string], query, append([]any{sweepBatch}, args...)...)
		if err != nil || len(keys) == 0 {
			return err
		}
		err = s.journal.submit(func(tx *session) error {
			for _, key := range keys {
				remove(tx, key)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
}
