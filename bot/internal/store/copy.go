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
	source, err := connect(ctx, from, readOnly)
	if err != nil {
		return 0, fmt.Errorf("the source: %w", err)
	}
	defer source.Close() //nolint:errcheck // it was only read
	snapshot, err := source.db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead})
	if err != nil {
		return 0, fmt.Errorf("the source: %w", err)
	}
	defer snapshot.Rollback() //nolint:errcheck // it was only read
	format, err := source.format(ctx, snapshot)
	if err != nil {
		return 0, fmt.Errorf("the source: %w", err)
	} else if format == 0 {
		return 0, errors.New("the source holds no bombgrid data")
	}

	target, err := connect(ctx, to, readWrite)
	if err != nil {
		return 0, fmt.Errorf("the target: %w", err)
	}
	defer target.Close() //nolint:errcheck // the commit has decided the outcome
	err = target.write(ctx, func(tx *sql.Tx) error {
		if err := target.clearUnused(ctx, tx); err != nil {
			return fmt.Errorf("the target: %w", err)
		}
		if err := target.migrate(ctx, tx, format); err != nil {
			return fmt.Errorf("the target: %w", err)
		}
		if rows, err = copyTables(ctx, snapshot, tx, format); err != nil {
			return err
		}
		return target.migrate(ctx, tx, latestFormat())
	})
	if err != nil {
		return 0, err
	}
	return rows, nil
}

func sameDatabase(a, b string) bool {
	fileA, errA := os.Stat(a)
	fileB, errB := os.Stat(b)
	return a == b || errA == nil && errB == nil && os.SameFile(fileA, fileB)
}

// clearUnused drops the tables of a database that was opened but never used, as doctor
// leaves one, since their format may be later than the source's. It refuses any other.
func (s *Store) clearUnused(ctx context.Context, tx *sql.Tx) error {
	if err := s.lockSchema(ctx, tx); err != nil {
		return err
	}
	format, err := s.format(ctx, tx)
	if err != nil {
		return err
	}
	ours, err := schemaAt(ctx, format)
	if err != nil {
		return err
	}
	names, err := s.tableNames(ctx, tx)
	if err != nil {
		return err
	}
	for _, name := range names {
		if name != versionTable && !slices.ContainsFunc(ours, func(t table) bool { return t.name == name }) {
			return fmt.Errorf("it is not empty, as it has a table %q: name a new database", name)
		}
	}
	if format == 0 {
		return nil
	}
	if _, err := tx.ExecContext(ctx, deletePing); err != nil {
		return err
	}
	for _, t := range slices.Backward(ours) {
		if err := s.dropUnused(ctx, tx, t); err != nil {
			return err
		}
	}
	_, err = tx.ExecContext(ctx, `DROP TABLE `+versionTable)
	return err
}

func (s *Store) dropUnused(ctx context.Context, tx *sql.Tx, t table) error {
	if s.postgres {
		// Or a running bot could add a row between the count and the drop.
		if _, err := tx.ExecContext(ctx, `LOCK TABLE `+quoted(t.name)+` IN EXCLUSIVE MODE`); err != nil {
			return err
		}
	}
	if rows, err := t.count(ctx, tx); err != nil {
		return err
	} else if rows > t.seeded {
		return fmt.Errorf("it is not empty, as its table %q has rows: name a new database", t.name)
	}
	_, err := tx.ExecContext(ctx, `DROP TABLE `+quoted(t.name))
	return err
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
