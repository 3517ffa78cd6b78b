package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/session"
)

// asJSON is a column that holds a value as JSON, or "" for none.
type asJSON struct {
	value any // a pointer
	none  bool
}

func (c asJSON) Value() (driver.Value, error) {
	if c.none {
		return "", nil
	}
	data, err := json.Marshal(c.value)
	return string(data), err
}

func (c asJSON) Scan(value any) error {
	var text sql.NullString
	if err := text.Scan(value); err != nil || text.String == "" {
		return err
	}
	return json.Unmarshal([]byte(text.String), c.value)
}

func signupColumn(s *session.Session) asJSON { return asJSON{&s.Signup, s.Mode != session.SignupMode} }

const selectRankings = `SELECT r.person, COALESCE(p.name, r.person), r.choices, r.given, r.rivals, r.seats FROM rankings r
	JOIN sessions s ON s.id = r.session
	LEFT JOIN people p ON p.platform = s.platform AND p.workspace = s.workspace AND p.person = r.person WHERE r.session = $1`

func rankingFields(r *session.Ranking) []any {
	return []any{&r.Person, &r.Name, asJSON{value: &r.Choices}, &r.Given, &r.Rivals, &r.Seats}
}

// Ranking is a person's in a sign-up. It has no choices if they have made none.
func (s *Store) Ranking(ctx context.Context, sessionID, person string) (session.Ranking, error) {
	return loadRanking(ctx, s.db, sessionID, person)
}

// Ranking is Store.Ranking inside the transaction.
func (t Entries) Ranking(ctx context.Context, person string) (session.Ranking, error) {
	return loadRanking(ctx, t.tx, t.of.ID, person)
}

func loadRanking(ctx context.Context, q querier, sessionID, person string) (session.Ranking, error) {
	list, err := all(ctx, q, rankingFields, selectRankings+` AND r.person = $2`, sessionID, person)
	return append(list, session.Ranking{Person: person})[0], err
}

// Rankings lists everyone's.
func (t Entries) Rankings(ctx context.Context) ([]session.Ranking, error) {
	return all(ctx, t.tx, rankingFields, selectRankings+` ORDER BY r.person`, t.of.ID)
}

// CountRankings counts the people who have made a choice in a sign-up.
func (s *Store) CountRankings(ctx context.Context, sessionID string) (int, error) {
	return one(ctx, s.db, itself[int], `SELECT COUNT(*) FROM rankings WHERE session = $1`, sessionID)
}

// PutChoices stores a person's, or deletes their ranking if there are none.
func (t Entries) PutChoices(ctx context.Context, person string, choices []int) (err error) {
	if len(choices) == 0 {
		_, err = t.tx.ExecContext(ctx, `DELETE FROM rankings WHERE session = $1 AND person = $2`, t.of.ID, person)
		return err
	}
	_, err = t.tx.ExecContext(ctx, `INSERT INTO rankings (session, person, choices, given, rivals, seats, expires) VALUES ($1, $2, $3, -1, 0, 0, 0)
		ON CONFLICT (session, person) DO UPDATE SET choices = $3`, t.of.ID, person, asJSON{value: &choices})
	return err
}

// PutOutcomes stores what came of each ranking, and starts the time for which they are kept.
func (t Entries) PutOutcomes(ctx context.Context, rankings []session.Ranking, now time.Time) error {
	for _, r := range rankings {
		if _, err := t.tx.ExecContext(ctx, `UPDATE rankings SET given = $3, rivals = $4, seats = $5, expires = $6 WHERE session = $1 AND person = $2`,
			t.of.ID, r.Person, r.Given, r.Rivals, r.Seats, millis(now.Add(Retention))); err != nil {
			return err
		}
	}
	return nil
}
