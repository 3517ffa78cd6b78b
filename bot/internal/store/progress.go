package store

import (
	"context"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
)

// Student is someone whose progress leaders may see. With no name known, they go by their id.
type Student struct{ Person, Name string }

// named gives each row of a table t its person's name, in the workspace $1, $2.
const (
	personColumns = `t.person, COALESCE(p.name, t.person)`
	named         = ` t LEFT JOIN people p ON p.platform = $1 AND p.workspace = $2 AND p.person = t.person `
	inWorkspace   = `WHERE t.platform = $1 AND t.workspace = $2 `
)

// TookSoftForWall lists whoever has done so in a class's rounds this term.
func (s *Store) TookSoftForWall(ctx context.Context, class Class) (people []string, err error) {
	return all(ctx, s.db, itself[string], `SELECT DISTINCT e.person`+playedThisTerm()+` AND e.soft`, class.termArgs()...)
}

// shared keeps the rows of a table t about those who were told that the leaders of the
// workspace $1, $2 see their place in the course.
const shared = `WHERE t.platform = $1 AND t.person IN (SELECT person FROM members WHERE platform = $1 AND workspace = $2 AND told AND until = 0) `

// Reached is how far someone is in a lesson.
type Reached struct {
	Student
	Lesson, Step           int
	Finished, Passed, Seen time.Time
}

// LessonsReached lists the places in the lessons that a workspace's leaders may see.
func (s *Store) LessonsReached(ctx context.Context, w chat.Workspace) ([]Reached, error) {
	return all(ctx, s.db, func(r *Reached) []any {
		return []any{&r.Person, &r.Name, &r.Lesson, &r.Step, asTime(&r.Finished), asTime(&r.Passed), asTime(&r.Seen)}
	}, `SELECT `+personColumns+`, t.lesson, t.step, t.finished, t.passed, t.seen FROM lessons`+named+shared+`ORDER BY t.person, t.lesson`, w.Platform, w.ID)
}

// WrongTries is someone's wrong tries at one step of a lesson.
type WrongTries struct {
	Student
	Lesson, Step, Tries int
}

// AllWrongTries lists those that a workspace's leaders may see.
func (s *Store) AllWrongTries(ctx context.Context, w chat.Workspace) ([]WrongTries, error) {
	return all(ctx, s.db, func(s *WrongTries) []any { return []any{&s.Person, &s.Name, &s.Lesson, &s.Step, &s.Tries} },
		`SELECT `+personColumns+`, t.lesson, t.step, t.tries FROM slips`+named+shared+`ORDER BY t.person, t.lesson, t.step`, w.Platform, w.ID)
}

// HardestStepIn is the step of a lesson at which the most of a class's people this term went wrong, or 0.
func (s *Store) HardestStepIn(ctx context.Context, class Class, lesson int) (int, error) {
	return one(ctx, s.db, itself[int], `SELECT COALESCE((SELECT step FROM slips WHERE platform = $1 AND lesson = $4 AND person IN (`+toldInClass+`)
		AND person IN (SELECT person FROM lessons WHERE platform = $1 AND lesson = $4 AND seen >= $5)
		GROUP BY step ORDER BY COUNT(*) DESC, SUM(tries) DESC, step LIMIT 1), 0)`, class.args(lesson, millis(class.TermBegan()))...)
}

// Badge is a test set that someone's program passed.
type Badge struct {
	Student
	Format string
	Earned time.Time
}

// AddBadge keeps the time at which a badge was first earned.
func (s *Store) AddBadge(ctx context.Context, w chat.Workspace, person, format string, now time.Time) error {
	return s.exec(ctx, `INSERT INTO marks (platform, workspace, person, format, earned) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
		w.Platform, w.ID, person, format, millis(now))
}

// Badges lists a person's badges or, for "", everyone's.
func (s *Store) Badges(ctx context.Context, w chat.Workspace, person string) ([]Badge, error) {
	return all(ctx, s.db, func(m *Badge) []any { return []any{&m.Person, &m.Name, &m.Format, asTime(&m.Earned)} },
		`SELECT `+personColumns+`, t.format, t.earned FROM marks`+named+inWorkspace+`AND (t.person = $3 OR $3 = '')
		ORDER BY t.person, t.earned, t.format`, w.Platform, w.ID, person)
}
