package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

// Migrations are numbered from 1 without gaps, and a released one is never edited.
//
//go:embed migrations/*.sql
var migrations embed.FS

const versionTable = "schema_version"

// ErrNewer is a database that a later version has written.
var ErrNewer = errors.New("a newer teahouse wrote it, so this one has left it untouched: upgrade, or restore a backup")

func refuseNewer(ctx context.Context, db *sql.DB) error {
	known, err := migrations.ReadDir("migrations")
	if err != nil {
		return err
	}
	var version int
	if err := db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM `+versionTable).Scan(&version); err != nil {
		return err
	}
	if version > len(known) {
		return fmt.Errorf("%w (schema %d; this version knows %d)", ErrNewer, version, len(known))
	}
	return nil
}

func migrate(ctx context.Context, db *sql.DB, kind goose.Dialect) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(kind, db, files, goose.WithTableName(versionTable), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}
