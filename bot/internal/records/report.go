package records

import (
	"context"
	"errors"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/course"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
)

// state is how someone stands with a lesson or a task. It is written as in the text table,
// where a lesson that is under way is the digit of its step.
type state byte

const (
	untouched state = '.'
	tried     state = 'x'
	done      state = '#' // a task that is solved, or a lesson that is passed
	finished  state = '+' // a lesson that is finished, but not passed
	hidden    state = '?' // a lesson of someone who has not been told that leaders see it
)

// student is one row of the table.
type student struct {
	store.Member
	number     int     // in the picture, which cannot write names
	lessons    []state // in the order of report.lessons
	tasks      []state
	wrongTries []store.WrongTries
	badges     []string
	soft       bool // took a soft stone for a wall
}

// report is a class's roster against the lessons and one homework.
type report struct {
	gradebook
	students []*student       // by name
	lessons  []int            // their ids
	homework store.Assignment // with no ID if there is none
	tasks    []session.Round
}

// readReport shows the homework with that id or else the one that is due next, or that closed last.
func (r *Records) readReport(ctx context.Context, in store.Class, homework string) (c report, err error) {
	if c.gradebook, err = r.readGradebook(ctx, in); err != nil {
		return c, err
	}
	var efforts []store.Effort
	if byUrgency := c.byUrgency(); len(byUrgency) > 0 {
		c.homework = byUrgency[max(slices.IndexFunc(byUrgency, func(a store.Assignment) bool { return a.ID == homework }), 0)]
		if c.tasks, err = r.Store.Rounds(ctx, c.homework.ID, mostTasks); err == nil {
			efforts, err = r.Store.Efforts(ctx, c.homework.ID)
		}
	}
	reached, reachedErr := r.Store.LessonsReached(ctx, in.Workspace)
	wrongTries, wrongTriesErr := r.Store.AllWrongTries(ctx, in.Workspace)
	badges, badgesErr := r.Store.Badges(ctx, in.Workspace, "")
	soft, softErr := r.Store.TookSoftForWall(ctx, in)
	if err := errors.Join(err, reachedErr, wrongTriesErr, badgesErr, softErr); err != nil {
		return c, err
	}

	c.lessons = course.IDs()
	of := c.enrol(c.roster)
	for _, s := range c.students {
		if !s.Told {
			s.lessons = slices.Repeat([]state{hidden}, len(c.lessons))
		}
	}
	for _, l := range reached {
		if s, column := of[l.Person], slices.Index(c.lessons, l.Lesson); s != nil && s.Told && column >= 0 {
			s.lessons[column] = lessonState(l)
		}
	}
	for _, e := range efforts {
		if s := of[e.Person]; s != nil {
			if s.tasks[e.Task-1] = tried; e.Solved {
				s.tasks[e.Task-1] = done
			}
		}
	}
	for _, tried := range wrongTries {
		if s := of[tried.Person]; s != nil && s.Told {
			s.wrongTries = append(s.wrongTries, tried)
		}
	}
	for _, m := range badges {
		if s := of[m.Person]; s != nil {
			s.badges = append(s.badges, m.Format)
		}
	}
	for _, person := range soft {
		if s := of[person]; s != nil {
			s.soft = true
		}
	}
	return c, nil
}

func lessonState(l store.Reached) state {
	switch {
	case !l.Passed.IsZero():
		return done
	case !l.Finished.IsZero():
		return finished
	}
	return state('0' + min(l.Step, course.Steps(l.Lesson), 9))
}

// enrol gives each person an empty row, and returns the rows by id.
func (c *report) enrol(people []store.Member) map[string]*student {
	rows := make(map[string]*student, len(people))
	for i, p := range people {
		rows[p.Person] = &student{Member: p, number: i + 1,
			lessons: slices.Repeat([]state{untouched}, len(c.lessons)), tasks: slices.Repeat([]state{untouched}, len(c.tasks))}
		c.students = append(c.students, rows[p.Person])
	}
	return rows
}

func (c report) those(match func(*student) bool) []*student {
	return slices.DeleteFunc(slices.Clone(c.students), func(s *student) bool { return !match(s) })
}

// assigned is the student's part of the homework: its tasks, or its lesson.
func (c report) assigned(s *student) []state {
	if column := slices.Index(c.lessons, c.homework.Lesson); column >= 0 {
		return s.lessons[column : column+1]
	}
	return s.tasks
}

// unstarted tells whether nothing shows that they have begun these lessons or tasks.
func unstarted(states []state) bool { return all(states, untouched) || all(states, hidden) }

func all(states []state, want state) bool {
	return !slices.ContainsFunc(states, func(s state) bool { return s != want })
}
