package store

import (
	"context"
	"database/sql"
	"fmt"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/bot/internal/practice"
	"github.com/bombgrid/bombgrid/solver/notation"
)

// Rounds reads a session's rounds from the first up to the given one.
func (s *Store) Rounds(ctx context.Context, session string, last int) ([]practice.Round, error) {
	return loadRounds(ctx, s.db, session, 1, last)
}

type roundRow struct {
	practice.Round
	boards, counts, given string
}

func loadRounds(ctx context.Context, q querier, session string, first, last int) ([]practice.Round, error) {
	rows, err := all(ctx, q, func(r *roundRow) []any {
		return []any{&r.Number, &r.Kind, &r.Level, &r.boards, &r.counts, &r.given,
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

func (r *roundRow) decode() (err error) {
	for id := range strings.FieldsSeq(r.boards) {
		board, err := notation.ParseID(id)
		if err != nil {
			return err
		}
		r.Boards = append(r.Boards, board)
	}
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
	if _, err := tx.ExecContext(ctx, `INSERT INTO rounds VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)`,
		session, r.Number, r.Kind, int(r.Level), strings.Join(ids, " "),
		practice.Answer{Counts: r.Counts}.String(), practice.Answer{Cells: r.Given}.String(),
		r.Time.Milliseconds(), millis(r.Begun), millis(r.Deadline), r.Closed, r.Answered); err != nil {
		return err
	}
	for _, board := range r.Boards {
		if _, err := tx.ExecContext(ctx, `INSERT INTO fingerprints VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
			practice.Fingerprint(board), session, r.Number); err != nil {
			return err
		}
	}
	return nil
}
