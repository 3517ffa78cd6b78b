package store

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/session"
)

// forgotten is what a person had used up in an open round. Without it, being
// forgotten would refund their tries and hints. A challenge that they sent gets one
// too, under its first round, or being forgotten would let them pester.
type forgotten struct {
	sessionID    string
	round        int
	secret, hash string
	tries, hints int
}

func keyedHash(secret, person string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(person))
	return hex.EncodeToString(mac.Sum(nil))
}

// Forget erases a person from a workspace, or from all of the platform's. Their place in the
// course and their ratings are the same in all of them, and go either way.
func (s *Store) Forget(ctx context.Context, w chat.Workspace, person string, everywhere bool) error {
	const (
		here   = `platform = $1 AND (workspace = $2 OR $4)`
		theirs = `person = $3 AND session IN (SELECT id FROM sessions WHERE ` + here + `)`
	)
	args := []any{w.Platform, w.ID, person, everywhere}
	return s.write(ctx, func(tx *sql.Tx) error {
		// With these rows locked, no round closes and no hint is taken meanwhile.
		if _, err := tx.ExecContext(ctx, `UPDATE sessions SET idle = idle
			WHERE phase <> 'ended' AND id IN (SELECT session FROM entries WHERE `+theirs+`)`, args...); err != nil {
			return err
		}
		open, err := all(ctx, tx, func(f *forgotten) []any { return []any{&f.sessionID, &f.round, &f.tries, &f.hints} },
			`SELECT session, round, tries, hints FROM entries JOIN rounds USING (session, round) WHERE NOT closed AND `+theirs+`
			UNION ALL SELECT id, 1, 0, 0 FROM sessions s WHERE `+unplayedDuel+` AND starter = $3 AND `+here, args...)
		if err != nil {
			return err
		}
		for _, f := range open {
			secret := rand.Text()
			if _, err := tx.ExecContext(ctx, `INSERT INTO forgotten (session, round, secret, hash, tries, hints) VALUES ($1, $2, $3, $4, $5, $6)`,
				f.sessionID, f.round, secret, keyedHash(secret, person), f.tries, f.hints); err != nil {
				return err
			}
		}
		for _, query := range []string{
			// The others keep their places on the leaderboard.
			`UPDATE sessions AS s SET needs_players = FALSE WHERE needs_players AND id IN (SELECT session FROM entries WHERE ` + theirs + `) AND ` + threePlayed,
			`DELETE FROM entries WHERE ` + theirs,
			`DELETE FROM rankings WHERE ` + theirs,
			`DELETE FROM extensions WHERE ` + theirs,
			`DELETE FROM people WHERE person = $3 AND ` + here,
			`DELETE FROM leaders WHERE person = $3 AND ` + here,
			`DELETE FROM sent_tables WHERE person = $3 AND ` + here,
			`DELETE FROM admins WHERE person = $3 AND ` + here,
			`DELETE FROM members WHERE person = $3 AND ` + here,
			`UPDATE places SET named_by = '' WHERE named_by = $3 AND ` + here,
			`DELETE FROM marks WHERE person = $3 AND ` + here,
			`UPDATE sessions SET opponent = '' WHERE opponent = $3 AND ` + here,
			`UPDATE sessions SET starter = '' WHERE starter = $3 AND ` + here,
		} {
			if _, err := tx.ExecContext(ctx, query, args...); err != nil {
				return err
			}
		}
		for _, table := range []string{"lessons", "slips", "completions", "games"} {
			if _, err := tx.ExecContext(ctx, `DELETE FROM `+table+` WHERE platform = $1 AND person = $2`, w.Platform, person); err != nil {
				return err
			}
		}
		return nil
	})
}

// newEntry is where a person with no entry starts: afresh, but for what they had
// used up if they were forgotten in this round.
func newEntry(ctx context.Context, q querier, sessionID string, r *session.Round, person string) (session.Entry, error) {
	list, err := all(ctx, q, func(f *forgotten) []any { return []any{&f.secret, &f.hash, &f.tries, &f.hints} },
		`SELECT secret, hash, tries, hints FROM forgotten WHERE session = $1 AND round = $2`, sessionID, r.Number)
	e := r.NewEntry(person)
	for _, f := range list {
		if f.hash == keyedHash(f.secret, person) {
			e.Tries, e.Hints = max(e.Tries, f.tries), max(e.Hints, f.hints)
		}
	}
	return e, err
}
