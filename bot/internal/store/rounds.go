package store

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// Rounds reads a session's rounds from the first up to the given one.
func (s *Store) Rounds(ctx context.Context, sessionID string, last int) ([]session.Round, error) {
	return loadRounds(ctx, s.db, sessionID, 1, last)
}

type roundRow struct {
	session.Round
	play.Record
	ids string
}

func loadRounds(ctx context.Context, q querier, sessionID string, first, last int) ([]session.Round, error) {
	rows, err := all(ctx, q, func(r *roundRow) []any {
		return []any{&r.Number, &r.Kind, &r.Level, &r.ids, &r.Values, &r.Given,
			asDuration(&r.Time), asTime(&r.Begun), asTime(&r.Deadline), &r.Closed, &r.Answered, &r.Difficulty}
	}, `SELECT round, kind, level, boards, counts, given, duration, begun, deadline, closed, answered, difficulty
		FROM rounds WHERE session = $1 AND round BETWEEN $2 AND $3 ORDER BY round`, sessionID, first, last)
	if err != nil {
		return nil, err
	}
	rounds := make([]session.Round, len(rows))
	for i, row := range rows {
		if row.Kind == session.ProgramKind {
			row.Program = &session.Program{Suite: row.Given, Key: row.Values}
		} else if row.Task, err = problems.Task(row.ids, row.Record); err != nil {
			return nil, fmt.Errorf("round %d of session %s: %w", row.Number, sessionID, err)
		}
		rounds[i] = row.Round
	}
	return rounds, nil
}

// Secrets lists the open rounds of a workspace or, if it has no ID, of its platform. Homework
// is among them from when it is set until its last extension ends.
func (s *Store) Secrets(ctx context.Context, w chat.Workspace, now time.Time) ([]session.Secret, error) {
	secrets, err := all(ctx, s.db, func(s *session.Secret) []any {
		return []any{&s.Session, &s.Round, &s.Platform, &s.Workspace, &s.Direct, &s.Starter, &s.Mode, &s.Generated, &s.IDs, asTime(&s.Until)}
	}, `SELECT s.id, r.round, s.platform, s.workspace, s.direct, s.starter, `+modeColumn+`, r.level > 0, r.boards,
		CASE WHEN s.homework THEN 0 ELSE r.deadline END
		FROM sessions s JOIN rounds r ON r.session = s.id AND r.round BETWEEN CASE WHEN s.homework THEN 1 ELSE s.round END AND s.round
		WHERE s.platform = $1 AND (s.workspace = $2 OR $2 = '') AND r.begun > 0 AND (s.phase <> 'ended' AND NOT r.closed
			OR (s.solutions_due > 0 OR r.kind = '`+session.ProgramKind+`')
			AND EXISTS (SELECT 1 FROM extensions x WHERE x.session = s.id AND x.closes > $3 AND NOT x.excused))`, w.Platform, w.ID, millis(now))
	for i := range secrets {
		if secrets[i].Until.IsZero() { // its message is still on the way, or it is homework, which may stay open past its deadline
			secrets[i].Until = now.Add(session.MaxHomework)
		}
	}
	return secrets, err
}

func saveRound(ctx context.Context, tx *sql.Tx, sessionID string, before *session.Round, r session.Round) error {
	if before == nil {
		return insertRound(ctx, tx, sessionID, r)
	}
	if r.Time == before.Time && r.Begun.Equal(before.Begun) && r.Deadline.Equal(before.Deadline) &&
		r.Closed == before.Closed && r.Answered == before.Answered {
		return nil
	}
	if r.Closed {
		if _, err := tx.ExecContext(ctx, `DELETE FROM forgotten WHERE session = $1 AND round = $2`, sessionID, r.Number); err != nil {
			return err
		}
	}
	_, err := tx.ExecContext(ctx, `UPDATE rounds SET begun = $3, deadline = $4, closed = $5, answered = $6, duration = $7
		WHERE session = $1 AND round = $2`,
		sessionID, r.Number, millis(r.Begun), millis(r.Deadline), r.Closed, r.Answered, r.Time.Milliseconds())
	return err
}

func insertRound(ctx context.Context, tx *sql.Tx, sessionID string, r session.Round) error {
	var record play.Record
	if p := r.Program; p != nil {
		record = play.Record{Kind: session.ProgramKind, Given: p.Suite, Values: p.Key}
	} else {
		record = r.Record()
	}
	_, err := tx.ExecContext(ctx, `INSERT INTO rounds (session, round, kind, level, boards, counts, given, duration, begun, deadline, closed, answered, difficulty)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)`,
		sessionID, r.Number, record.Kind, int(r.Level), problems.IDs(r.Puzzles()), record.Values, record.Given,
		r.Time.Milliseconds(), millis(r.Begun), millis(r.Deadline), r.Closed, r.Answered, r.Difficulty)
	return err
}
