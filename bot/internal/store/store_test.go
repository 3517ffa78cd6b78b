package store

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problems"
)

var (
	ctx    = context.Background()
	noon   = time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)
	school = chat.Workspace{Platform: "test", ID: "school"}
	study  = chat.Place{Platform: "test", Workspace: "school", Channel: "study"}
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, database string) *Store {
	t.Helper()
	s, err := Open(ctx, database)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func newSession(t *testing.T, id string, venue chat.Place, kind string) *session.Session {
	t.Helper()
	rounds, err := session.Setup{Rounds: 2, Kind: kind}.Deal(ctx, rand.New(rand.NewPCG(1, 1)).Int64)
	must(t, err)
	return session.StartRounds(id, venue, "alice", false, rounds, noon)
}

func TestSessionsComeBackWhole(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		s := open(t, database)
		berlin, err := time.LoadLocation("Europe/Berlin")
		must(t, err)
		for _, want := range []*session.Session{
			newSession(t, "a", study, "improve"),
			newSession(t, "b", chat.Place{Platform: "test", Channel: "dm", Direct: true}, "code"),
			session.StartDaily("c", study, session.Schedule{Minute: 90, Zone: berlin, Days: 5, Level: 2}, noon),
		} {
			want.Claim(noon)
			must(t, s.Create(ctx, want))
			got, err := open(t, database).Latest(ctx, want.Place, want.Mode)
			must(t, err)
			if len(got.Rounds) == 0 {
				got.Rounds = nil
			}
			if diff := cmp.Diff(want, got, cmp.Transformer("zone", (*time.Location).String),
				cmp.Transformer("task", func(t play.Task) string { return fmt.Sprint(problems.IDs(t.Puzzles()), t.Record()) })); diff != "" {
				t.Error(diff)
			}
		}
	})
}

func TestRacesHaveOneWinner(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		stores := []*Store{open(t, database), open(t, database)}
		must(t, stores[0].Create(ctx, newSession(t, "first", chat.Place{}, "place")))
		var created, requests, posts atomic.Int32
		var racers sync.WaitGroup
		for i := range 12 {
			s, stored := stores[i%2], newSession(t, fmt.Sprint(i), study, "place")
			racers.Go(func() {
				if err := s.Create(ctx, stored); err == nil {
					created.Add(1)
				} else if !errors.Is(err, ErrRunning) {
					t.Error(err)
				}
				_, fresh, claimErr := s.Claim(ctx, Request{"test", "study", "1"}, 0, "digest", noon)
				if fresh {
					requests.Add(1)
				}
				_, err := s.Update(ctx, "first", func(stored *session.Session, _ Entries) error {
					if _, ok := stored.Claim(noon); ok {
						posts.Add(1)
					}
					return nil
				})
				if err = errors.Join(claimErr, err); err != nil {
					t.Error(err)
				}
			})
		}
		racers.Wait()
		if created.Load() != 1 || requests.Load() != 1 || posts.Load() != 1 {
			t.Errorf("%d sessions made, %d requests and %d posts claimed; want one of each", created.Load(), requests.Load(), posts.Load())
		}
	})
}

func TestAFailedChangeLeavesNothing(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		s := open(t, database)
		must(t, s.Create(ctx, newSession(t, "a", study, "place")))
		failure := errors.New("no")
		_, err := s.Update(ctx, "a", func(_ *session.Session, entries Entries) error {
			return errors.Join(entries.Put(ctx, 1, session.Entry{Person: "bob", Tries: 1}), failure)
		})
		entries, readErr := s.RoundEntries(ctx, "a", 1)
		if must(t, readErr); !errors.Is(err, failure) || len(entries) != 0 {
			t.Errorf("update: %v; entries: %v", err, entries)
		}
	})
}

func TestOldRowsExpire(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		s := open(t, database)
		for i, expires := range []time.Time{noon, noon.Add(time.Second)} {
			must(t, s.Save(ctx, school, fmt.Sprint(i), "[]", expires))
			_, _, err := s.Claim(ctx, Request{ID: fmt.Sprint(i)}, 0, "", expires)
			must(t, err)
		}
		must(t, s.Expire(ctx, noon))
		left, err := all(ctx, s.db, itself[string], `SELECT id FROM kept UNION ALL SELECT request FROM handled`)
		if must(t, err); !slices.Equal(left, []string{"1", "1"}) {
			t.Errorf("left: %v", left)
		}
	})
}

func TestForget(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		s := open(t, database)
		for _, w := range []chat.Workspace{school, {Platform: "test", ID: "college"}, {Platform: "other", ID: "school"}} {
			id := w.Platform + w.ID
			must(t, s.Create(ctx, newSession(t, id, chat.Place{Platform: w.Platform, Workspace: w.ID}, "place")))
			must(t, s.SetLeaders(ctx, w, []string{"alice", "bob"}))
			_, err := s.Update(ctx, id, func(_ *session.Session, entries Entries) error {
				return errors.Join(entries.Put(ctx, 1, session.Entry{Person: "alice"}), entries.Name(ctx, "alice", "Alice"))
			})
			must(t, err)
		}
		// She has four rows in each workspace.
		for _, step := range []struct {
			everywhere bool
			left       int
		}{{false, 8}, {true, 4}} {
			must(t, s.Forget(ctx, school, "alice", step.everywhere))
			rows, err := all(ctx, s.db, itself[string], `SELECT person FROM entries UNION ALL SELECT person FROM people
				UNION ALL SELECT person FROM leaders UNION ALL SELECT starter FROM sessions`)
			must(t, err)
			if all := strings.Join(rows, " "); strings.Count(all, "alice") != step.left || strings.Count(all, "bob") != 3 {
				t.Errorf("everywhere %v leaves: %s", step.everywhere, all)
			}
		}
	})
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		must(t, open(t, database).Close())
		testdb.Exec(t, database, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`)
		content := func() []byte {
			if strings.Contains(database, "://") {
				return nil
			}
			data, err := os.ReadFile(database)
			must(t, err)
			return data
		}
		before := content()
		if _, err := Open(ctx, database); err == nil || !strings.Contains(err.Error(), "newer release") {
			t.Errorf("got %v", err)
		}
		if !bytes.Equal(before, content()) {
			t.Error("the file has changed")
		}
	})
}

func TestErrorsHoldNoPassword(t *testing.T) {
	for _, location := range []string{"postgres://bot:hunter2%zz@/db", "mysql://bot:hunter2@/db", "postgres://bot:hunter2@/db?host=" + t.TempDir()} {
		if _, err := Open(ctx, location); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v", err)
		}
	}
}

// People's databases were made by these files. A change of schema is a new file, which gets a line here when it is released.
func TestMigrationsNeverChange(t *testing.T) {
	released := map[string]string{"00001_start.sql": "bf511528822d218e", "00002_fair_rounds.sql": "a77e71e741dee930", "00003_problems.sql": "fa2f36c4f49b0b62",
		"00004_term.sql": "6b0298f284e8685b", "00005_languages.sql": "5fb4e91b59d38064"}
	files, err := migrations.ReadDir("migrations")
	must(t, err)
	got := map[string]string{}
	for _, file := range files[:len(released)] {
		data, err := migrations.ReadFile("migrations/" + file.Name())
		must(t, err)
		got[file.Name()] = fmt.Sprintf("%.8x", sha256.Sum256(data))
	}
	if diff := cmp.Diff(released, got); diff != "" {
		t.Error(diff)
	}
}
