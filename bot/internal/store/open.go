package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	_ "modernc.org/sqlite" // the "sqlite" driver
)

//go:embed migrations/*.sql
var migrations embed.FS

const postgresConnections = 10

// Open opens a SQLite file or a postgres:// URL, and creates or upgrades its tables.
// No error holds the URL, which may have a password in it.
func Open(ctx context.Context, location string) (*Store, error) {
	if strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://") {
		return openPostgres(ctx, location)
	}
	if strings.Contains(location, "://") {
		return nil, errors.New("the database must be a file's path or a URL that starts with postgres://")
	}
	s, err := openSQLite(ctx, location)
	if err != nil {
		return nil, fmt.Errorf("database %s: %w", location, err)
	}
	return s, nil
}

func openSQLite(ctx context.Context, path string) (*Store, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// It holds people's names, so it is made for its owner alone. An existing file is
	// not opened here: closing it would drop this process's SQLite locks on it.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		if err := file.Close(); err != nil {
			return nil, err
		}
	} else if !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(filepath.ToSlash(path))+
		"?_txlock=immediate&_pragma=busy_timeout(2000)&_pragma=foreign_keys(1)&_pragma=synchronous(FULL)&_pragma=secure_delete(1)")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(4)
	db.SetMaxIdleConns(4)
	err = migrate(ctx, db, goose.DialectSQLite3)
	if err == nil {
		// The file remembers this, so it waits until the file is known to be ours.
		_, err = db.ExecContext(ctx, `PRAGMA journal_mode = WAL`)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &Store{db, make(chan struct{}, 1)}, nil
}

func openPostgres(ctx context.Context, location string) (*Store, error) {
	settings, err := pgx.ParseConfig(location)
	if err != nil {
		return nil, errors.New("the database URL is not valid: write postgres://USER:PASSWORD@HOST/NAME, and percent-encode any special characters")
	}
	if settings.ConnectTimeout == 0 {
		settings.ConnectTimeout = 5 * time.Second
	}
	db := stdlib.OpenDB(*settings)
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
	if err == nil {
		err = migrate(ctx, db, goose.DialectPostgres, goose.WithSessionLocker(locker))
	}
	if err != nil {
		return nil, fmt.Errorf("PostgreSQL: %w", errors.Join(err, db.Close()))
	}
	return &Store{db, make(chan struct{}, postgresConnections)}, nil
}

func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, options ...goose.ProviderOption) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files, options...)
	if err != nil {
		return err
	}
	// Unlike Up, this takes goose's lock before it makes goose's own table.
	found, err := provider.GetDBVersion(ctx)
	if err != nil {
		return err
	}
	sources := provider.ListSources()
	if known := sources[len(sources)-1].Version; found > known {
		return fmt.Errorf("it was written by a newer release of bombgrid (format %d; this release knows %d) and is left untouched: upgrade bombgrid, or restore a backup", found, known)
	}
	_, err = provider.Up(ctx)
	return err
}
