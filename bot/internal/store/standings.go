package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Standing is one person's total over some closed rounds.
type Standing struct {
	Person string
	Name   string
	Points int
	Solved int
}

// SessionStandings ranks the players of one session, up to the given round.
func (s *Store) SessionStandings(ctx context.Context, sessionID string, round int) ([]Standing, error) {
	return s.standings(ctx, `e.session = $2 AND e.round <= $3`, sessionID, round)
}

// Standings ranks a workspace over the rounds that closed after the given time.
// Direct messages and unranked sessions stay off the table.
func (s *Store) Standings(ctx context.Context, w chat.Workspace, after time.Time) ([]Standing, error) {
	return s.standings(ctx, `s.platform = $2 AND s.workspace = $3 AND NOT s.direct AND NOT s.unranked AND r.deadline > $4`, w.Platform, w.ID, millis(after))
}

func (s *Store) standings(ctx context.Context, where string, args ...any) ([]Standing, error) {
	return all(ctx, s.db, func(s *Standing) []any { return []any{&s.Person, &s.Name, &s.Points, &s.Solved} },
		`SELECT e.person, COALESCE(p.name, e.person), SUM(e.points), SUM(CASE WHEN e.grade = $1 THEN 1 ELSE 0 END)`+entryTables+
			`WHERE r.closed AND e.tries > 0 AND `+where+` GROUP BY e.person, p.name ORDER BY SUM(e.points) DESC, SUM(e.took), e.person`,
		append([]any{int(problem.Right)}, args...)...)
}

// Streak is the person's longest run that is still alive on one of the workspace's
// daily boards. Today's board does not break it until it closes.
func (s *Store) Streak(ctx context.Context, w chat.Workspace, person string) (int, error) {
	return one(ctx, s.db, itself[int], `SELECT COALESCE(MAX(e.streak), 0) FROM entries e JOIN sessions s ON s.id = e.session
		WHERE s.platform = $1 AND s.workspace = $2 AND e.person = $3 AND s.daily AND s.phase <> 'ended' AND e.round >= s.round - 1`,
		w.Platform, w.ID, person)
}

// Terms lists when the second term and each later one started.
func (s *Store) Terms(ctx context.Context, w chat.Workspace) ([]time.Time, error) {
	return all(ctx, s.db, func(t *time.Time) []any { return []any{asTime(t)} },
		`SELECT started FROM terms WHERE platform = $1 AND workspace = $2 ORDER BY term`, w.Platform, w.ID)
}

// StartTerm starts the term with that number, unless it has started already.
func (s *Store) StartTerm(ctx context.Context, w chat.Workspace, term int, now time.Time) (started bool, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		started, err = changed(ctx, tx, `INSERT INTO terms (platform, workspace, term, started)
			VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`, w.Platform, w.ID, term, millis(now))
		return err
	})
	return started, err
}
