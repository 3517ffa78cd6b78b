package store

import (
	"context"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Assignment is a homework without its tasks.
type Assignment struct {
	ID, Channel string
	Closes      time.Time
	Ended       bool
	Lesson      int // set in place of tasks
}

// Assignments lists the latest homework of each of a workspace's channels, the earliest deadline first.
func (s *Store) Assignments(ctx context.Context, w chat.Workspace) ([]Assignment, error) {
	return all(ctx, s.db, func(a *Assignment) []any { return []any{&a.ID, &a.Channel, asTime(&a.Closes), &a.Ended, &a.Lesson} },
		`SELECT id, channel, closes, phase = 'ended', lesson FROM (
			SELECT id, channel, closes, phase, lesson, ROW_NUMBER() OVER (PARTITION BY channel ORDER BY phase = 'ended', created DESC, id) AS age
			FROM sessions WHERE platform = $1 AND workspace = $2 AND homework AND NOT direct) AS homeworks
		WHERE age = 1 ORDER BY closes, id`, w.Platform, w.ID)
}

// Effort is what someone has done on one task of a homework.
type Effort struct {
	Student
	Session     string
	Task, Tries int
	Solved      bool
}

// Efforts lists the work on one homework.
func (s *Store) Efforts(ctx context.Context, sessionID string) ([]Effort, error) {
	return s.efforts(ctx, `s.id = $2`, sessionID)
}

// OpenEfforts lists the work on a workspace's tasks that are still open, and so have no Score yet.
func (s *Store) OpenEfforts(ctx context.Context, w chat.Workspace) ([]Effort, error) {
	return s.efforts(ctx, `s.platform = $2 AND s.workspace = $3 AND s.homework AND NOT s.direct AND NOT r.closed`, w.Platform, w.ID)
}

func (s *Store) efforts(ctx context.Context, where string, args ...any) ([]Effort, error) {
	return all(ctx, s.db, func(e *Effort) []any { return []any{&e.Person, &e.Name, &e.Session, &e.Task, &e.Tries, &e.Solved} },
		`SELECT e.person, COALESCE(p.name, e.person), s.id, e.round, e.tries, e.grade = $1`+entryTables+
			`WHERE (e.tries > 0 OR e.hints > 0) AND `+where+` ORDER BY s.created, s.id, e.round, e.person`, append([]any{int(problem.Right)}, args...)...)
}
