package store

import (
	"context"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Grade is how one person stands with one homework. The zero Grade is that of someone who has done nothing.
type Grade struct {
	Points   int
	InTime   bool      // something came before their deadline
	Finished bool      // they solved all of it, or passed its lesson, in time
	Late     bool      // something came after their deadline
	Excused  bool      // it counts neither for nor against them
	Extended time.Time // their own deadline, if they were given one
}

// Deadline is that of the person whose Grade it is.
func (g Grade) Deadline(a Assignment) time.Time {
	if g.Extended.After(a.Closes) {
		return g.Extended
	}
	return a.Closes
}

// Missing tells whether their deadline has passed with nothing handed in, in time or late.
func (g Grade) Missing(a Assignment, now time.Time) bool {
	return a.Ended && !g.InTime && !g.Late && !g.Excused && !now.Before(g.Deadline(a))
}

// Grades gives a homework's grades by person. A lesson counts if it was passed since the given
// time, at which the homework's term began. That would show a person's place in the course, so
// it counts for those on the roster only once they have been told.
func (s *Store) Grades(ctx context.Context, a Assignment, termBegan time.Time, roster []Member) (map[string]Grade, error) {
	extensions, err := loadExtensions(ctx, s.db, a.ID)
	if err != nil {
		return nil, err
	}
	grades := map[string]Grade{}
	for person, e := range extensions {
		grades[person] = Grade{Excused: e.Excused, Extended: e.Closes}
	}
	if a.Lesson > 0 {
		return grades, s.gradeLesson(ctx, a, termBegan, roster, grades)
	}
	var person string
	var points, solved, inTime, late int
	return grades, each(ctx, s.db, []any{&person, &points, &solved, &inTime, &late}, func() error {
		g := grades[person]
		g.Points, g.Finished, g.InTime, g.Late = points, solved == a.Tasks, inTime > 0, late > 0
		grades[person] = g
		return nil
	}, `SELECT person, SUM(points), SUM(CASE WHEN grade = $2 THEN 1 ELSE 0 END),
		SUM(CASE WHEN points > 0 OR tries > 0 AND NOT late THEN 1 ELSE 0 END), SUM(CASE WHEN late THEN 1 ELSE 0 END)
		FROM entries WHERE session = $1 GROUP BY person`, a.ID, int(problem.Right))
}

func (s *Store) gradeLesson(ctx context.Context, a Assignment, termBegan time.Time, roster []Member, grades map[string]Grade) error {
	hidden := map[string]bool{}
	for _, m := range roster {
		hidden[m.Person] = !m.Told
	}
	var person string
	var at time.Time
	return each(ctx, s.db, []any{&person, asTime(&at)}, func() error {
		if hidden[person] {
			return nil
		}
		g := grades[person]
		if g.Late = !at.Before(g.Deadline(a)); !g.Late {
			g.Points, g.InTime, g.Finished = session.RightPoints, true, true
		}
		grades[person] = g
		return nil
	}, `SELECT c.person, MIN(c.completed) FROM completions c JOIN sessions s ON s.platform = c.platform AND s.lesson = c.lesson
		WHERE s.id = $1 AND c.completed >= $2 AND (c.passed OR NOT s.must_pass) GROUP BY c.person`, a.ID, millis(termBegan))
}
