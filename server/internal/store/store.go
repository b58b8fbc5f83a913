// Package store keeps a tea house in SQLite or Postgres, with one schema for both. Every write
// goes through one group commit, and is durable when its call returns.
package store

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"sync/atomic"
)

// The errors that callers tell apart.
var (
	ErrNotFound = errors.New("not found")
	// ErrFenced is a write by an owner that has lost its table. It changed nothing.
	ErrFenced = errors.New("the table has another owner")
	// ErrTaken is a new table whose code, or whose place in quick match, another has.
	ErrTaken = errors.New("already taken")
	// ErrUnknownOutcome is a commit that may or may not have happened.
	ErrUnknownOutcome = errors.New("the outcome of the commit is unknown")
	ErrClosed         = errors.New("the database is closed")
)

// dialect is the little that differs between the two databases.
type dialect struct {
	// shared is set if several nodes may use the database at once.
	shared bool
	// now is the database's clock in Unix milliseconds.
	now string
	// appendMove inserts a move only if the table still has the writer's epoch.
	appendMove string
}

// Store is an open database.
type Store struct {
	db      *sql.DB
	dialect dialect
	journal *journal
	// age is the minutes that the house has run.
	age    atomic.Int64
	unlock func() error
}

// IsPostgres reports whether a target is a Postgres URL rather than a SQLite file.
func IsPostgres(target string) bool {
	return strings.HasPrefix(target, "postgres://") || strings.HasPrefix(target, "postgresql://")
}

// Open opens a SQLite file or a Postgres URL, and brings its schema up to date.
func Open(ctx context.Context, target string) (*Store, error) {
	open := openSQLite
	if IsPostgres(target) {
		open = openPostgres
	}
	s, err := open(ctx, target)
	if err != nil {
		return nil, err
	}
	s.journal = startJournal(s.db, s.dialect)
	if err := s.readAge(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Shared reports whether other nodes may be using the database.
func (s *Store) Shared() bool { return s.dialect.shared }

// Ping checks that the database answers.
func (s *Store) Ping(ctx context.Context) error {
	var one int
	return s.db.QueryRowContext(ctx, `SELECT id FROM house`).Scan(&one)
}

// Close finishes the writes under way and closes the database.
func (s *Store) Close() error {
	s.journal.stop()
	return errors.Join(s.db.Close(), s.unlock())
}

// one scans a query's only row, or returns ErrNotFound.
func (s *Store) one(ctx context.Context, query string, args []any, into ...any) error {
	err := s.db.QueryRowContext(ctx, query, args...).Scan(into...)
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}

// list scans every row of a query into the fields that columns names. It never returns nil rows.
func list[T any](ctx context.Context, s *Store, columns func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := s.db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	found := []T{}
	for rows.Next() {
		var row T
		if err := rows.Scan(columns(&row)...); err != nil {
			return nil, err
		}
		found = append(found, row)
	}
	return found, rows.Err()
}

func only[T any](row *T) []any { return []any{row} }

func bit(on bool) int64 {
	if on {
		return 1
	}
	return 0
}

func nullIfEmpty(text string) any {
	if text == "" {
		return nil
	}
	return text
}
