package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

func newFile(t *testing.T) string { return filepath.Join(t.TempDir(), "backup #1 100%.db") }

func backedUp(t *testing.T, database string) string {
	file := newFile(t)
	_, err := Backup(ctx, database, file)
	must(t, err)
	return file
}

func read(t *testing.T, file string) []byte {
	data, err := os.ReadFile(file)
	must(t, err)
	return data
}

func wantContents(t *testing.T, database string, want []string) {
	t.Helper()
	if diff := cmp.Diff(want, contents(t, database)); diff != "" {
		t.Error(diff)
	}
}

func wantFailure(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want %q", err, words)
	}
}

func wantNothingBeside(t *testing.T, file string) {
	t.Helper()
	if left, _ := os.ReadDir(filepath.Dir(file)); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func addPerson(s *Store, name string) error {
	return s.exec(ctx, `INSERT INTO people (platform, workspace, person, name) VALUES ('test', 'later', $1, $1)`, name)
}

// damage overwrites a page of a SQLite file, counted from 0.
func damage(t *testing.T, file string, page int) {
	data := read(t, file)
	copy(data[page*4096:], bytes.Repeat([]byte("?"), 4096))
	must(t, os.WriteFile(file, data, 0o600))
}

func TestARestoreCanBeUndone(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		running := open(t, used(t, database))
		must(t, addPerson(running, "before"))
		before, file := contents(t, database), backedUp(t, database)
		must(t, addPerson(running, "after"))
		after, aside := contents(t, database), newFile(t)

		if r, err := Restore(ctx, file, database, aside); err != nil || !r.SetAside || r.Rows <= 300 {
			t.Fatalf("got %+v, %v", r, err)
		}
		wantContents(t, database, before)
		_, err := running.Session(ctx, "a")
		must(t, err)
		_, err = Restore(ctx, aside, database, newFile(t))
		must(t, err)
		wantContents(t, database, after)
		for _, file := range []string{file, aside} {
			if info, err := os.Stat(file); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
				t.Errorf("got %v, %v", info, err)
			}
		}
	})
}

func TestASnapshotIsOfOneMoment(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		running, want, file := open(t, used(t, database)), contents(t, database), newFile(t)
		source, done, err := openSnapshot(ctx, database)
		must(t, err)
		defer done()
		must(t, addPerson(running, "meanwhile"))
		_, err = source.save(ctx, file)
		must(t, err)
		wantContents(t, file, want)
	})
}

func TestNothingStoredDuringARestoreIsLost(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		running, file, aside := open(t, used(t, database)), backedUp(t, database), newFile(t)
		restored := make(chan error, 1)
		go func() {
			_, err := Restore(ctx, file, database, aside)
			restored <- err
		}()
		stored := 0
		for i := 0; len(restored) == 0; i++ {
			if addPerson(running, fmt.Sprint(i)) == nil {
				stored++
			}
			contents(t, file) // SQLite's lock is not fair, so this leaves the restore a turn
		}
		must(t, <-restored)
		found := slices.DeleteFunc(slices.Concat(contents(t, database), contents(t, aside)), func(row string) bool { return !strings.Contains(row, "{later ") })
		if len(found) != stored {
			t.Errorf("%d were stored, and %d are found", stored, len(found))
		}
	})
}

func TestAnOldDatabaseIsBackedUpAsItIsAndMigratedWhenRestored(t *testing.T) {
	eachPair(t, func(t *testing.T, from, to string) {
		before := contents(t, from)
		laterRelease(t, `CREATE TABLE nicks (nick TEXT); INSERT INTO nicks SELECT 'n' || person FROM people WHERE person = '300';`)
		file := backedUp(t, from)
		wantContents(t, from, before)
		wantContents(t, file, before)
		if r, err := Restore(ctx, file, to, newFile(t)); err != nil || r.SetAside {
			t.Fatalf("got %+v, %v", r, err)
		}
		if rows := contents(t, backedUp(t, to)); !slices.Contains(rows, "nicks[{n300 true}]") {
			t.Error("the later table lacks its row")
		}
	})
}

func TestABackupThatFailsLeavesNoFile(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		file := newFile(t)
		_, err := Backup(ctx, database, file)
		wantFailure(t, err, "there is no database")
		if _, err := os.Stat(database); err == nil {
			t.Error("the database was created")
		}
		used(t, database)
		testdb.Exec(t, database, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`)
		_, err = Backup(ctx, database, file)
		wantFailure(t, err, "newer release")
		wantNothingBeside(t, file)
	})
	file := newFile(t)
	if err := writeNew(file, func(partial string) error {
		return errors.Join(os.WriteFile(partial, []byte("half"), 0o600), context.Canceled)
	}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	wantNothingBeside(t, file)
}

func TestABackupReplacesNoFile(t *testing.T) {
	file := newFile(t)
	if err := writeNew(file, func(string) error { return os.WriteFile(file, []byte("mine"), 0o600) }); !errors.Is(err, os.ErrExist) {
		t.Errorf("got %v", err)
	}
	_, err := Backup(ctx, used(t, testdb.SQLite(t)), file)
	if wantFailure(t, err, "already exists"); string(read(t, file)) != "mine" {
		t.Error("it was replaced")
	}
}

func TestOnlyABackupIsRestored(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		want := contents(t, used(t, database))
		for name, spoil := range map[string]func(file string){
			"missing":   func(file string) { must(t, os.Remove(file)) },
			"empty":     func(file string) { must(t, os.Truncate(file, 0)) },
			"cut short": func(file string) { must(t, os.Truncate(file, int64(len(read(t, file))-4096))) },
			"text":      func(file string) { must(t, os.WriteFile(file, []byte("name,points\n"), 0o600)) },
			"damaged":   func(file string) { damage(t, file, 5) },
			"foreign":   func(file string) { testdb.Exec(t, file, `ALTER TABLE people RENAME TO customers`) },
			"newer": func(file string) {
				testdb.Exec(t, file, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`)
			},
		} {
			file, aside := backedUp(t, database), newFile(t)
			spoil(file)
			if _, err := Restore(ctx, file, database, aside); err == nil || !strings.Contains(err.Error(), "cannot be read as a backup") {
				t.Errorf("%s: got %v", name, err)
			}
			wantNothingBeside(t, aside)
		}
		wantContents(t, database, want)
	})
}

func TestARestoreThatFailsChangesNothing(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		file := backedUp(t, used(t, database))
		must(t, addPerson(open(t, database), "after"))
		want := contents(t, database)
		_, err := Restore(ctx, file, database, filepath.Join(newFile(t), "no such folder.db"))
		wantFailure(t, err, "setting the present data aside")
		testdb.Exec(t, file, `UPDATE entries SET round = 99`)
		_, err = Restore(ctx, file, database, newFile(t))
		wantFailure(t, err, `table "entries"`)
		wantContents(t, database, want)
	})
}

func TestAnUnreadableDatabaseIsSetAsideAsItIs(t *testing.T) {
	for name, spoil := range map[string]func(database string){
		"its first page": func(database string) { damage(t, database, 0) },
		"a later page":   func(database string) { damage(t, database, 5) },
		"newer": func(database string) {
			testdb.Exec(t, database, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`)
		},
	} {
		t.Run(name, func(t *testing.T) {
			database, aside := used(t, testdb.SQLite(t)), newFile(t)
			file := backedUp(t, database)
			spoil(database)
			spoilt := read(t, database)
			if r, err := Restore(ctx, file, database, aside); err != nil || !r.SetAside || !bytes.Equal(read(t, aside), spoilt) {
				t.Errorf("got %+v, %v", r, err)
			}
			wantContents(t, database, contents(t, file))
		})
	}
}
