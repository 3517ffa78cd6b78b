package store

import (
	"context"
	"math"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/rating"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// History lists a person's rated results. Like their place in the course, it is the same in all of a platform's workspaces.
func (s *Store) History(ctx context.Context, platform, person string) (rating.History, error) {
	return all(ctx, s.db, func(r *rating.Result) []any {
		return []any{&r.Problem, &r.Kind, &r.Opponent, &r.Deviation, &r.Score, asTime(&r.Played)}
	}, `SELECT g.problem, g.kind, g.against, g.deviation, CAST(g.halves AS REAL) / 2, g.played
		FROM games g LEFT JOIN rounds r ON r.session = g.session AND r.round = g.round
		WHERE g.platform = $1 AND g.person = $2 AND (g.settled OR r.closed) ORDER BY g.played, g.session, g.round`, platform, person)
}

// Rate notes what a change to an entry makes of the person's first answer, unless that is
// settled. There is no game if they have met the puzzle in another round.
func (t Entries) Rate(ctx context.Context, r *session.Round, before session.Entry, attempt session.Attempt, arrived time.Time) error {
	const unsettled = ` WHERE session = $1 AND round = $2 AND person = $3 AND NOT settled`
	if attempt == session.Unrated {
		_, err := t.tx.ExecContext(ctx, `DELETE FROM games`+unsettled, t.of.ID, r.Number, before.Person)
		return err
	}
	if ids := problems.IDs(r.Puzzles()); before.Tries+before.Hints == 0 {
		met, err := one(ctx, t.tx, itself[bool], `SELECT COUNT(*) > 0`+entryTables+
			`WHERE e.person = $1 AND s.platform = $2 AND r.boards = $3 AND (e.session <> $4 OR e.round <> $5)`, before.Person, t.of.Platform, ids, t.of.ID, r.Number)
		if err == nil && !met {
			err = t.addGame(ctx, r.Number, before.Person, rating.Result{Topic: rating.Topic{Problem: string(problems.Of(ids)), Kind: r.Record().Kind},
				Game: rating.Game{Opponent: float64(r.Difficulty), Deviation: rating.PuzzleDeviation}, Played: arrived})
		}
		if err != nil {
			return err
		}
	}
	if attempt == session.Building {
		return nil
	}
	halves := 0
	if attempt == session.Hit {
		halves = 2
	}
	_, err := t.tx.ExecContext(ctx, `UPDATE games SET halves = $4, settled = TRUE`+unsettled, t.of.ID, r.Number, before.Person, halves)
	return err
}

// addGame stores one that has no score yet.
func (t Entries) addGame(ctx context.Context, round int, person string, r rating.Result) error {
	_, err := t.tx.ExecContext(ctx, `INSERT INTO games (platform, person, session, round, problem, kind, against, deviation, halves, settled, played)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 0, FALSE, $9) ON CONFLICT DO NOTHING`,
		t.of.Platform, person, t.of.ID, round, r.Problem, r.Kind, int(math.Round(r.Opponent)), int(math.Round(r.Deviation)), millis(r.Played))
	return err
}
