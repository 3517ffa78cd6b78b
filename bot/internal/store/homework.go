package store

import (
	"context"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/chat"
	"github.com/bombgrid/bombgrid/bot/internal/problem"
)

// OpenHomework is one that can still be answered.
type OpenHomework struct {
	ID     string
	Closes time.Time
}

// OpenHomeworks lists a workspace's first few outside direct messages, the most urgent first.
func (s *Store) OpenHomeworks(ctx context.Context, w chat.Workspace, now time.Time, most int) ([]OpenHomework, error) {
	return all(ctx, s.db, func(h *OpenHomework) []any { return []any{&h.ID, asTime(&h.Closes)} }, `SELECT id, closes FROM sessions
		WHERE platform = $1 AND workspace = $2 AND phase <> 'ended' AND homework AND NOT direct AND closes > $3 ORDER BY closes, id LIMIT $4`,
		w.Platform, w.ID, millis(now), most)
}

// Assignment is what progress needs to know of a homework.
type Assignment struct {
	ID     string
	Closes time.Time
	Ended  bool
	Lesson int // set in place of tasks
}

// LatestAssignment finds the channel's latest homework or else the workspace's, or ErrNotFound.
func (s *Store) LatestAssignment(ctx context.Context, in chat.Place) (Assignment, error) {
	return one(ctx, s.db, func(a *Assignment) []any { return []any{&a.ID, asTime(&a.Closes), &a.Ended, &a.Lesson} },
		`SELECT id, closes, phase = 'ended', lesson FROM sessions WHERE platform = $1 AND workspace = $2 AND homework AND NOT direct
		ORDER BY channel = $3 DESC, phase = 'ended', created DESC, id LIMIT 1`, in.Platform, in.Workspace, in.Channel)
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
