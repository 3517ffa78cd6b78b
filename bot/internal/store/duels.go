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
func (s *Store) DuelsSince(ctx context.Context, w chat.Workspace, a, b string, since time.Time) ([]session.Session, error) {
	return all(ctx, s.db, func(d *session.Session) []any {
		return []any{&d.Mode, &d.Starter, &d.Opponent, asJSON{value: &d.Duel}, &d.Phase, &d.Ending, asTime(&d.Created)}
	}, `SELECT `+modeColumn+`, starter, opponent, duel, phase, ending, created FROM sessions
		WHERE platform = $1 AND workspace = $2 AND duel <> '' AND created > $5 AND (starter IN ($3, $4) OR opponent IN ($3, $4))
		ORDER BY created DESC`, w.Platform, w.ID, a, b, millis(since))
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
