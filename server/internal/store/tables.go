package store

import (
	"context"
	"time"
)

// How prominently the lobby lists a table.
const (
	Unlisted = iota
	ListedFull
	ListedOpen
)

// Tenure is one owner's hold on a table. Every claim raises the epoch, and only writes under the
// current epoch are accepted.
type Tenure struct {
	Code  string
	Epoch int64
}

// Snapshot is a table apart from the moves of its latest hand.
type Snapshot struct {
	// State and Listing are JSON that the store does not look into.
	State, Listing []byte
	Listed         int
	Standing       bool
	// Quick, while the table waits for quick match, says for what. No two tables share one.
	Quick string
	// Keep is how long the table stays if nobody comes back to it.
	Keep time.Duration
}

// Member ties a player to a table, whether or not they sit at it now.
type Member struct {
	Player string
	Seated bool
}

// Move is an accepted move.
type Move struct {
	Seq   int64
	Move  []byte
	ByBot bool
}

// Change is everything that one event at a table alters. It is written whole or not at all.
type Change struct {
	Move     *Move
	Snapshot *Snapshot
	// Members replaces the table's members, if it is not nil.
	Members []Member
	// ClearMoves drops the moves of the hand before.
	ClearMoves bool
	Hand       *Hand
	Streak     *StreakChange
	// Close ends the table for good. Its records stay.
	Close bool
}

// CreateTable stores a new table, owned by this node at epoch 1, or returns ErrTaken.
func (s *Store) CreateTable(node, code string, snapshot Snapshot, members []Member) (Tenure, error) {
	return Tenure{code, 1}, s.journal.submit(func(tx *session) error {
		if tx.exec(`INSERT INTO tables (code, epoch, owner, state, listing, listed, standing, quick, expires)
			VALUES ($1, 1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING`,
			code, node, string(snapshot.State), string(snapshot.Listing), snapshot.Listed,
			bit(snapshot.Standing), nullIfEmpty(snapshot.Quick), s.ageIn(snapshot.Keep)) == 0 {
			return ErrTaken
		}
		addMembers(tx, code, members)
		return nil
	})
}

// Commit writes a change, or returns ErrFenced if the tenure has ended.
func (s *Store) Commit(tenure Tenure, change Change) error {
	return s.journal.submit(func(tx *session) error {
		if !s.fence(tx, tenure, change.Move) {
			return ErrFenced
		}
		code := tenure.Code
		if snapshot := change.Snapshot; snapshot != nil {
			// A table can leave quick match but not return to it, where another may have its place.
			tx.exec(`UPDATE tables SET state = $2, listing = $3, listed = $4, expires = $5,
				quick = CASE WHEN quick = $6 THEN quick END WHERE code = $1`,
				code, string(snapshot.State), string(snapshot.Listing), snapshot.Listed, s.ageIn(snapshot.Keep), snapshot.Quick)
		}
		if change.Members != nil {
			tx.exec(`DELETE FROM members WHERE code = $1`, code)
			addMembers(tx, code, change.Members)
		}
		if change.ClearMoves {
			tx.exec(`DELETE FROM moves WHERE code = $1`, code)
		}
		if change.Hand != nil {
			s.addHand(tx, code, change.Hand)
		}
		if change.Streak != nil {
			change.Streak.apply(tx)
		}
		if change.Close {
			closeTable(tx, code)
		}
		return nil
	})
}

// fence appends the move, if there is one, in the statement that checks the tenure.
func (s *Store) fence(tx *session, tenure Tenure, move *Move) bool {
	if move != nil {
		return tx.exec(s.dialect.appendMove, tenure.Code, tenure.Epoch, move.Seq, string(move.Move), bit(move.ByBot)) == 1
	}
	return tx.exec(`UPDATE tables SET epoch = epoch WHERE code = $1 AND epoch = $2`, tenure.Code, tenure.Epoch) == 1
}

func addMembers(tx *session, code string, members []Member) {
	for _, member := range members {
		tx.exec(`INSERT INTO members (code, player, seated) SELECT $1, id, $3 FROM players WHERE id = $2`,
			code, member.Player, bit(member.Seated))
	}
}

func closeTable(tx *session, code string) {
	tx.exec(`UPDATE tables SET epoch = epoch + 1, owner = NULL, state = NULL, listing = NULL, listed = 0,
		quick = NULL, expires = NULL WHERE code = $1`, code)
	tx.exec(`DELETE FROM members WHERE code = $1`, code)
	tx.exec(`DELETE FROM moves WHERE code = $1`, code)
}

// Moves reads a table's latest hand. Claim the table first, so that no more can be added.
func (s *Store) Moves(ctx context.Context, code string) ([]Move, error) {
	return list(ctx, s, func(m *Move) []any { return []any{&m.Seq, &m.Move, &m.ByBot} },
		`SELECT seq, move, by_bot FROM moves WHERE code = $1 ORDER BY seq`, code)
}
