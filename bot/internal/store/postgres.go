package store

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"golang.org/x/sync/semaphore"
)

// Nothing here outlives a transaction: no session setting, session lock or named
// statement. PgBouncer may give each transaction to another connection.

const (
	postgresConnections = 10
	connectTime         = 5 * time.Second
)

// transactionLimits have the server end the transaction of a process that has frozen,
// whether it has stopped sending or stopped reading. The process may have more
// transactions queued for the same row. Each waits at most twice, for its turn and for
// the holder, so they give up before they could inherit the lock one after another.
const transactionLimits = `SET LOCAL idle_in_transaction_session_timeout = '15s';
	SET LOCAL tcp_user_timeout = '15s'; SET LOCAL lock_timeout = '5s'`

const urlAdvice = "write postgres://USER:PASSWORD@HOST/NAME, and percent-encode any special characters, such as %40 for @ and %2F for /"

func connectPostgres(ctx context.Context, location string) (*Store, error) {
	settings, err := pgx.ParseConfig(location)
	if err != nil {
		return nil, errors.New("the URL is not valid: " + urlAdvice)
	}
	if settings.ConnectTimeout == 0 {
		settings.ConnectTimeout = connectTime
	}
	if settings.DefaultQueryExecMode == pgx.QueryExecModeCacheStatement {
		settings.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	db := stdlib.OpenDB(*settings)
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)

	// A pooler lets us in even while its server is silent, so this waits for an answer
	// too. Each fallback is another host, or the same without TLS.
	wait := settings.ConnectTimeout * time.Duration(2+len(settings.Fallbacks))
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	switch err = db.PingContext(ctx); {
	case err == nil:
		return &Store{db: db, postgres: true, writers: semaphore.NewWeighted(postgresConnections)}, nil
	case strings.Count(location, "@") > 1 || strings.Contains(settings.Database, "@") || strings.Contains(settings.Host+settings.User+settings.Database, "="):
		// The driver's error quotes the host, the user and the database's name.
		err = errors.New("could not connect, and the reason is withheld since part of the password may have been read as a name: " + urlAdvice)
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		err = fmt.Errorf("the server does not answer: %w", ctx.Err())
	}
	return nil, errors.Join(err, db.Close())
}
