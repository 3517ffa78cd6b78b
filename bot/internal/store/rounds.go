package store

import (
	"context"
	"database/sql"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/practice"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/notation"
)

// Rounds reads a session's rounds from the first up to the given one.
func (s *Store) Rounds(ctx context.Context, session string, last int) ([]practice.Round, error) {
	return loadRounds(ctx, s.db, session, 1, last)
}

type roundRow struct {
	practice.Round
	counts, given string
}

func loadRounds(ctx context.Context, q querier, session string, first, last int) ([]practice.Round, error) {
	rows, err := all(ctx, q, func(r *roundRow) []any {
		return []any{&r.Number, &r.Kind, &r.Level, (*boardList)(&r.Boards), &r.counts, &r.given,
			asDuration(&r.Time), asTime(&r.Begun), asTime(&r.Deadline), &r.Closed, &r.Answered}
	}, `SELECT round, kind, level, boards, counts, given, duration, begun, deadline, closed, answered
		FROM rounds WHERE session = $1 AND round BETWEEN $2 AND $3 ORDER BY round`, session, first, last)
	if err != nil {
		return nil, err
	}
	rounds := make([]practice.Round, len(rows))
	for i, row := range rows {
		if err := row.decode(); err != nil {
			return nil, fmt.Errorf("round %d of session %s: %w", row.Number, session, err)
		}
		rounds[i] = row.Round
	}
	return rounds, nil
}

// Secrets lists the open rounds of a workspace or, if it has no ID, of its platform.
func (s *Store) Secrets(ctx context.Context, w Workspace, now time.Time) ([]practice.Secret, error) {
	secrets, err := all(ctx, s.db, func(s *practice.Secret) []any {
		return []any{&s.Session, &s.Round, &s.Platform, &s.Workspace, &s.Generated, (*boardList)(&s.Boards), asTime(&s.Until)}
	}, `SELECT s.id, r.round, s.platform, s.workspace, r.level > 0, r.boards, r.deadline
		FROM sessions s JOIN rounds r ON r.session = s.id AND r.round = s.round
		WHERE s.platform = $1 AND (s.workspace = $2 OR $2 = '') AND s.phase <> 'ended' AND r.begun > 0 AND NOT r.closed`, w.Platform, w.ID)
	for i := range secrets {
		if secrets[i].Until.IsZero() { // its message is still on the way
			secrets[i].Until = now.Add(practice.MaxTime)
		}
	}
	return secrets, err
}

// boardList scans a column of board ids.
type boardList []*solver.Board

func (list *boardList) Scan(value any) error {
	var ids sql.NullString
	if err := ids.Scan(value); err != nil {
		return err
	}
	for id := range strings.FieldsSeq(ids.String) {
		board, err := notation.ParseID(id)
		if err != nil {
			return err
		}
		*list = append(*list, board)
	}
	return nil
}

func (r *roundRow) decode() (err error) {
	for word := range strings.FieldsSeq(r.counts) {
		count, err := strconv.Atoi(word)
		if err != nil {
			return err
		}
		r.Counts = append(r.Counts, count)
	}
	r.Given, err = notation.ParseCells(r.given, r.Board())
	return err
}

func saveRound(ctx context.Context, tx *sql.Tx, session string, before *practice.Round, r practice.Round) error {
	if before == nil {
		return insertRound(ctx, tx, session, r)
	}
	if r.Time == before.Time && r.Begun.Equal(before.Begun) && r.Deadline.Equal(before.Deadline) &&
		r.Closed == before.Closed && r.Answered == before.Answered {
		return nil
	}
	if r.Closed {
		if _, err := tx.ExecContext(ctx, `DELETE FROM forgotten WHERE session = $1 AND round = $2`, session, r.Number); err != nil {
			return err
		}
	}
	_, err := tx.ExecContext(ctx, `UPDATE rounds SET begun = $3, deadline = $4, closed = $5, answered = $6, duration = $7
		WHERE session = $1 AND round = $2`,
		session, r.Number, millis(r.Begun), millis(r.Deadline), r.Closed, r.Answered, r.Time.Milliseconds())
	return err
}

func insertRound(ctx context.Context, tx *sql.Tx, session string, r practice.Round) error {
	ids := make([]string, len(r.Boards))
	for i, board := range r.Boards {
		ids[i] = notation.ID(board)
	}
	_, err := tx.ExecContext(ctx, `INSERT INTO rounds VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)`,
		session, r.Number, r.Kind, int(r.Level), strings.Join(ids, " "),
		practice.Answer{Counts: r.Counts}.String(), practice.Answer{Cells: r.Given}.String(),
		r.Time.Milliseconds(), millis(r.Begun), millis(r.Deadline), r.Closed, r.Answered)
	return err
}
