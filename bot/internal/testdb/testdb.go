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

// Each runs a test on SQLite and, if BOMBGRID_TEST_POSTGRES is a server's URL, on
// a schema of its own there.
func Each(t *testing.T, test func(t *testing.T, database string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) {
		server := os.Getenv("BOMBGRID_TEST_POSTGRES")
		if server == "" {
			t.Skip("PostgreSQL is skipped: BOMBGRID_TEST_POSTGRES names no server")
		}
		location, err := url.Parse(server)
		if err != nil {
			t.Fatal(err)
		}
		schema := "test_" + strings.ToLower(rand.Text())
		Exec(t, server, "CREATE SCHEMA "+schema)
		t.Cleanup(func() { Exec(t, server, "DROP SCHEMA "+schema+" CASCADE") })
		query := location.Query()
		query.Set("search_path", schema)
		location.RawQuery = query.Encode()
		test(t, location.String())
	})
}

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
