package records

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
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
	done      state = '#'
)

// student is one row of the table.
type student struct {
	store.Student
	number     int     // in the picture, which cannot write names
	lessons    []state // in the order of class.lessons
	tasks      []state
	wrongTries []store.WrongTries
	badges     []string
	soft       bool // took a soft stone for a wall
}

// class is this term's people against the lessons and the latest homework.
type class struct {
	students []*student       // by name
	lessons  []int            // their ids
	homework store.Assignment // with no ID if there is none
	tasks    []session.Round
}

func (r *Records) readClass(ctx context.Context, w chat.Workspace, homework store.Assignment) (c class, err error) {
	terms, err := r.Store.Terms(ctx, w)
	if err != nil {
		return c, err
	}
	var termBegan time.Time
	if len(terms) > 0 {
		termBegan = terms[len(terms)-1]
	}
	var efforts []store.Effort
	if c.homework = homework; homework.ID != "" {
		if c.tasks, err = r.Store.Rounds(ctx, c.homework.ID, mostTasks); err == nil {
			efforts, err = r.Store.Efforts(ctx, c.homework.ID)
		}
	}
	if err != nil {
		return c, err
	}
	people, peopleErr := r.Store.Students(ctx, w, termBegan)
	reached, reachedErr := r.Store.LessonsReached(ctx, w)
	wrongTries, wrongTriesErr := r.Store.AllWrongTries(ctx, w)
	badges, badgesErr := r.Store.Badges(ctx, w, "")
	soft, softErr := r.Store.TookSoftForWall(ctx, w, termBegan)
	if err := errors.Join(peopleErr, reachedErr, wrongTriesErr, badgesErr, softErr); err != nil {
		return c, err
	}

	c.lessons = course.IDs()
	of := c.enrol(people)
	for _, l := range reached {
		if s, column := of[l.Person], slices.Index(c.lessons, l.Lesson); s != nil && column >= 0 {
			if s.lessons[column] = done; l.Finished.IsZero() {
				s.lessons[column] = state('0' + min(l.Step, course.Steps(l.Lesson)))
			}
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
		if s := of[tried.Person]; s != nil {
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

// enrol gives each person an empty row, and returns the rows by id.
func (c *class) enrol(people []store.Student) map[string]*student {
	slices.SortStableFunc(people, func(a, b store.Student) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	rows := make(map[string]*student, len(people))
	for i, p := range people {
		rows[p.Person] = &student{Student: p, number: i + 1,
			lessons: slices.Repeat([]state{untouched}, len(c.lessons)), tasks: slices.Repeat([]state{untouched}, len(c.tasks))}
		c.students = append(c.students, rows[p.Person])
	}
	return rows
}

func (c class) those(match func(*student) bool) []*student {
	return slices.DeleteFunc(slices.Clone(c.students), func(s *student) bool { return !match(s) })
}

// assigned is the student's part of the homework: its tasks, or its lesson.
func (c class) assigned(s *student) []state {
	if column := slices.Index(c.lessons, c.homework.Lesson); column >= 0 {
		return s.lessons[column : column+1]
	}
	return s.tasks
}

func all(states []state, want state) bool {
	return !slices.ContainsFunc(states, func(s state) bool { return s != want })
}
