package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Assignment is a homework without its tasks.
type Assignment struct {
	ID, Channel, Title     string
	Created, Opens, Closes time.Time
	Scheduled              bool // it has not opened, so only leaders may see it
	Ended                  bool // the class's deadline has passed, though an extension may run on
	Tasks                  int  // 0 for a lesson, and 1 for a program
	Lesson                 int
}

const assignmentColumns = `s.id, s.channel, s.title, s.created, s.opens, s.closes, s.phase = 'waiting', s.phase = 'ended', s.total, s.lesson`

func assignmentFields(a *Assignment) []any {
	return []any{&a.ID, &a.Channel, &a.Title, asTime(&a.Created), asTime(&a.Opens), asTime(&a.Closes), &a.Scheduled, &a.Ended, &a.Tasks, &a.Lesson}
}

// DeleteHomework removes one that only its setter has tried. If anyone else has, the foreign keys refuse.
func (s *Store) DeleteHomework(ctx context.Context, id string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		for _, rows := range []string{`entries WHERE (tries + hints = 0 OR person = (SELECT starter FROM sessions WHERE id = $1)) AND session`,
			`forgotten WHERE session`, `games WHERE session`, `extensions WHERE session`, `posts WHERE session`, `rounds WHERE session`, `sessions WHERE id`} {
			if _, err := tx.ExecContext(ctx, `DELETE FROM `+rows+` = $1`, id); err != nil {
				return err
			}
		}
		return nil
	})
}

func loadExtensions(ctx context.Context, q querier, sessionID string) (map[string]session.Extension, error) {
	var person string
	var e session.Extension
	granted := map[string]session.Extension{}
	return granted, each(ctx, q, []any{&person, asTime(&e.Closes), &e.Excused}, func() error {
		granted[person] = e
		return nil
	}, `SELECT person, closes, excused FROM extensions WHERE session = $1`, sessionID)
}

func saveExtensions(ctx context.Context, tx *sql.Tx, sessionID string, before, granted map[string]session.Extension) error {
	for person, e := range granted {
		if e == before[person] {
			continue
		}
		if _, err := tx.ExecContext(ctx, `INSERT INTO extensions (session, person, closes, excused) VALUES ($1, $2, $3, $4)
			ON CONFLICT (session, person) DO UPDATE SET closes = $3, excused = $4`, sessionID, person, millis(e.Closes), e.Excused); err != nil {
			return err
		}
	}
	return nil
}

// Effort is what someone has done on one task of a homework.
type Effort struct {
	Student
	Session     string
	Task, Tries int
	Solved      bool // in time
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
