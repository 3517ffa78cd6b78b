package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/session"
)

// Retention is how long buttons, and the link from a message to its reply, last.
const Retention = 30 * 24 * time.Hour

// Request names one message or interaction.
type Request struct{ Platform, Channel, ID string }

// Claim takes one version of a request for this process to answer. It is not fresh
// if that version or a later one was taken before, or if the digest has not changed.
// The reply is the one noted for an earlier version.
func (s *Store) Claim(ctx context.Context, r Request, version int64, digest string, expires time.Time) (reply string, fresh bool, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		fresh, err = changed(ctx, tx, `INSERT INTO handled (platform, channel, request, version, digest, reply, expires)
			VALUES ($1, $2, $3, $4, $5, '', $6) ON CONFLICT DO NOTHING`,
			r.Platform, r.Channel, r.ID, version, digest, millis(expires))
		if err != nil || fresh {
			return err
		}
		const this = ` WHERE platform = $1 AND channel = $2 AND request = $3`
		reply, err = one(ctx, tx, itself[string], `UPDATE handled SET version = $4`+this+` AND version < $4 RETURNING reply`,
			r.Platform, r.Channel, r.ID, version)
		if errors.Is(err, ErrNotFound) {
			return nil
		} else if err != nil {
			return err
		}
		fresh, err = changed(ctx, tx, `UPDATE handled SET digest = $4`+this+` AND digest <> $4`, r.Platform, r.Channel, r.ID, digest)
		return err
	})
	return reply, fresh && err == nil, err
}

// Known tells whether the request was ever claimed.
func (s *Store) Known(ctx context.Context, r Request) (bool, error) {
	return one(ctx, s.db, itself[bool], `SELECT COUNT(*) > 0 FROM handled WHERE platform = $1 AND channel = $2 AND request = $3`,
		r.Platform, r.Channel, r.ID)
}

// SetReply notes which reply belongs to a claimed request.
func (s *Store) SetReply(ctx context.Context, r Request, reply string) error {
	return s.exec(ctx, `UPDATE handled SET reply = $4 WHERE platform = $1 AND channel = $2 AND request = $3`,
		r.Platform, r.Channel, r.ID, reply)
}

// Save stores a value, such as the puzzles behind a button, until it expires. Saving it again renews it.
func (s *Store) Save(ctx context.Context, w chat.Workspace, id, value string, expires time.Time) error {
	return s.exec(ctx, `INSERT INTO kept (platform, workspace, id, boards, expires)
			VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (platform, workspace, id) DO UPDATE SET boards = excluded.boards, expires = excluded.expires`,
		w.Platform, w.ID, id, value, millis(expires))
}

// Saved gives what Save stored, or ErrNotFound.
func (s *Store) Saved(ctx context.Context, w chat.Workspace, id string, now time.Time) (string, error) {
	return one(ctx, s.db, itself[string], `SELECT boards FROM kept WHERE platform = $1 AND workspace = $2 AND id = $3 AND expires > $4`,
		w.Platform, w.ID, id, millis(now))
}

// Expire deletes the requests and saved values whose time is up.
func (s *Store) Expire(ctx context.Context, now time.Time) error {
	return errors.Join(
		s.exec(ctx, `DELETE FROM handled WHERE expires <= $1`, millis(now)),
		s.exec(ctx, `DELETE FROM rankings WHERE expires BETWEEN 1 AND $1`, millis(now)),
		s.exec(ctx, `DELETE FROM forgotten WHERE EXISTS (SELECT 1 FROM sessions s WHERE s.id = session AND `+unplayedDuel+` AND s.created <= $1)`,
			millis(now.Add(-session.ChallengeMemory))),
		s.exec(ctx, `DELETE FROM sent_tables WHERE expires <= $1`, millis(now)),
		s.exec(ctx, `DELETE FROM kept WHERE expires <= $1`, millis(now)))
}
