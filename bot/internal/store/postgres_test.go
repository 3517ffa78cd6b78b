package store

import (
	"context"
	"database/sql"
	"errors"
	"net"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgproto3"

	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

func eachPostgres(t *testing.T, test func(t *testing.T, database string)) {
	testdb.Each(t, func(t *testing.T, database string) {
		if strings.Contains(database, "://") {
			test(t, database)
		}
	})
}

// hasten makes one of the transaction's limits run out a hundred times sooner. No limit stays no limit.
func hasten(tx *sql.Tx, limit string) error {
	_, err := tx.Exec(`SELECT set_config(name, (setting::int / 100)::text, TRUE) FROM pg_settings WHERE name = $1`, limit)
	return err
}

func lockTimedOut(err error) bool {
	failed, ok := errors.AsType[*pgconn.PgError](err)
	return ok && failed.Code == "55P03"
}

func TestAFrozenProcessLosesItsLocks(t *testing.T) {
	for name, take := range map[string]func(context.Context, *Store, *sql.Tx) error{
		"row": func(ctx context.Context, _ *Store, tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, `UPDATE sessions SET idle = idle WHERE id = 'a'`)
			return err
		},
		"migration": func(ctx context.Context, s *Store, tx *sql.Tx) error { return s.lockSchema(ctx, tx) },
	} {
		t.Run(name, func(t *testing.T) {
			eachPostgres(t, func(t *testing.T, database string) {
				ctx, cancel := context.WithTimeout(ctx, time.Minute)
				defer cancel()
				frozen, other := open(t, database), open(t, database)
				must(t, frozen.Create(ctx, newSession(t, "a", study, "place")))
				err := frozen.write(context.Background(), func(tx *sql.Tx) error {
					must(t, take(ctx, frozen, tx))
					must(t, hasten(tx, "idle_in_transaction_session_timeout"))
					for {
						if err := other.write(ctx, func(tx *sql.Tx) error { return take(ctx, other, tx) }); !lockTimedOut(err) {
							must(t, err)
							return nil
						}
					}
				})
				if err == nil {
					t.Error("the frozen transaction was committed")
				}
				must(t, frozen.Ping(ctx))
			})
		})
	}
}

func TestQueuedTransactionsGiveUpBeforeTheHolderIsEnded(t *testing.T) {
	eachPostgres(t, func(t *testing.T, database string) {
		s := open(t, database)
		must(t, s.write(ctx, func(tx *sql.Tx) error {
			ms, err := all(ctx, tx, itself[int], `SELECT setting::int FROM pg_settings
				WHERE name IN ('idle_in_transaction_session_timeout', 'lock_timeout') ORDER BY name`)
			must(t, err)
			if idle, queued := ms[0], 2*ms[1]; queued == 0 || queued >= idle || queued+idle > 30_000 {
				t.Errorf("a transaction may queue for %d ms and then idle for %d ms", queued, idle)
			}
			return nil
		}))
	})
}

func TestProcessesMigrateTogether(t *testing.T) {
	eachPostgres(t, func(t *testing.T, database string) {
		var processes sync.WaitGroup
		for range 4 {
			processes.Go(func() {
				s, err := Open(ctx, database)
				if err == nil {
					err = errors.Join(s.Ping(ctx), s.Close())
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
		processes.Wait()
	})
}

func TestASilentServerIsGivenUp(t *testing.T) {
	for name, letsIn := range map[string]bool{"from the start": false, "behind a pooler": true} {
		t.Run(name, func(t *testing.T) {
			listener, err := net.Listen("tcp", "127.0.0.1:0")
			must(t, err)
			defer listener.Close() //nolint:errcheck // the test is over
			go func() {
				conn, err := listener.Accept()
				if err != nil {
					return
				}
				context.AfterFunc(t.Context(), func() { _ = conn.Close() })
				if server := pgproto3.NewBackend(conn, conn); letsIn {
					server.Send(&pgproto3.AuthenticationOk{})
					server.Send(&pgproto3.ReadyForQuery{TxStatus: 'I'})
					_ = server.Flush()
				}
			}()
			_, err = Open(ctx, "postgres://bot@"+listener.Addr().String()+"/db?sslmode=disable&connect_timeout=1")
			if !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestAMislaidPasswordIsNotShown(t *testing.T) {
	socket := "?host=" + t.TempDir()
	for _, start := range []string{"bot:a@b/hunter2@/db", "bot:1/hunter2@/db", "bot@/db password=hunter2", "bot@/db&password=hunter2", "bot password=hunter2@/db"} {
		if _, err := Open(ctx, "postgres://"+start+socket); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v", start, err)
		}
	}
}
