package store

import (
	"context"
	"errors"
	"time"
)

// Node is a server process on a shared database.
type Node struct {
	ID string
	// Address is where other nodes dial it, and Secret what they must show.
	Address, Secret string
}

// OwnedError is a claim on a table that another living node owns.
type OwnedError struct{ Owner Node }

func (e OwnedError) Error() string { return "node " + e.Owner.ID + " owns the table" }

// living is the condition that a table's owner holds a lease. On SQLite no node does: the lock
// on the file shows that every earlier process is dead.
func (s *Store) living() string {
	return `EXISTS (SELECT 1 FROM nodes WHERE nodes.id = tables.owner AND lease_until > ` + s.dialect.now + `)`
}

// Renew extends a node's lease. It skips the journal, so that a queue of moves cannot starve it.
func (s *Store) Renew(ctx context.Context, node Node, lease time.Duration) error {
	_, err := s.db.ExecContext(ctx, `INSERT INTO nodes (id, address, secret, lease_until) VALUES ($1, $2, $3, `+s.dialect.now+` + $4)
		ON CONFLICT (id) DO UPDATE SET lease_until = excluded.lease_until`, node.ID, node.Address, node.Secret, lease.Milliseconds())
	return err
}

// Retire ends a node's lease at once, which frees all its tables.
func (s *Store) Retire(ctx context.Context, node string) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM nodes WHERE id = $1`, node)
	return err
}

// Claim makes a node the table's owner and returns its state. It returns an OwnedError if
// another living node has it, ErrNotFound if it is unknown or closed, and ErrFenced if it was
// claimed or closed in that very moment.
func (s *Store) Claim(ctx context.Context, node, code string) (Tenure, []byte, error) {
	// Reading first keeps guesses at codes, and lookups of other nodes' tables, out of the journal.
	if err := s.checkFree(ctx, node, code); err != nil {
		return Tenure{}, nil, err
	}
	tenure := Tenure{Code: code}
	var state []byte
	err := s.journal.submit(func(tx *session) error {
		if !tx.scan(`UPDATE tables SET epoch = epoch + 1, owner = $2
			WHERE code = $1 AND state IS NOT NULL AND (owner = $2 OR NOT `+s.living()+`) RETURNING epoch, state`,
			[]any{code, node}, &tenure.Epoch, &state) {
			return ErrFenced
		}
		return nil
	})
	if errors.Is(err, ErrFenced) {
		if cause := s.checkFree(ctx, node, code); cause != nil {
			err = cause
		}
	}
	return tenure, state, err
}

func (s *Store) checkFree(ctx context.Context, node, code string) error {
	var owner Node
	err := s.one(ctx, `SELECT coalesce(id, ''), coalesce(address, ''), coalesce(secret, '') FROM tables
		LEFT JOIN nodes ON id = owner AND lease_until > `+s.dialect.now+` WHERE code = $1 AND state IS NOT NULL`,
		[]any{code}, &owner.ID, &owner.Address, &owner.Secret)
	if err == nil && owner.ID != "" && owner.ID != node {
		return OwnedError{owner}
	}
	return err
}

// Release ends a tenure, so that any node may claim the table.
func (s *Store) Release(tenure Tenure) error {
	return s.journal.submit(func(tx *session) error {
		tx.exec(`UPDATE tables SET epoch = epoch + 1, owner = NULL WHERE code = $1 AND epoch = $2`, tenure.Code, tenure.Epoch)
		return nil
	})
}
