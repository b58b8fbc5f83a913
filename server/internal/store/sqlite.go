package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
)

// ErrInUse is a SQLite file that another server holds.
var ErrInUse = errors.New("another teahouse is using it: stop that one, or choose another --db")

var sqliteDialect = dialect{
	now: `CAST(unixepoch('subsec') * 1000 AS INTEGER)`,
}

// FULL syncs the log at each commit, so that a move survives a power cut as well as a crash.
// On macOS a plain sync stops at the drive's cache, and only fullfsync goes through it.
// Each connection's cache is small, since every commit empties the readers', and the system keeps its own.
const sqlitePragmas = "_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
	"&_pragma=fullfsync(ON)&_pragma=secure_delete(FAST)&_pragma=wal_autocheckpoint(0)&_pragma=journal_size_limit(16777216)" +
	"&_pragma=cache_size(-256)"

// One connection writes, one copies the log, and the others read.
const sqliteConnections = 5

func (schema Schema) openSQLite(ctx context.Context, path string) (*Store, error) {
	// As durable as fsync, without waiting for the file's timestamp and whatever else the file system
	// has to record. Where there is no such call, this fails and changes nothing.
	_, _ = sqlite.Fdatasync(true)
	s, err := schema.lockAndOpen(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("database %s: %w", path, err)
	}
	return s, nil
}

func (schema Schema) lockAndOpen(ctx context.Context, path string) (_ *Store, err error) {
	if path, err = ensureFile(path); err != nil {
		return nil, err
	}
	lock := flock.New(path + ".lock")
	if held, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !held {
		return nil, ErrInUse
	}
	defer func() {
		if err != nil {
			_ = lock.Unlock()
		}
	}()
	if err := schema.inspectSQLite(ctx, path); err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", sqliteURI(path, sqlitePragmas))
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(sqliteConnections)
	db.SetMaxIdleConns(sqliteConnections)
	if err := schema.migrate(ctx, db, goose.DialectSQLite3); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &Store{db: db, dialect: sqliteDialect, path: path, unlock: lock.Unlock}, nil
}

// ensureFile creates the file for its owner's eyes only, since it holds every hand. It returns
// the real path, so that two names for one file share a lock.
func ensureFile(path string) (string, error) {
	// Opening a file that exists would, on closing, drop the locks that SQLite holds on it.
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, os.ErrExist) {
		return "", err
	}
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return "", err
	}
	return filepath.Abs(path)
}

// inspectSQLite refuses, without writing a byte, a file that this version must not change.
func (schema Schema) inspectSQLite(ctx context.Context, path string) error {
	db, err := sql.Open("sqlite", sqliteURI(path, "mode=ro&_pragma=busy_timeout(5000)"))
	if err != nil {
		return err
	}
	defer db.Close()
	var tables, ours int
	err = db.QueryRowContext(ctx, `SELECT count(*), count(*) FILTER (WHERE name = $1) FROM sqlite_master WHERE type = 'table'`,
		versionTable).Scan(&tables, &ours)
	switch {
	case err != nil:
		return err
	case tables == 0:
		return nil
	case ours == 0:
		return errors.New("it belongs to another program: choose another --db")
	}
	return schema.refuseNewer(ctx, db)
}

func sqliteURI(path, query string) string {
	path = filepath.ToSlash(path)
	if !strings.HasPrefix(path, "/") {
		path = "/" + path // a Windows drive
	}
	return (&url.URL{Scheme: "file", Path: path, RawQuery: query}).String()
}
