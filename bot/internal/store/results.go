package store

import (
	"context"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Result is an entry that can no longer change: its round is closed, or it is right.
type Result struct {
	session.Entry
	Channel string
	Kind    string
	Level   problem.Level
	Boards  string // their ids, with spaces between
}

const (
	workspaceEntries = entryTables + `WHERE s.platform = $1 AND s.workspace = $2 AND ` + noDuel + ` `
	oldestFirst      = ` ORDER BY r.deadline, s.id, r.round, e.points DESC, e.took, e.person`
)

// ResultsOf lists one person's results in a workspace, the oldest first.
func (s *Store) ResultsOf(ctx context.Context, w chat.Workspace, person string) ([]Result, error) {
	return all(ctx, s.db, func(r *Result) []any { return append(entryFields(&r.Entry), &r.Channel, &r.Kind, &r.Level, &r.Boards) },
		`SELECT `+entryColumns+`, s.channel, r.kind, r.level, r.boards`+workspaceEntries+`AND e.person = $3 AND (r.closed OR e.grade = $4)`+oldestFirst,
		w.Platform, w.ID, person, int(problem.Right))
}

// Score is what leaders may see of a result. It has no board or answer, which
// would be most of what the database has to sort.
type Score struct {
	Closed           time.Time
	Channel, Session string
	Daily, Unranked  bool
	Round            int
	Kind             string
	Level            problem.Level
	Person, Name     string
	Solved           bool
	Points, Hints    int
	Took             time.Duration
	Homework, Soft   bool
	Tries            int
	Title            string
	Created          time.Time
	Late             bool
	// Task is the start of its id, which names the problem, or a program's test set.
	Task string
}

// EachScore hands over a workspace's scores outside direct messages as it reads
// them, the oldest first. It stops at take's first error.
func (s *Store) EachScore(ctx context.Context, w chat.Workspace, take func(Score) error) error {
	var row Score
	fields := []any{asTime(&row.Closed), &row.Channel, &row.Session, &row.Daily, &row.Round, &row.Kind, &row.Level,
		&row.Person, &row.Name, &row.Solved, &row.Points, &row.Hints, asDuration(&row.Took), &row.Unranked, &row.Homework, &row.Soft, &row.Tries,
		&row.Title, asTime(&row.Created), &row.Late, &row.Task}
	return each(ctx, s.db, fields, func() error { return take(row) }, `SELECT r.deadline, s.channel, s.id, s.daily, r.round, r.kind, r.level,
		e.person, COALESCE(p.name, e.person), e.grade = $3, e.points, e.hints, e.took, NOT `+ranked+`, s.homework, e.soft, e.tries,
		s.title, s.created, e.late, CASE WHEN r.kind = $4 THEN r.given ELSE SUBSTR(r.boards, 1, 16) END`+workspaceEntries+`AND r.closed AND NOT s.direct`+oldestFirst,
		w.Platform, w.ID, int(problem.Right), session.ProgramKind)
}
