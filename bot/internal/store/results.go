package store

import (
	"context"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/practice"
	"github.com/bombgrid/bombgrid/solver/generate"
)

// Result is an entry in a closed round.
type Result struct {
	practice.Entry
	Session string
	Channel string
	Daily   bool
	Round   int
	Kind    practice.Kind
	Level   generate.Level
	Boards  string // their ids, with spaces between
	Closed  time.Time
}

// Results lists a workspace's results outside direct messages, the oldest first.
func (s *Store) Results(ctx context.Context, w Workspace) ([]Result, error) {
	return s.results(ctx, `NOT s.direct`, w.Platform, w.ID)
}

// ResultsOf lists one person's results in a workspace, the oldest first.
func (s *Store) ResultsOf(ctx context.Context, w Workspace, person string) ([]Result, error) {
	return s.results(ctx, `e.person = $3`, w.Platform, w.ID, person)
}

func (s *Store) results(ctx context.Context, where string, args ...any) ([]Result, error) {
	return all(ctx, s.db, func(r *Result) []any {
		return append(entryFields(&r.Entry), &r.Session, &r.Channel, &r.Daily, &r.Round, &r.Kind, &r.Level, &r.Boards, asTime(&r.Closed))
	}, `SELECT `+entryColumns+`, s.id, s.channel, s.daily, r.round, r.kind, r.level, r.boards, r.deadline`+entryTables+
		`WHERE s.platform = $1 AND s.workspace = $2 AND r.closed AND e.tries > 0 AND `+where+
		` ORDER BY r.deadline, s.id, r.round, e.points DESC, e.took, e.person`, args...)
}
