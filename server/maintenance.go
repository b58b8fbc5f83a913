package server

import (
	"context"

	"teahouse/server/internal/store"
)

// ErrDatabaseInUse is a SQLite file that a running server holds.
var ErrDatabaseInUse = store.ErrInUse

// IsPostgres reports whether a database is a Postgres URL rather than a SQLite file.
func IsPostgres(database string) bool { return store.IsPostgres(database) }

// Backup writes a house, as it was at one instant, to a new file. Play goes on meanwhile.
// The file is a SQLite database, whichever kind the house uses.
func Backup(ctx context.Context, database, file string) error {
	return schema().Backup(ctx, database, file)
}

// Restore puts a backup in place of a SQLite file that no server is using, or into an empty
// Postgres database. It returns the new name of the file that it replaced, if there was one.
func Restore(ctx context.Context, file, database string) (replaced string, err error) {
	return schema().Restore(ctx, file, database)
}

// MoveToPostgres copies a SQLite house that no server is using into an empty Postgres database,
// whole or not at all, and checks every row. It returns the number of rows in each database table.
func MoveToPostgres(ctx context.Context, file, url string) (map[string]int64, error) {
	return schema().MoveToPostgres(ctx, file, url)
}
