package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Backup writes one moment of a database to a new SQLite file, and gives the number of
// rows. The file keeps the database's format, so the release that wrote one reads both.
func Backup(ctx context.Context, database, file string) (rows int64, err error) {
	source, done, err := openSnapshot(ctx, database)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, errNoData) {
		return 0, errors.New("there is no database to back up: set DATABASE_URL as it is set for the bot")
	} else if err != nil {
		return 0, fmt.Errorf("the database: %w", err)
	}
	defer done()
	return source.save(ctx, file)
}

func (m snapshot) save(ctx context.Context, file string) (rows int64, err error) {
	err = writeNew(file, func(partial string) error {
		rows, err = m.copyTo(ctx, partial, m.format)
		return err
	})
	return rows, err
}

// writeNew has write fill and sync a file for its owner alone, which gets its name only
// once it is whole. It replaces no file.
func writeNew(path string, write func(partial string) error) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s already exists: name a new file", path)
	}
	folder := filepath.Dir(path)
	partial, err := os.CreateTemp(folder, ".bombgrid-partial-*")
	if err != nil {
		return fmt.Errorf("no file can be made in the folder %s: %w", folder, errors.Unwrap(err))
	}
	defer os.Remove(partial.Name()) //nolint:errcheck // it is gone if all went well
	if err := partial.Close(); err != nil {
		return err
	}
	if err := write(partial.Name()); err != nil {
		return err
	}
	// Rename would replace a file that has come since, so the name is taken first.
	taken, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if err := errors.Join(taken.Close(), os.Rename(partial.Name(), path)); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	// The name must outlast a power cut too. Not every system can sync a folder.
	if names, err := os.Open(folder); err == nil {
		_, _ = names.Sync(), names.Close()
	}
	return nil
}
