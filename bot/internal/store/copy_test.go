package store

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

// laterRelease adds a migration until the test ends.
func laterRelease(t *testing.T, script string) {
	files := fstest.MapFS{fmt.Sprintf("migrations/%05d_later.sql", latestFormat()+1): {Data: []byte(script)}}
	for _, name := range migrationFiles() {
		data, err := fs.ReadFile(migrationSource, name)
		must(t, err)
		files[name] = &fstest.MapFile{Data: data}
	}
	before := migrationSource
	migrationSource = files
	t.Cleanup(func() { migrationSource = before })
}

// used fills a database with a session and more people than one batch takes.
func used(t *testing.T, database string) string {
	s, err := Open(ctx, database)
	must(t, err)
	must(t, s.Create(ctx, newSession(t, "a", study, "place")))
	_, err = s.Update(ctx, "a", func(_ *session.Session, entries Entries) error {
		return entries.Put(ctx, 1, session.Entry{Person: "bob"})
	})
	must(t, err)
	must(t, s.exec(ctx, `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 300)
		INSERT INTO people (platform, workspace, person, name) SELECT 'test', '007', CAST(i AS TEXT), $1 FROM n`, "Zoë's \"$1\" \\N\n💣"))
	must(t, s.Close())
	return database
}

// contents lists every row of every table in words that are the same for both databases.
func contents(t *testing.T, database string) (lines []string) {
	s, err := connect(ctx, database, readOnly)
	must(t, err)
	defer func() { must(t, s.Close()) }()
	names, err := s.tableNames(ctx, s.db)
	must(t, err)
	for _, name := range names {
		columns := "*"
		if name == versionTable {
			columns = "version_id"
		}
		rows, err := s.db.Query(`SELECT ` + columns + ` FROM ` + name)
		must(t, err)
		header, err := rows.Columns()
		must(t, err)
		lines = append(lines, fmt.Sprint(name, header))
		for rows.Next() {
			values, fields := make([]sql.NullString, len(header)), make([]any, len(header))
			for i := range values {
				fields[i] = &values[i]
			}
			must(t, rows.Scan(fields...))
			lines = append(lines, strings.NewReplacer("{true ", "{1 ", "{false ", "{0 ").Replace(fmt.Sprint(name, values)))
		}
		must(t, rows.Err())
	}
	slices.Sort(lines)
	return lines
}

func eachPair(t *testing.T, test func(t *testing.T, from, to string)) {
	testdb.Each(t, func(t *testing.T, from string) {
		used(t, from)
		testdb.Each(t, func(t *testing.T, to string) { test(t, from, to) })
	})
}

func TestACopyIsWhole(t *testing.T) {
	eachPair(t, func(t *testing.T, from, to string) {
		want := contents(t, from)
		rows, err := Copy(ctx, from, to)
		if must(t, err); rows <= 300 {
			t.Errorf("%d rows", rows)
		}
		if diff := cmp.Diff(want, contents(t, to)); diff != "" {
			t.Error(diff)
		}
		_, err = open(t, to).Session(ctx, "a")
		must(t, err)
	})
}

func TestEveryTableSurvivesACopyThereAndBack(t *testing.T) {
	tables, err := schemaAt(ctx, latestFormat())
	must(t, err)
	testdb.Each(t, func(t *testing.T, there string) {
		from, back := testdb.SQLite(t), testdb.SQLite(t)
		must(t, open(t, from).Ping(ctx))
		fill(t, from, slices.DeleteFunc(slices.Clone(tables), func(t table) bool { return t.seeded > 0 }))
		_, thereErr := Copy(ctx, from, there)
		_, backErr := Copy(ctx, there, back)
		must(t, errors.Join(thereErr, backErr))
		if diff := cmp.Diff(contents(t, from), contents(t, back)); diff != "" {
			t.Error(diff)
		}
	})
}

func TestAnOldSourceIsLeftOldAndItsCopyMigrated(t *testing.T) {
	eachPair(t, func(t *testing.T, from, to string) {
		before := contents(t, from)
		file, _ := os.ReadFile(from) // nothing, for PostgreSQL
		laterRelease(t, `ALTER TABLE people ADD COLUMN nick TEXT; UPDATE people SET nick = 'n' || person;`)
		// As doctor leaves it: at the later format, and pinged.
		must(t, open(t, to).Ping(ctx))
		_, err := Copy(ctx, from, to)
		must(t, err)
		if nick, err := one(ctx, open(t, to).db, itself[string], `SELECT nick FROM people WHERE person = '300'`); nick != "n300" {
			t.Errorf("got %q, %v", nick, err)
		}
		if after, _ := os.ReadFile(from); !bytes.Equal(file, after) || !slices.Equal(before, contents(t, from)) {
			t.Error("the source has changed")
		}
	})
}

func TestLaterTablesAreCopied(t *testing.T) {
	laterRelease(t, `CREATE TABLE z (id TEXT PRIMARY KEY); INSERT INTO z VALUES ('seeded');
		CREATE TABLE a (z TEXT REFERENCES z (id), "order" BOOLEAN, share DOUBLE PRECISION);`)
	testdb.Each(t, func(t *testing.T, to string) {
		from := used(t, testdb.SQLite(t))
		testdb.Exec(t, from, `INSERT INTO z VALUES ('own'); INSERT INTO a VALUES ('own', TRUE, 0.25), (NULL, NULL, NULL)`)
		_, err := Copy(ctx, from, to)
		must(t, err)
		if diff := cmp.Diff(contents(t, from), contents(t, to)); diff != "" {
			t.Error(diff)
		}
	})
}

func TestACopyThatFailsLeavesTheTargetAsItWas(t *testing.T) {
	for want, spoil := range map[string]func(t *testing.T, from, to string){
		"has rows":             func(t *testing.T, _, to string) { used(t, to) },
		`has a table "grades"`: func(t *testing.T, _, to string) { testdb.Exec(t, to, `CREATE TABLE grades (n INTEGER)`) },
		"newer release": func(t *testing.T, from, _ string) {
			testdb.Exec(t, from, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`)
		},
		`table "entries"`: func(t *testing.T, from, _ string) { testdb.Exec(t, from, `UPDATE entries SET round = 99`) },
		"migrating":       func(t *testing.T, _, _ string) { laterRelease(t, `CREATE UNIQUE INDEX names ON people (name)`) },
	} {
		t.Run(want, func(t *testing.T) {
			testdb.Each(t, func(t *testing.T, to string) {
				from := used(t, testdb.SQLite(t))
				must(t, open(t, to).Ping(ctx))
				spoil(t, from, to)
				before := contents(t, to)
				if _, err := Copy(ctx, from, to); err == nil || !strings.Contains(err.Error(), want) {
					t.Errorf("got %v", err)
				}
				if diff := cmp.Diff(before, contents(t, to)); diff != "" {
					t.Error(diff)
				}
			})
		})
	}
}

func TestLostRowsFailTheCount(t *testing.T) {
	from, to := open(t, used(t, testdb.SQLite(t))), open(t, testdb.SQLite(t))
	must(t, to.exec(ctx, `CREATE TRIGGER lose BEFORE INSERT ON people WHEN NEW.person = '7' BEGIN SELECT RAISE(IGNORE); END`))
	err := from.write(ctx, func(source *sql.Tx) error {
		return to.write(ctx, func(target *sql.Tx) error {
			_, err := copyTables(ctx, source, target, latestFormat())
			return err
		})
	})
	if err == nil || !strings.Contains(err.Error(), "but 299 arrived") {
		t.Errorf("got %v", err)
	}
}

func TestAMissingSourceMakesNoFile(t *testing.T) {
	from, to := testdb.SQLite(t), testdb.SQLite(t)
	_, err := Copy(ctx, from, to)
	_, fromErr := os.Stat(from)
	_, toErr := os.Stat(to)
	if !errors.Is(err, fs.ErrNotExist) || fromErr == nil || toErr == nil {
		t.Errorf("got %v; the source: %v; the target: %v", err, fromErr, toErr)
	}
}

func TestMigrationsAreNumberedAndOnlyGoUp(t *testing.T) {
	for i, name := range migrationFiles() {
		script, err := migrations.ReadFile(name)
		must(t, err)
		if !strings.HasPrefix(name, fmt.Sprintf("migrations/%05d_", i+1)) || bytes.Contains(script, []byte("+goose Down")) {
			t.Errorf("%s must be number %d, and is run whole", name, i+1)
		}
	}
}
