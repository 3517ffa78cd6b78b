package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/rating"
	"github.com/bombgrid/bombgrid/bot/internal/session"
)

// noDuel keeps a session s out of a class's records if it is a duel.
const noDuel = `s.duel = ''`

// unplayedDuel tells that a session s is a challenge that has had no round.
const unplayedDuel = `s.duel <> '' AND s.round = 0`

func duelColumn(s *session.Session) asJSON { return asJSON{&s.Duel, s.Mode != session.DuelMode} }

// DuelOf reads a person's running duel in a channel, or else their last.
func (s *Store) DuelOf(ctx context.Context, v chat.Place, person string) (*session.Session, error) {
	id, err := one(ctx, s.db, itself[string], `SELECT id FROM sessions
		WHERE platform = $1 AND workspace = $2 AND channel = $3 AND duel <> '' AND $4 IN (starter, opponent)
		ORDER BY phase = 'ended', created DESC LIMIT 1`, v.Platform, v.Workspace, v.Channel, person)
	if err != nil {
		return nil, err
	}
	return s.Session(ctx, id)
}

// DuelsSince lists those of either of two people in a workspace, the latest first and without their rounds and posts.
// It knows the starter's challenges even if they have been forgotten since.
func (s *Store) DuelsSince(ctx context.Context, w chat.Workspace, starter, opponent string, since time.Time) (duels []session.Session, _ error) {
	type row struct {
		session.Session
		secret, hash string
	}
	rows, err := all(ctx, s.db, func(d *row) []any {
		return []any{&d.Mode, &d.Starter, &d.Opponent, asJSON{value: &d.Duel}, &d.Phase, &d.Ending, asTime(&d.Created), &d.secret, &d.hash}
	}, `SELECT `+modeColumn+`, starter, opponent, duel, phase, ending, created, COALESCE(secret, ''), COALESCE(hash, '')
		FROM sessions s LEFT JOIN forgotten f ON f.session = s.id AND `+unplayedDuel+`
		WHERE platform = $1 AND workspace = $2 AND duel <> '' AND created > $5 AND (starter IN ($3, $4) OR opponent IN ($3, $4) OR hash <> '')
		ORDER BY created DESC`, w.Platform, w.ID, starter, opponent, millis(since))
	for _, d := range rows {
		if d.hash == keyedHash(d.secret, starter) {
			d.Starter = starter
		}
		if d.Admits(starter) || d.Admits(opponent) {
			duels = append(duels, d.Session)
		}
	}
	return duels, err
}

// loadDuel completes a duel whose row and rounds have been read.
func loadDuel(ctx context.Context, q querier, s *session.Session) (err error) {
	s.AllowRetries()
	for side, person := range s.Players() {
		if s.Duel.Names[side], err = one(ctx, q, itself[string], `SELECT COALESCE(MAX(name), $3) FROM people
			WHERE platform = $1 AND workspace = $2 AND person = $3`, s.Platform, s.Workspace, person); err != nil {
			return err
		}
	}
	return nil
}

// Stake gives each duellist a game against the other's rating as it now stands.
func (t Entries) Stake(ctx context.Context, problem string, ratings [2]rating.Rating, now time.Time) error {
	for side, person := range t.of.Players() {
		other := ratings[1-side]
		if err := t.addGame(ctx, 0, person, rating.Result{Topic: rating.Topic{Problem: problem},
			Game: rating.Game{Opponent: other.Value, Deviation: other.Deviation}, Played: now}); err != nil {
			return err
		}
	}
	return nil
}

// settleDuel scores those games once the duel is over, and again whenever it is stored, since a delayed answer may change its result.
func settleDuel(ctx context.Context, tx *sql.Tx, s *session.Session) error {
	for side, person := range s.Players() {
		if score, rated := s.Score(side); rated {
			if _, err := tx.ExecContext(ctx, `UPDATE games SET halves = $3, settled = TRUE WHERE session = $1 AND round = 0 AND person = $2`,
				s.ID, person, int(2*score)); err != nil {
				return err
			}
		}
	}
	return nil
}
