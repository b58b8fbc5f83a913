package store

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"time"
)

// remoteTimeout bounds a transaction on a database that may have stopped answering.
const remoteTimeout = 10 * time.Second

// session is the journal's one connection, with its prepared statements. Within a write, the
// first failure sticks and later statements do nothing.
type session struct {
	db     *sql.DB
	remote bool

	conn       *sql.Conn
	statements map[string]*sql.Stmt
	ctx        context.Context
	err        error
}

// transact runs a batch. On failure it names the write at fault, or -1 if there is none.
func (s *session) transact(batch []*write) (culprit int, err error) {
	s.ctx = context.Background()
	if s.remote {
		var cancel context.CancelFunc
		s.ctx, cancel = context.WithTimeout(s.ctx, remoteTimeout)
		defer cancel()
	}
	// A connection that sat idle may have died, which shows only on its next use.
	if err = s.begin(); err != nil {
		err = s.begin()
	}
	if err != nil {
		return -1, err
	}
	for i, w := range batch {
		w.err = w.apply(s)
		if s.err != nil || (w.err != nil && !declined(w.err)) {
			err = cmp.Or(s.err, w.err)
			s.rollBack()
			return i, err
		}
	}
	if s.exec(`COMMIT`); s.err == nil {
		return -1, nil
	}
	err = s.err
	s.rollBack()
	if s.remote {
		err = fmt.Errorf("%w: %w", ErrUnknownOutcome, err)
	}
	return -1, err
}

func (s *session) begin() error {
	s.err = nil
	if s.conn == nil {
		if s.conn, s.err = s.db.Conn(s.ctx); s.err != nil {
			return s.err
		}
		s.statements = map[string]*sql.Stmt{}
	}
	if s.remote {
		s.exec(`BEGIN`)
	} else {
		s.exec(`BEGIN IMMEDIATE`)
	}
	if s.err != nil {
		s.release()
	}
	return s.err
}

func (s *session) rollBack() {
	if _, err := s.conn.ExecContext(s.ctx, `ROLLBACK`); err != nil {
		s.release()
	}
}

// release discards the connection, and with it any transaction that it still has open.
func (s *session) release() {
	if s.conn == nil {
		return
	}
	for _, statement := range s.statements {
		_ = statement.Close()
	}
	_ = s.conn.Raw(func(any) error { return driver.ErrBadConn })
	s.conn, s.statements = nil, nil
}

func (s *session) prepare(query string) *sql.Stmt {
	statement := s.statements[query]
	if statement == nil && s.err == nil {
		if statement, s.err = s.conn.PrepareContext(s.ctx, query); s.err == nil {
			s.statements[query] = statement
		}
	}
	return statement
}

// exec runs a statement and returns the number of rows that it changed.
func (s *session) exec(query string, args ...any) int64 {
	statement := s.prepare(query)
	if s.err != nil {
		return 0
	}
	result, err := statement.ExecContext(s.ctx, args...)
	if s.err = err; err != nil {
		return 0
	}
	changed, _ := result.RowsAffected()
	return changed
}

// scan runs a statement that returns at most one row, and reports whether it did.
func (s *session) scan(query string, args []any, into ...any) bool {
	statement := s.prepare(query)
	if s.err != nil {
		return false
	}
	err := statement.QueryRowContext(s.ctx, args...).Scan(into...)
	if !errors.Is(err, sql.ErrNoRows) {
		s.err = err
	}
	return err == nil
}
