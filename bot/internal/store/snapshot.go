package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
)

// snapshot is one moment of a database, as a transaction sees it.
type snapshot struct {
	tx     *sql.Tx
	format int
	tables []table
}

var errNoData = errors.New("it holds no bombgrid data")

// openSnapshot reads a database without creating, changing or holding it up, until done is called.
func openSnapshot(ctx context.Context, location string) (_ snapshot, done func(), err error) {
	s, err := connect(ctx, location, readOnly)
	if err != nil {
		return snapshot{}, nil, err
	}
	tx, err := s.db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead})
	if err != nil {
		return snapshot{}, nil, errors.Join(err, s.Close())
	}
	done = func() { _, _ = tx.Rollback(), s.Close() } // it was only read
	found, err := s.snapshot(ctx, tx)
	if err == nil && found.format == 0 {
		err = errNoData
	}
	if err != nil {
		done()
		return snapshot{}, nil, err
	}
	return found, done, nil
}

// snapshot has format 0 and no tables if the database is new.
func (s *Store) snapshot(ctx context.Context, tx *sql.Tx) (snapshot, error) {
	format, err := s.format(ctx, tx)
	if err != nil {
		return snapshot{}, err
	}
	tables, err := schemaAt(ctx, format)
	if err != nil {
		return snapshot{}, err
	}
	names, err := s.tableNames(ctx, tx)
	if err != nil {
		return snapshot{}, err
	}
	for _, t := range tables {
		// Other programs note their migrations in a table of the same name as ours.
		if !slices.Contains(names, t.name) {
			return snapshot{}, fmt.Errorf("it lacks bombgrid's table %q", t.name)
		}
	}
	return snapshot{tx, format, tables}, nil
}

// seize gives a snapshot that no running bot can add to until tx ends. In SQLite every
// write does that.
func (s *Store) seize(ctx context.Context, tx *sql.Tx) (snapshot, error) {
	if err := s.lockSchema(ctx, tx); err != nil {
		return snapshot{}, err
	}
	present, err := s.snapshot(ctx, tx)
	if err != nil || !s.postgres {
		return present, err
	}
	for _, t := range present.tables {
		if _, err := tx.ExecContext(ctx, `LOCK TABLE `+quoted(t.name)); err != nil {
			return snapshot{}, err
		}
	}
	return present, nil
}

func (m snapshot) drop(ctx context.Context) error {
	for _, t := range slices.Backward(m.tables) {
		if _, err := m.tx.ExecContext(ctx, `DROP TABLE `+quoted(t.name)); err != nil {
			return err
		}
	}
	_, err := m.tx.ExecContext(ctx, `DROP TABLE `+versionTable)
	return err
}
