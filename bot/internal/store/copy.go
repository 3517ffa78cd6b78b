package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
)

// One INSERT of a copy takes rows until it has this many values, or bytes of text.
const (
	batchValues = 500
	batchBytes  = 1 << 20
)

// Copy copies one moment of a database into an empty one, all or nothing, and gives the
// number of rows. The source is only read: if its format is old, the copy is migrated.
func Copy(ctx context.Context, from, to string) (rows int64, err error) {
	if sameDatabase(from, to) {
		return 0, errors.New("the source and the target are the same database")
	}
	source, done, err := openSnapshot(ctx, from)
	if err != nil {
		return 0, fmt.Errorf("the source: %w", err)
	}
	defer done()
	return source.copyTo(ctx, to, latestFormat())
}

// copyTo fills the empty database at location, and leaves it at the wanted format.
func (m snapshot) copyTo(ctx context.Context, location string, wanted int) (rows int64, err error) {
	target, err := connect(ctx, location, readWrite)
	if err != nil {
		return 0, fmt.Errorf("the target: %w", err)
	}
	defer target.Close() //nolint:errcheck // the commit has decided the outcome
	err = target.write(ctx, func(tx *sql.Tx) error {
		if err := target.clearUnused(ctx, tx); err != nil {
			return fmt.Errorf("the target: %w", err)
		}
		rows, err = target.fill(ctx, tx, m, wanted)
		return err
	})
	if err != nil {
		return 0, err
	}
	return rows, nil
}

// fill makes the snapshot's tables, copies its rows, and migrates them to the wanted format.
func (s *Store) fill(ctx context.Context, tx *sql.Tx, from snapshot, wanted int) (rows int64, err error) {
	if err := s.migrate(ctx, tx, from.format); err != nil {
		return 0, fmt.Errorf("the target: %w", err)
	}
	if rows, err = copyTables(ctx, from.tx, tx, from.format); err != nil {
		return 0, err
	}
	return rows, s.migrate(ctx, tx, wanted)
}

func sameDatabase(a, b string) bool {
	fileA, errA := os.Stat(a)
	fileB, errB := os.Stat(b)
	return a == b || errA == nil && errB == nil && os.SameFile(fileA, fileB)
}

// clearUnused drops the tables of a database that was opened but never used, as doctor
// leaves one, since their format may be later than the source's. It refuses any other.
func (s *Store) clearUnused(ctx context.Context, tx *sql.Tx) error {
	present, err := s.seize(ctx, tx)
	if err != nil {
		return err
	}
	names, err := s.tableNames(ctx, tx)
	if err != nil {
		return err
	}
	for _, name := range names {
		if name != versionTable && !slices.ContainsFunc(present.tables, func(t table) bool { return t.name == name }) {
			return fmt.Errorf("it is not empty, as it has a table %q: name a new database", name)
		}
	}
	if present.format == 0 {
		return nil
	}
	if _, err := tx.ExecContext(ctx, deletePing); err != nil {
		return err
	}
	for _, t := range present.tables {
		if rows, err := t.count(ctx, tx); err != nil {
			return err
		} else if rows > t.seeded {
			return fmt.Errorf("it is not empty, as its table %q has rows: name a new database", t.name)
		}
	}
	return present.drop(ctx)
}

func copyTables(ctx context.Context, from, to *sql.Tx, format int) (total int64, err error) {
	tables, err := schemaAt(ctx, format)
	if err != nil {
		return 0, err
	}
	// The source has its own version of any rows that the migrations put in.
	for _, t := range slices.Backward(tables) {
		if _, err := to.ExecContext(ctx, `DELETE FROM `+quoted(t.name)); err != nil {
			return 0, err
		}
	}
	for _, t := range tables {
		if err := t.copyRows(ctx, from, to); err != nil {
			return 0, fmt.Errorf("table %q: %w", t.name, err)
		}
		want, sourceErr := t.count(ctx, from)
		got, targetErr := t.count(ctx, to)
		if err := errors.Join(sourceErr, targetErr); err != nil {
			return 0, fmt.Errorf("counting table %q: %w", t.name, err)
		}
		if got != want {
			return 0, fmt.Errorf("table %q has %d rows, but %d arrived", t.name, want, got)
		}
		total += got
	}
	return total, nil
}

func (t table) copyRows(ctx context.Context, from, to *sql.Tx) error {
	row, fields := make([]any, len(t.columns)), make([]any, len(t.columns))
	for i := range row {
		fields[i] = &row[i]
	}
	var batch []any
	size := 0
	err := each(ctx, from, fields, func() (err error) {
		for i, value := range row {
			switch v := value.(type) {
			case string:
				size += len(v)
			case int64:
				if t.columns[i].boolean { // SQLite keeps them as numbers
					value = v != 0
				}
			}
			batch = append(batch, value)
		}
		if len(batch) >= batchValues || size >= batchBytes {
			err = t.insert(ctx, to, batch)
			batch, size = batch[:0], 0
		}
		return err
	}, `SELECT `+t.columnList()+` FROM `+quoted(t.name))
	if err != nil || len(batch) == 0 {
		return err
	}
	return t.insert(ctx, to, batch)
}

// insert adds the rows whose values are given end to end.
func (t table) insert(ctx context.Context, tx *sql.Tx, values []any) error {
	marks := make([]string, len(values))
	for i := range marks {
		marks[i] = fmt.Sprint("$", i+1)
	}
	var rows []string
	for row := range slices.Chunk(marks, len(t.columns)) {
		rows = append(rows, "("+strings.Join(row, ", ")+")")
	}
	_, err := tx.ExecContext(ctx, `INSERT INTO `+quoted(t.name)+` (`+t.columnList()+`) VALUES `+strings.Join(rows, ", "), values...)
	return err
}

func (t table) columnList() string {
	var names []string
	for _, c := range t.columns {
		names = append(names, quoted(c.name))
	}
	return strings.Join(names, ", ")
}
