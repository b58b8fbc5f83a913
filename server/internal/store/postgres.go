package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

var postgresDialect = dialect{
	shared: true,
	now:    `(extract(epoch FROM clock_timestamp()) * 1000)::bigint`,
	// The UPDATE locks the row. With a plain SELECT, an old owner's move could commit after a new
	// owner had read the log.
	appendMove: `WITH fence AS (UPDATE tables SET epoch = epoch WHERE code = $1 AND epoch = $2 RETURNING code)
		INSERT INTO moves (code, seq, move, by_bot) SELECT code, $3::bigint, $4::text, $5::bigint FROM fence`,
}

const (
	postgresConnections = 8
	// migrationLock is an arbitrary key that every node agrees on.
	migrationLock = 0x7ea_4005e
)

func openPostgres(ctx context.Context, url string) (*Store, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		// The parser's own message can repeat the password.
		return nil, errors.New("database: the Postgres URL cannot be read; it looks like postgres://user:password@host:5432/name")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 5 * time.Second
	}
	if err := migratePostgres(ctx, config.Copy()); err != nil {
		return nil, fmt.Errorf("database %s on %s: %w", config.Database, config.Host, err)
	}
	// A frozen node's open transaction would otherwise keep its tables from their next owner.
	config.RuntimeParams["idle_in_transaction_session_timeout"] = "3000"
	config.RuntimeParams["statement_timeout"] = "5000"
	config.RuntimeParams["synchronous_commit"] = "on"
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	return &Store{db: db, dialect: postgresDialect, unlock: func() error { return nil }}, nil
}

// migratePostgres holds a lock, so that nodes that start together migrate one after the other.
func migratePostgres(ctx context.Context, config *pgx.ConnConfig) error {
	holder, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return err
	}
	defer holder.Close(context.WithoutCancel(ctx))
	if _, err := holder.Exec(ctx, `SELECT pg_advisory_lock($1)`, migrationLock); err != nil {
		return err
	}
	db := stdlib.OpenDB(*config)
	defer db.Close()
	var migrated bool
	if err := db.QueryRowContext(ctx, `SELECT to_regclass($1) IS NOT NULL`, versionTable).Scan(&migrated); err != nil {
		return err
	}
	if migrated {
		if err := refuseNewer(ctx, db); err != nil {
			return err
		}
	}
	return migrate(ctx, db, goose.DialectPostgres)
}
