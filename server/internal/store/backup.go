package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const draftPrefix = ".teahouse-draft-"

// Backup writes the house, as it was at one instant, to a new SQLite file. A server may be using
// the database meanwhile. The file gets its name only once it is whole, checked and on disk.
func (schema Schema) Backup(ctx context.Context, source, file string) error {
	if _, err := os.Lstat(file); err == nil {
		return fmt.Errorf("%s: %w", file, os.ErrExist)
	}
	write := schema.snapshotSQLite
	if IsPostgres(source) {
		write = schema.snapshotPostgres
	}
	return withDraft(filepath.Dir(file), func(draft string) error {
		if err := write(ctx, source, draft); err != nil {
			return err
		}
		return publish(draft, file)
	})
}

// Restore puts a backup's house in place of a SQLite file, or into an empty Postgres database.
// It returns the name under which it kept the file that was there, if there was one.
func (schema Schema) Restore(ctx context.Context, backup, target string) (kept string, err error) {
	if IsPostgres(target) {
		_, err = schema.copyFileToPostgres(ctx, backup, target)
		return "", err
	}
	if resolved, err := filepath.EvalSymlinks(target); err == nil {
		target = resolved
	}
	unlock, err := keepServersOut(target)
	if err != nil {
		return "", err
	}
	defer unlock()
	err = withDraft(filepath.Dir(target), func(draft string) error {
		if err := schema.snapshotSQLite(ctx, backup, draft); err != nil {
			return err
		}
		if kept, err = setAside(target); err != nil {
			return err
		}
		return publish(draft, target)
	})
	return kept, err
}

// keepServersOut takes the lock that a server holds, without opening a file that may be damaged.
func keepServersOut(path string) (unlock func(), err error) {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	lock := flock.New(path + ".lock")
	if held, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !held {
		return nil, fmt.Errorf("database %s: %w", path, ErrInUse)
	}
	return func() { _ = lock.Unlock() }, nil
}

// setAside renames a database with its write-ahead log, which would corrupt the file that follows it.
func setAside(path string) (kept string, err error) {
	name := path + ".replaced-" + time.Now().UTC().Format("20060102-150405.000")
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if err := os.Rename(path+suffix, name+suffix); err == nil && suffix == "" {
			kept = name
		} else if err != nil && !errors.Is(err, os.ErrNotExist) {
			return kept, err
		}
	}
	return kept, nil
}

// withDraft lends the name of a file in a private folder, and removes whatever is left there.
func withDraft(parent string, use func(draft string) error) error {
	removeAbandonedDrafts(parent)
	dir, err := os.MkdirTemp(parent, draftPrefix)
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	draft, err := ensureFile(filepath.Join(dir, "house.db"))
	if err != nil {
		return err
	}
	return use(draft)
}

// removeAbandonedDrafts clears up after a process that was killed, or lost power, in mid-copy.
func removeAbandonedDrafts(parent string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), draftPrefix) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > 24*time.Hour {
			_ = os.RemoveAll(filepath.Join(parent, entry.Name()))
		}
	}
}

func publish(draft, name string) error {
	file, err := os.OpenFile(draft, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(draft, name); err != nil {
		return err
	}
	if dir, err := os.Open(filepath.Dir(name)); err == nil {
		_ = dir.Sync() // Windows cannot sync a folder
		_ = dir.Close()
	}
	return nil
}

// snapshotSQLite reads the source in one transaction, which holds up no writer.
func (schema Schema) snapshotSQLite(ctx context.Context, source, draft string) error {
	size, err := fileSize(source)
	if err == nil {
		err = checkRoom(draft, size)
	}
	if err != nil {
		return err
	}
	err = readSQLite(source, func(db *sql.DB) error {
		var houses int
		if err := db.QueryRowContext(ctx, `SELECT count(*) FROM house`).Scan(&houses); err != nil {
			return fmt.Errorf("it is damaged, or holds no tea house: %w", err)
		}
		if err := schema.refuseNewer(ctx, db); err != nil {
			return err
		}
		paced, err := pacedVFS()
		if err == nil {
			_, err = db.ExecContext(ctx, `VACUUM INTO $1`, sqliteURI(draft, "vfs="+paced))
		}
		return err
	})
	if err == nil {
		err = checkIntegrity(ctx, draft)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", source, err)
	}
	return nil
}

func (schema Schema) snapshotPostgres(ctx context.Context, source, draft string) error {
	from, err := schema.Open(ctx, source)
	if err != nil {
		return err
	}
	defer from.Close()
	if size, err := from.postgresSize(ctx); err != nil {
		return err
	} else if err := checkRoom(draft, size); err != nil {
		return err
	}
	to, err := schema.Open(ctx, draft)
	if err != nil {
		return err
	}
	if _, err := copyHouse(ctx, from, to); err != nil {
		return errors.Join(err, to.Close())
	}
	if err := to.Close(); err != nil {
		return err
	}
	// Without a write-ahead log the backup is one file, which can be read from a read-only disk.
	db, err := sql.Open("sqlite", sqliteURI(draft, ""))
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `PRAGMA journal_mode = DELETE`)
	return errors.Join(err, db.Close())
}

func checkIntegrity(ctx context.Context, path string) error {
	return readSQLite(path, func(db *sql.DB) error {
		var verdict string
		if err := db.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict); err != nil {
			return err
		}
		if verdict != "ok" {
			return fmt.Errorf("it is damaged: %s", verdict)
		}
		return nil
	})
}

func readSQLite(path string, read func(*sql.DB) error) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	db, err := sql.Open("sqlite", sqliteURI(path, "mode=ro&_pragma=busy_timeout(5000)"))
	if err != nil {
		return err
	}
	defer db.Close()
	return read(db)
}
