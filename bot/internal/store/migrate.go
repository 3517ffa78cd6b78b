package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"slices"

	"github.com/pressly/goose/v3/database"
	"github.com/pressly/goose/v3/lock"
)

// The nth file, in order of name, brings a database to format n. Each is run whole,
// so it has no "Down" part. They are recorded in goose's table, but not run by goose,
// which needs a lock that outlives its transactions.
//
//go:embed migrations/*.sql
var migrations embed.FS

// migrationSource is where tests add the migrations of a later release.
var migrationSource fs.FS = migrations

const versionTable = "goose_db_version"

func migrationFiles() []string {
	files, _ := fs.Glob(migrationSource, "migrations/*.sql") // fails only on a bad pattern
	return files
}

func latestFormat() int { return len(migrationFiles()) }

// upgrade brings the database to the latest format, all or nothing. One that is there
// already is only read.
func (s *Store) upgrade(ctx context.Context) error {
	if found, err := s.format(ctx, s.db); err != nil || found == latestFormat() {
		return err
	}
	return s.write(ctx, func(tx *sql.Tx) error {
		if s.postgres {
			// Another process may be in the middle of a long migration.
			if _, err := tx.ExecContext(ctx, `SET LOCAL lock_timeout = '5min'`); err != nil {
				return err
			}
		}
		if err := s.lockSchema(ctx, tx); err != nil {
			return err
		}
		return s.migrate(ctx, tx, latestFormat())
	})
}

// lockSchema keeps other processes from migrating until tx ends. In SQLite every
// write does that. The number is the one that every release has used.
func (s *Store) lockSchema(ctx context.Context, tx *sql.Tx) (err error) {
	if s.postgres {
		_, err = tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1)`, lock.DefaultLockID)
	}
	return err
}

// tableNames lists every table, whether ours or not.
func (s *Store) tableNames(ctx context.Context, q querier) ([]string, error) {
	if s.postgres {
		return all(ctx, q, itself[string], `SELECT tablename FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1`)
	}
	return all(ctx, q, itself[string], `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY 1`)
}

// format is 0 for a new database, and an error for one from a newer release.
func (s *Store) format(ctx context.Context, q querier) (int, error) {
	names, err := s.tableNames(ctx, q)
	if err != nil || !slices.Contains(names, versionTable) {
		return 0, err
	}
	found, err := one(ctx, q, itself[int], `SELECT COALESCE(MAX(version_id), 0) FROM `+versionTable)
	if known := latestFormat(); found > known {
		return 0, fmt.Errorf("it was written by a newer release of bombgrid (format %d; this release knows %d) and is left untouched: upgrade bombgrid, or restore a backup", found, known)
	}
	return found, err
}

// migrate runs the migrations that the database lacks, up to the wanted format.
func (s *Store) migrate(ctx context.Context, tx *sql.Tx, wanted int) error {
	versions, err := s.versions(ctx, tx)
	if err != nil {
		return err
	}
	found, err := s.format(ctx, tx)
	if err != nil {
		return err
	}
	for next := found + 1; next <= wanted; next++ {
		script, err := fs.ReadFile(migrationSource, migrationFiles()[next-1])
		if err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, string(script)); err != nil {
			return fmt.Errorf("migrating to format %d: %w", next, err)
		}
		if err := versions.Insert(ctx, tx, database.InsertRequest{Version: int64(next)}); err != nil {
			return err
		}
	}
	return nil
}

// versions gives the table of applied migrations, which it makes if there is none.
func (s *Store) versions(ctx context.Context, tx *sql.Tx) (database.Store, error) {
	dialect := database.DialectSQLite3
	if s.postgres {
		dialect = database.DialectPostgres
	}
	versions, err := database.NewStore(dialect, versionTable)
	if err != nil {
		return nil, err
	}
	if names, err := s.tableNames(ctx, tx); err != nil || slices.Contains(names, versionTable) {
		return versions, err
	}
	if err := versions.CreateVersionTable(ctx, tx); err != nil {
		return nil, err
	}
	return versions, versions.Insert(ctx, tx, database.InsertRequest{Version: 0})
}
