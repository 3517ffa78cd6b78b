package store

import (
	"context"
	"fmt"
	"time"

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
	return s.standings(ctx, `e.session = $1 AND e.round <= $2`, sessionID, round)
}

// Standings ranks a class over its ranked sessions: those that closed after one time, and that
// belong to the terms from another on.
func (s *Store) Standings(ctx context.Context, class Class, closedAfter, termBegan time.Time) ([]Standing, error) {
	return s.standings(ctx, sessionOfClass+` AND NOT s.direct AND `+ranked+` AND r.deadline > $4 AND `+sinceTerm("$5"),
		class.args(millis(closedAfter), millis(termBegan))...)
}

// threePlayed and ranked are about a session s.
const (
	threePlayed = `(SELECT COUNT(DISTINCT x.person) FROM entries x WHERE x.session = s.id AND x.tries > 0) >= 3`
	ranked      = `(NOT s.unranked AND (NOT s.needs_players OR ` + threePlayed + `))`
)

func (s *Store) standings(ctx context.Context, where string, args ...any) ([]Standing, error) {
	solved := fmt.Sprint("e.grade = ", int(problem.Right))
	return all(ctx, s.db, func(s *Standing) []any { return []any{&s.Person, &s.Name, &s.Points, &s.Solved} },
		`SELECT e.person, COALESCE(p.name, e.person), SUM(e.points), SUM(CASE WHEN `+solved+` THEN 1 ELSE 0 END)`+entryTables+
			`WHERE r.closed AND `+answeredInTime+` AND `+where+` GROUP BY e.person, p.name ORDER BY SUM(e.points) DESC, SUM(e.took), e.person`,
		args...)
}

// Streak is the person's longest run that is still alive on one of the class's
// daily boards. Today's board does not break it until it closes.
func (s *Store) Streak(ctx context.Context, class Class, person string) (int, error) {
	return one(ctx, s.db, itself[int], `SELECT COALESCE(MAX(e.streak), 0) FROM entries e JOIN sessions s ON s.id = e.session
		WHERE `+sessionOfClass+` AND e.person = $4 AND s.daily AND s.phase <> 'ended' AND e.round >= s.round - 1`, class.args(person)...)
}
