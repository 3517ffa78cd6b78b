package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	"golang.org/x/sync/semaphore"
)

// table is one of ours, as the migrations leave it.
type table struct {
	name    string
	columns []column
	seeded  int64 // rows that the migrations put in
}

type column struct {
	name    string
	boolean bool
}

// schemaAt lists the tables of a format, each after those that it refers to. One schema
// serves both databases, so it runs the migrations in memory and asks SQLite.
func schemaAt(ctx context.Context, format int) (tables []table, err error) {
	db, err := sql.Open("sqlite", ":memory:")
	if err != nil {
		return nil, err
	}
	model := &Store{db: db, writers: semaphore.NewWeighted(1)}
	err = model.write(ctx, func(tx *sql.Tx) error {
		if err := model.migrate(ctx, tx, format); err != nil {
			return err
		}
		names, err := model.tableNames(ctx, tx)
		if err != nil {
			return err
		}
		tables, err = describe(ctx, tx, names, map[string]bool{versionTable: true})
		return err
	})
	return tables, errors.Join(err, model.Close())
}

// describe gives the named tables that are not yet seen, each after its parents.
func describe(ctx context.Context, tx *sql.Tx, names []string, seen map[string]bool) ([]table, error) {
	var tables []table
	for _, name := range names {
		if seen[name] {
			continue
		}
		seen[name] = true
		parentNames, err := all(ctx, tx, itself[string], `SELECT "table" FROM pragma_foreign_key_list($1)`, name)
		if err != nil {
			return nil, err
		}
		parents, err := describe(ctx, tx, parentNames, seen)
		if err != nil {
			return nil, err
		}
		t := table{name: name}
		if t.columns, err = all(ctx, tx, func(c *column) []any { return []any{&c.name, &c.boolean} },
			`SELECT name, upper(type) = 'BOOLEAN' FROM pragma_table_info($1)`, name); err != nil {
			return nil, err
		}
		if t.seeded, err = t.count(ctx, tx); err != nil {
			return nil, err
		}
		tables = slices.Concat(tables, parents, []table{t})
	}
	return tables, nil
}

func (t table) count(ctx context.Context, tx *sql.Tx) (int64, error) {
	return one(ctx, tx, itself[int64], `SELECT COUNT(*) FROM `+quoted(t.name))
}

// quoted is for names from our own migrations, which have no quotes in them.
func quoted(name string) string { return `"` + name + `"` }
