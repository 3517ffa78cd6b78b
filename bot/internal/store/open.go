package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sync/semaphore"
	_ "modernc.org/sqlite" // the "sqlite" driver
)

// Open opens a SQLite file or a postgres:// URL, and creates or upgrades its tables.
// No error holds the location, which may have a password in it.
func Open(ctx context.Context, location string) (*Store, error) {
	s, err := connect(ctx, location, readWrite)
	if err != nil {
		return nil, err
	}
	err = s.upgrade(ctx)
	if err == nil && !s.postgres {
		// The file remembers this, so it waits until the file is known to be ours.
		_, err = s.db.ExecContext(ctx, `PRAGMA journal_mode = WAL`)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// fileMode is how SQLite opens a file, in its own words.
type fileMode string

const (
	readOnly  fileMode = "ro"
	readWrite fileMode = "rw"
)

// connect opens a database and leaves its tables as they are.
func connect(ctx context.Context, location string, mode fileMode) (*Store, error) {
	if isPostgres(location) {
		return connectPostgres(ctx, location)
	}
	if strings.Contains(location, "://") {
		return nil, errors.New("the database must be a file's path or a URL that starts with postgres://")
	}
	_, err := os.Stat(location)
	if err != nil && mode == readWrite {
		err = createFile(location)
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, failed.Err
	}
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(filepath.ToSlash(location))+"?mode="+string(mode)+
		"&_txlock=immediate&_pragma=busy_timeout(2000)&_pragma=foreign_keys(1)&_pragma=synchronous(FULL)&_pragma=secure_delete(1)")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(4)
	db.SetMaxIdleConns(4)
	return &Store{db: db, writers: semaphore.NewWeighted(1)}, nil
}

func isPostgres(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// createFile makes the file for its owner alone, since it holds people's names. An
// existing file is not opened: closing it would drop this process's SQLite locks on it.
func createFile(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}
