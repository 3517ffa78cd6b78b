// Package testdb gives tests an empty database of each kind.
package testdb

import (
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // the "pgx" driver
)

// SQLite gives the path of a file that does not exist yet.
func SQLite(tb testing.TB) string { return filepath.Join(tb.TempDir(), "new folder #1 100%", "bot.db") }

// Each runs a test on SQLite, on PostgreSQL, and if BOMBGRID_TEST_PGBOUNCER is set, through
// PgBouncer too.
func Each(t *testing.T, test func(t *testing.T, database string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
	if os.Getenv("BOMBGRID_TEST_PGBOUNCER") != "" {
		t.Run("pgbouncer", func(t *testing.T) { test(t, pooled(t)) })
	}
}

// Postgres gives a new schema on the server at BOMBGRID_TEST_POSTGRES, or skips the test.
func Postgres(tb testing.TB) string {
	server, schema := server(tb), newName()
	Exec(tb, server, "CREATE SCHEMA "+schema)
	tb.Cleanup(func() { Exec(tb, server, "DROP SCHEMA "+schema+" CASCADE") })
	location, err := url.Parse(server)
	check(tb, err)
	query := location.Query()
	query.Set("search_path", schema)
	location.RawQuery = query.Encode()
	return location.String()
}

// pooled gives a whole database, since PgBouncer passes no search_path on.
func pooled(tb testing.TB) string {
	server, name := server(tb), newName()
	Exec(tb, server, "CREATE DATABASE "+name)
	tb.Cleanup(func() { Exec(tb, server, "DROP DATABASE "+name+" WITH (FORCE)") })
	location, err := url.Parse(os.Getenv("BOMBGRID_TEST_PGBOUNCER"))
	check(tb, err)
	location.Path = name
	return location.String()
}

func server(tb testing.TB) string {
	server := os.Getenv("BOMBGRID_TEST_POSTGRES")
	if server == "" {
		tb.Skip("PostgreSQL is skipped: BOMBGRID_TEST_POSTGRES names no server")
	}
	return server
}

func newName() string { return "test_" + strings.ToLower(rand.Text()) }

// Open connects behind the store's back, until the test ends.
func Open(tb testing.TB, database string) *sql.DB {
	db := open(tb, database)
	tb.Cleanup(func() { check(tb, db.Close()) })
	return db
}

// Exec runs one statement behind the store's back.
func Exec(tb testing.TB, database, statement string) {
	db := open(tb, database)
	_, err := db.Exec(statement)
	check(tb, err)
	check(tb, db.Close())
}

func open(tb testing.TB, database string) *sql.DB {
	driver := "pgx"
	if !strings.Contains(database, "://") {
		driver, database = "sqlite", "file:"+url.PathEscape(filepath.ToSlash(database))
	}
	db, err := sql.Open(driver, database)
	check(tb, err)
	return db
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
