package store

import "context"

// House reads the owner's settings, which are JSON, and a revision that rises whenever they or
// the bans change.
func (s *Store) House(ctx context.Context) (settings []byte, revision int64, err error) {
	err = s.one(ctx, `SELECT settings, revision FROM house`, nil, &settings, &revision)
	return settings, revision, err
}

// SetHouse replaces the owner's settings.
func (s *Store) SetHouse(settings []byte) error {
	return s.journal.submit(func(tx *session) error {
		tx.exec(`UPDATE house SET settings = $1, revision = revision + 1`, string(settings))
		return nil
	})
}
