package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/pressly/goose/v3"
)

// Schema is the features' migrations, besides the store's own. Each is a file such as
// migrations/301_pads.sql, whose number no other has. A released one is never edited.
type Schema []fs.FS

//go:embed migrations/*.sql
var ownMigrations embed.FS

const versionTable = "schema_version"

// ErrNewer is a database that a later version has written.
var ErrNewer = errors.New("a newer teahouse wrote it, so this one has left it untouched: upgrade, or restore a backup")

func (schema Schema) migrations() ([]*goose.Migration, error) {
	var all []*goose.Migration
	for _, files := range append(Schema{ownMigrations}, schema...) {
		names, err := fs.Glob(files, "migrations/*.sql")
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			number, numberErr := goose.NumericComponent(name)
			statements, readErr := fs.ReadFile(files, name)
			if err := errors.Join(numberErr, readErr); err != nil {
				return nil, err
			}
			all = append(all, goose.NewGoMigration(number, &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
				_, err := tx.ExecContext(ctx, string(statements))
				return err
			}}, nil))
		}
	}
	return all, nil
}

func (schema Schema) refuseNewer(ctx context.Context, db *sql.DB) error {
	known, err := schema.migrations()
	if err != nil {
		return err
	}
	rows, err := db.QueryContext(ctx, `SELECT version_id FROM `+versionTable+` WHERE version_id > 0`)
	applied, err := collect(rows, err, Only[int64])
	for _, version := range applied {
		if !slices.ContainsFunc(known, func(m *goose.Migration) bool { return m.Version == version }) {
			return fmt.Errorf("%w (it has migration %d)", ErrNewer, version)
		}
	}
	return err
}

func (schema Schema) migrate(ctx context.Context, db *sql.DB, kind goose.Dialect) error {
	known, err := schema.migrations()
	if err != nil {
		return err
	}
	// Each feature counts within its own hundred, so a new migration may be below one that has run.
	provider, err := goose.NewProvider(kind, db, nil, goose.WithGoMigrations(known...), goose.WithAllowOutofOrder(true),
		goose.WithTableName(versionTable), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}
