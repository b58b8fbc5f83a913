package store

import "context"

// Lobby returns the listings of up to limit public tables, those with a free seat first. It reads
// only that many rows of an index, however many tables there are.
func (s *Store) Lobby(ctx context.Context, limit int) ([][]byte, error) {
	return list(ctx, s, only[[]byte], `SELECT listing FROM tables WHERE listed > 0 ORDER BY listed DESC, expires DESC LIMIT $1`, limit)
}

// QuickTable is the code of the table that waits for this kind of quick match, or ErrNotFound.
func (s *Store) QuickTable(ctx context.Context, quick string) (code string, err error) {
	err = s.one(ctx, `SELECT code FROM tables WHERE quick = $1`, []any{quick}, &code)
	return code, err
}

// UnlistOrphans takes the tables of dead nodes out of the lobby and out of quick match. Whoever
// loads one lists it again.
func (s *Store) UnlistOrphans(ctx context.Context, node string) error {
	orphans, err := list(ctx, s, func(t *Tenure) []any { return []any{&t.Code, &t.Epoch} },
		`SELECT code, epoch FROM tables WHERE listed > 0 AND standing = 0
		AND (owner IS NULL OR owner <> $1) AND NOT `+s.living(), node)
	if err != nil || len(orphans) == 0 {
		return err
	}
	return s.journal.submit(func(tx *session) error {
		for _, orphan := range orphans {
			tx.exec(`UPDATE tables SET listed = 0, quick = NULL WHERE code = $1 AND epoch = $2`, orphan.Code, orphan.Epoch)
		}
		return nil
	})
}

// LiveTables returns the listings of up to limit tables that are in some node's memory.
func (s *Store) LiveTables(ctx context.Context, node string, limit int) ([][]byte, error) {
	return list(ctx, s, only[[]byte], `SELECT listing FROM tables WHERE owner IS NOT NULL
		AND (owner = $1 OR `+s.living()+`) ORDER BY expires DESC, code LIMIT $2`, node, limit)
}

// Membership is a table that a player belongs to.
type Membership struct {
	Code    string
	Seated  bool
	Listing []byte
}

// Memberships lists a player's tables, the most recently changed first.
func (s *Store) Memberships(ctx context.Context, player string) ([]Membership, error) {
	return list(ctx, s, func(m *Membership) []any { return []any{&m.Code, &m.Seated, &m.Listing} },
		`SELECT code, seated, listing FROM members JOIN tables USING (code) WHERE player = $1 ORDER BY expires DESC, code`, player)
}
