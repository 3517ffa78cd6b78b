package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Restored tells how far Restore got, even if it failed.
type Restored struct {
	SetAside bool // the database had something in it, which is now in that file
	Rows     int64
}

// Restore writes a database's data to a new file at aside, and puts a backup in its place.
// One transaction does both, so whatever a running bot stores is in one or the other.
func Restore(ctx context.Context, file, database, aside string) (r Restored, err error) {
	if sameDatabase(file, database) {
		return r, fmt.Errorf("%s is the database in use: name a backup", file)
	}
	backup, done, err := openSound(ctx, file)
	if err != nil {
		return r, fmt.Errorf("%s cannot be read as a backup: %w", file, err)
	}
	defer done()
	if !isPostgres(database) {
		if r.SetAside, err = emptyIfUnreadable(ctx, database, aside); err != nil {
			return r, fmt.Errorf("the database: %w", err)
		}
	}
	target, err := connect(ctx, database, readWrite)
	if err != nil {
		return r, fmt.Errorf("the database: %w", err)
	}
	defer target.Close() //nolint:errcheck // the commit has decided the outcome
	err = target.write(ctx, func(tx *sql.Tx) error {
		present, err := target.seize(ctx, tx)
		if err != nil {
			return fmt.Errorf("the database: %w\nits data cannot be set aside: stop the bot and try again, or set DATABASE_URL to a new database and restore there", err)
		}
		if present.format > 0 {
			if _, err := present.save(ctx, aside); err != nil {
				return fmt.Errorf("setting the present data aside: %w", err)
			}
			r.SetAside = true
			if err := present.drop(ctx); err != nil {
				return err
			}
		}
		r.Rows, err = target.fill(ctx, tx, backup, latestFormat())
		return err
	})
	return r, err
}

// openSound is openSnapshot for a SQLite file, which it checks for damage.
func openSound(ctx context.Context, file string) (_ snapshot, done func(), err error) {
	found, done, err := openSnapshot(ctx, file)
	if err != nil {
		return snapshot{}, nil, err
	}
	verdict, err := one(ctx, found.tx, itself[string], `PRAGMA integrity_check(1)`)
	if err == nil && verdict != "ok" {
		err = errors.New("it is damaged")
	}
	if err != nil {
		done()
		return snapshot{}, nil, err
	}
	return found, done, nil
}

// emptyIfUnreadable sets aside, byte for byte, a SQLite file whose rows cannot be copied,
// such as one that is damaged or from a newer release. The file is emptied and not moved,
// so that it keeps its owner.
func emptyIfUnreadable(ctx context.Context, path, aside string) (setAside bool, err error) {
	_, done, unreadable := openSound(ctx, path)
	switch {
	case unreadable == nil:
		done()
		return false, nil
	case errors.Is(unreadable, fs.ErrNotExist), errors.Is(unreadable, errNoData), ctx.Err() != nil:
		return false, ctx.Err()
	}
	if used, err := inUse(path); err != nil {
		return false, err
	} else if used {
		return false, fmt.Errorf("%w\nanother program has it open: stop the bot, and restore again", unreadable)
	}
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return false, err
	}
	if err := copyFile(path, aside); err != nil {
		return false, err
	}
	// Its latest changes may be in a journal beside it.
	for _, journal := range []string{"-wal", "-journal"} {
		if err := copyFile(path+journal, aside+journal); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return false, err
		}
	}
	return true, os.Truncate(path, 0) // SQLite discards the journal of an empty file
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close() //nolint:errcheck // it was only read
	return writeNew(to, func(partial string) error {
		target, err := os.OpenFile(partial, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		_, err = io.Copy(target, source)
		return errors.Join(err, target.Sync(), target.Close())
	})
}
