package table

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"
	"time"

	"teahouse/server/internal/cluster"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/outcome"
	"teahouse/server/internal/refusal"
	"teahouse/server/internal/store"
	"teahouse/server/internal/table/seating"
)

// errTaken is a new table whose code, purpose or place in quick match another has.
var errTaken = errors.New("already taken")

// row is a table apart from the moves of its latest hand.
type row struct {
	state, listing []byte
	listed         prominence
	// quick, while the table waits for quick match, says for what. No two tables share one.
	quick string
	// keep is how long the table stays if nobody comes back to it.
	keep time.Duration
}

// storedMove is an accepted move.
type storedMove struct {
	seq   int64
	move  []byte
	byBot bool
}

// change is everything that one event at a table alters. It is written whole or not at all.
type change struct {
	move *storedMove
	row  *row
	// members replaces the table's members, if it is not nil. The newcomers among them must exist.
	members   []seating.Member
	newcomers []string
	// clearMoves drops the moves of the hand before.
	clearMoves bool
	events     []feature.HandEvent
	outcome    *outcome.Outcome
	// walksOut is a player who leaves others in the middle of a quick match.
	walksOut string
	close    bool
}

// insert stores a new table, owned by this node.
func (all *tables) insert(code string, s *saved) error {
	r, members := all.rowOf(code, s, nil, s.Headcount() > 0), s.Members()
	return all.Store.Write(func(tx *store.Tx) error {
		if err := holdPlayers(tx, newcomersAmong(members, nil)); err != nil {
			return err
		}
		if tx.Exec(`INSERT INTO tables (code, epoch, owner, state, listing, listed, standing, quick, purpose, expires)
			VALUES ($1, 1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING`,
			code, all.node.ID(), string(r.state), string(r.listing), int(r.listed), store.Bit(s.Policy.Lasting),
			store.NullIfEmpty(r.quick), store.NullIfEmpty(s.Purpose), all.Store.AgeIn(r.keep)) == 0 {
			return errTaken
		}
		addMembers(tx, code, members)
		return nil
	})
}

// write commits a change, or returns cluster.ErrFenced if the tenure has ended.
func (all *tables) write(tenure cluster.Tenure, c change) error {
	if c.move != nil && c.row == nil && c.events == nil {
		if !all.Store.Shared() {
			return all.moveLog.append(tenure, c.move)
		}
		// One statement, which Postgres is sent with the others in one round trip.
		query, args := insertMove(true, tenure, c.move)
		if err := all.Store.Change(query, args...); !errors.Is(err, store.ErrNotFound) {
			return err
		}
		return cluster.ErrFenced
	}
	return all.Store.Write(func(tx *store.Tx) error {
		if err := holdPlayers(tx, c.newcomers); err != nil {
			return err
		}
		if !fence(tx, tenure, c.move) {
			return cluster.ErrFenced
		}
		code := tenure.Code
		if r := c.row; r != nil {
			// A table can leave quick match but not return to it, where another may have its place.
			tx.Exec(`UPDATE tables SET state = $2, listing = $3, listed = $4, expires = $5,
				quick = CASE WHEN quick = $6 THEN quick END WHERE code = $1`,
				code, string(r.state), string(r.listing), int(r.listed), all.Store.AgeIn(r.keep), r.quick)
		}
		if c.members != nil {
			removeMembers(tx, code)
			addMembers(tx, code, c.members)
		}
		if c.clearMoves {
			deleteMoves(tx, code)
		}
		for _, event := range c.events {
			for _, observe := range all.OnHand {
				observe(tx, event)
			}
		}
		for _, note := range all.OnWalkOut {
			if c.walksOut != "" {
				note(tx, c.walksOut, code)
			}
		}
		if c.outcome != nil {
			all.Outcomes.Write(tx, *c.outcome)
		}
		if c.close {
			closeRow(tx, code)
		}
		return nil
	})
}

// fence appends the move, if there is one, in the statement that checks the tenure.
func fence(tx *store.Tx, tenure cluster.Tenure, move *storedMove) bool {
	if move == nil {
		return tenure.Hold(tx)
	}
	query, args := insertMove(tx.Shared(), tenure, move)
	return tx.Exec(query, args...) == 1
}

// insertMove is the statement that gives a move a row of its own, if the tenure holds.
func insertMove(shared bool, tenure cluster.Tenure, move *storedMove) (query string, args []any) {
	// SQLite has one writer at a time, so reading the epoch is fence enough.
	query = `INSERT INTO moves (code, seq, move, by_bot) SELECT code, $3, $4, $5 FROM tables WHERE code = $1 AND epoch = $2`
	if shared {
		// The UPDATE locks the row. With a plain SELECT, an old owner's move could commit after a
		// new owner had read the moves.
		query = `WITH fence AS (UPDATE tables SET epoch = epoch WHERE code = $1 AND epoch = $2 RETURNING code)
			INSERT INTO moves (code, seq, move, by_bot) SELECT code, $3::bigint, $4::text, $5::bigint FROM fence`
	}
	return query, []any{tenure.Code, tenure.Epoch, move.seq, string(move.move), store.Bit(move.byBot)}
}

func newcomersAmong(members, before []seating.Member) (newcomers []string) {
	for _, member := range members {
		if !slices.ContainsFunc(before, func(known seating.Member) bool { return known.Player == member.Player }) {
			newcomers = append(newcomers, member.Player)
		}
	}
	return newcomers
}

// holdPlayers keeps a table from taking in someone whose forget or ban has already looked for their tables.
func holdPlayers(tx *store.Tx, players []string) error {
	for _, player := range players {
		if !feature.HoldPlayer(tx, player) {
			return refusal.UnknownToken.With()
		}
	}
	return nil
}

func addMembers(tx *store.Tx, code string, members []seating.Member) {
	for _, member := range members {
		tx.Exec(`INSERT INTO members (code, player, seated, stranger) VALUES ($1, $2, $3, $4)`,
			code, member.Player, store.Bit(member.Seated), store.Bit(member.Stranger))
	}
}

func removeMembers(tx *store.Tx, code string) {
	noteHeard(tx, code)
	tx.Exec(`DELETE FROM members WHERE code = $1`, code)
}

// closeRow keeps the row, so that its code and its purpose are never used again.
func closeRow(tx *store.Tx, code string) {
	tx.EndEpoch(code)
	tx.Exec(`UPDATE tables SET epoch = epoch + 1, owner = NULL, state = NULL, listing = NULL, listed = 0,
		quick = NULL, expires = NULL WHERE code = $1`, code)
	removeMembers(tx, code)
	deleteMoves(tx, code)
}

func deleteMoves(tx *store.Tx, code string) {
	tx.Exec(`DELETE FROM moves WHERE code = $1`, code)
	tx.Exec(`DELETE FROM filed_moves WHERE code = $1`, code)
}

// moves reads a table's latest hand, perhaps after the end of an earlier one. Acquire the table
// first, so that no more can be added.
func (all *tables) moves(ctx context.Context, code string) ([]storedMove, error) {
	logged, logErr := all.moveLog.read(ctx, code)
	moves, err := store.List(ctx, all.Store, func(m *storedMove) []any { return []any{&m.seq, &m.move, &m.byBot} },
		`SELECT seq, move, by_bot FROM moves WHERE code = $1`, code)
	moves = append(moves, logged...)
	slices.SortFunc(moves, func(a, b storedMove) int { return cmp.Compare(a.seq, b.seq) })
	// Two different moves of one seq both stay, and so make the table unreadable.
	return slices.CompactFunc(moves, func(a, b storedMove) bool { return reflect.DeepEqual(a, b) }), errors.Join(logErr, err)
}

// orphaned is the SQL condition that a table is in no node's memory, given this node's id as $2.
func (all *tables) orphaned() string {
	return `((owner IS NULL OR owner <> $2) AND NOT ` + cluster.Leased(all.Store) + `)`
}

// sweep closes the expired tables that no node has in memory.
func (all *tables) sweep(ctx context.Context) error {
	return all.Store.Sweep(ctx, closeRow, `SELECT code FROM tables WHERE expires < $3 AND `+all.orphaned()+` LIMIT $1`, all.node.ID(), all.Store.Age())
}
