// Package store keeps the bot's state in SQLite or PostgreSQL, with the same SQL for both.
package store

import (
	"context"
	"database/sql"
	"time"

	"golang.org/x/sync/semaphore"
)

// ErrNotFound means that there is no such row, or that it has expired.
var ErrNotFound = sql.ErrNoRows

// Store is safe for concurrent use.
type Store struct {
	db       *sql.DB
	postgres bool
	// writers queues this process's writes. SQLite takes one at a time, and its own
	// way of waiting is to sleep and try again, which is slow and unfair.
	writers *semaphore.Weighted
}

// Close closes the database.
func (s *Store) Close() error { return s.db.Close() }

// Ping checks that the database takes writes. It changes a row of its own, since a
// write that changes nothing succeeds on a full disk.
func (s *Store) Ping(ctx context.Context) error {
	return s.exec(ctx, `INSERT INTO handled (platform, channel, request, version, digest, reply, expires)
			VALUES ('', '', 'ping', 0, '', '', 0)
		ON CONFLICT (platform, channel, request) DO UPDATE SET version = handled.version + 1`)
}

// deletePing removes that row, which is nobody's data.
const deletePing = `DELETE FROM handled WHERE platform = '' AND channel = '' AND request = 'ping'`

// write runs change in one transaction, which it commits if change returns nil.
func (s *Store) write(ctx context.Context, change func(*sql.Tx) error) error {
	if err := s.writers.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.writers.Release(1)
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // after a commit it does nothing, and otherwise there is an error already
	if s.postgres {
		if _, err := tx.ExecContext(ctx, transactionLimits); err != nil {
			return err
		}
	}
	if err := change(tx); err != nil {
		return err
	}
	return tx.Commit()
}

func (s *Store) exec(ctx context.Context, query string, args ...any) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, query, args...)
		return err
	})
}

// changed runs a statement and tells whether it touched a row.
func changed(ctx context.Context, tx *sql.Tx, query string, args ...any) (bool, error) {
	result, err := tx.ExecContext(ctx, query, args...)
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}

// querier is the database or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// each scans a query's rows into the same fields, and calls take after each. It stops at take's first error.
func each(ctx context.Context, q querier, fields []any, take func() error, query string, args ...any) error {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(fields...); err != nil {
			return err
		}
		if err := take(); err != nil {
			return err
		}
	}
	return rows.Err()
}

// all reads each row into a T, whose fields are listed by columns.
func all[T any](ctx context.Context, q querier, columns func(*T) []any, query string, args ...any) (list []T, err error) {
	var item, blank T
	err = each(ctx, q, columns(&item), func() error {
		list, item = append(list, item), blank
		return nil
	}, query, args...)
	return list, err
}

// one is all for a single row, or ErrNotFound.
func one[T any](ctx context.Context, q querier, columns func(*T) []any, query string, args ...any) (item T, err error) {
	err = q.QueryRowContext(ctx, query, args...).Scan(columns(&item)...)
	return item, err
}

func itself[T any](value *T) []any { return []any{value} }

func millis(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}

// scanMillis scans a column of milliseconds.
type scanMillis func(int64)

func (set scanMillis) Scan(value any) error {
	var ms sql.NullInt64
	err := ms.Scan(value)
	set(ms.Int64)
	return err
}

func asTime(t *time.Time) scanMillis {
	return func(ms int64) {
		*t = time.Time{}
		if ms != 0 {
			*t = time.UnixMilli(ms).UTC()
		}
	}
}

func asDuration(d *time.Duration) scanMillis {
	return func(ms int64) { *d = time.Duration(ms) * time.Millisecond }
}
