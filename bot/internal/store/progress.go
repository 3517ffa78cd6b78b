package store

import (
	"context"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/chat"
	"github.com/bombgrid/bombgrid/bot/internal/problem"
)

// Student is someone whose progress leaders may see. With no name known, they go by their id.
type Student struct{ Person, Name string }

// named gives each row of a table t its person's name, in the workspace $1, $2.
const (
	studentColumns = `t.person, COALESCE(p.name, t.person)`
	named          = ` t LEFT JOIN people p ON p.platform = $1 AND p.workspace = $2 AND p.person = t.person `
	inWorkspace    = `WHERE t.platform = $1 AND t.workspace = $2 `
	// A round in a direct message is the player's own business.
	playedInChannels = ` FROM entries e JOIN sessions s ON s.id = e.session JOIN rounds r ON r.session = e.session AND r.round = e.round
		WHERE s.platform = $1 AND s.workspace = $2 AND NOT s.direct AND (r.deadline > $3 OR NOT r.closed)`
)

// Students lists whoever has played in a channel, been in a lesson or earned a mark after the given time.
func (s *Store) Students(ctx context.Context, w chat.Workspace, after time.Time) ([]Student, error) {
	return all(ctx, s.db, func(s *Student) []any { return []any{&s.Person, &s.Name} },
		`SELECT `+studentColumns+` FROM (SELECT e.person`+playedInChannels+`
			UNION SELECT person FROM lessons WHERE platform = $1 AND workspace = $2 AND seen > $3
			UNION SELECT person FROM marks WHERE platform = $1 AND workspace = $2 AND earned > $3)`+named+`ORDER BY t.person`,
		w.Platform, w.ID, millis(after))
}

// TookSoftForWall lists whoever has done so in a channel's round after the given time.
func (s *Store) TookSoftForWall(ctx context.Context, w chat.Workspace, after time.Time) (people []string, err error) {
	return all(ctx, s.db, itself[string], `SELECT DISTINCT e.person`+playedInChannels+` AND e.soft`, w.Platform, w.ID, millis(after))
}

// Reached is how far someone is in a lesson.
type Reached struct {
	Student
	Lesson, Step   int
	Finished, Seen time.Time
}

// LessonsReached lists everyone's place in each lesson that they have opened.
func (s *Store) LessonsReached(ctx context.Context, w chat.Workspace) ([]Reached, error) {
	return all(ctx, s.db, func(r *Reached) []any {
		return []any{&r.Person, &r.Name, &r.Lesson, &r.Step, asTime(&r.Finished), asTime(&r.Seen)}
	}, `SELECT `+studentColumns+`, t.lesson, t.step, t.finished, t.seen FROM lessons`+named+inWorkspace+`ORDER BY t.person, t.lesson`, w.Platform, w.ID)
}

// Slip is someone's wrong tries at one step of a lesson.
type Slip struct {
	Student
	Lesson, Step, Tries int
}

// Slips lists everyone's.
func (s *Store) Slips(ctx context.Context, w chat.Workspace) ([]Slip, error) {
	return all(ctx, s.db, func(s *Slip) []any { return []any{&s.Person, &s.Name, &s.Lesson, &s.Step, &s.Tries} },
		`SELECT `+studentColumns+`, t.lesson, t.step, t.tries FROM slips`+named+inWorkspace+`ORDER BY t.person, t.lesson, t.step`, w.Platform, w.ID)
}

// Mark is a pack that someone's program passed.
type Mark struct {
	Student
	Format string
	Earned time.Time
}

// AddMark keeps the time at which a mark was first earned.
func (s *Store) AddMark(ctx context.Context, w chat.Workspace, person, format string, now time.Time) error {
	return s.exec(ctx, `INSERT INTO marks (platform, workspace, person, format, earned) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
		w.Platform, w.ID, person, format, millis(now))
}

// Marks lists a person's marks or, for "", everyone's.
func (s *Store) Marks(ctx context.Context, w chat.Workspace, person string) ([]Mark, error) {
	return all(ctx, s.db, func(m *Mark) []any { return []any{&m.Person, &m.Name, &m.Format, asTime(&m.Earned)} },
		`SELECT `+studentColumns+`, t.format, t.earned FROM marks`+named+inWorkspace+`AND (t.person = $3 OR $3 = '')
		ORDER BY t.person, t.earned, t.format`, w.Platform, w.ID, person)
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
