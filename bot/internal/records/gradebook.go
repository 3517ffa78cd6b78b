package records

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/csvfiles"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/text/cell"
)

// gradebook is a class's roster against one term's homework.
type gradebook struct {
	class     store.Class
	roster    []store.Member
	homeworks []store.Assignment                // those that have opened, in that order
	grades    map[string]map[string]store.Grade // by homework, and then by person
	now       time.Time
}

func (r *Records) readGradebook(ctx context.Context, in store.Class) (b gradebook, err error) {
	b = gradebook{class: in, grades: map[string]map[string]store.Grade{}, now: r.Now()}
	if b.roster, err = r.Store.Roster(ctx, in); err != nil {
		return b, err
	}
	if b.homeworks, err = r.Store.ClassAssignments(ctx, in); err != nil {
		return b, err
	}
	b.homeworks = slices.DeleteFunc(b.homeworks, func(a store.Assignment) bool { return a.Scheduled || !in.ThisTerm(a.Created) })
	for _, a := range b.homeworks {
		if b.grades[a.ID], err = r.Store.Grades(ctx, a, in.TermBegan(), b.roster); err != nil {
			return b, err
		}
	}
	return b, nil
}

// hiddenLessons counts those whose lessons are set as homework, but may not be shown yet.
func (b gradebook) hiddenLessons() int {
	if !slices.ContainsFunc(b.homeworks, func(a store.Assignment) bool { return a.Lesson > 0 }) {
		return 0
	}
	return len(slices.DeleteFunc(slices.Clone(b.roster), func(m store.Member) bool { return m.Told }))
}

// byUrgency lists the open homework by its deadline, and then the closed from the latest back.
func (b gradebook) byUrgency() []store.Assignment {
	open := slices.DeleteFunc(slices.Clone(b.homeworks), func(a store.Assignment) bool { return a.Ended })
	closed := slices.DeleteFunc(slices.Clone(b.homeworks), func(a store.Assignment) bool { return !a.Ended })
	slices.SortStableFunc(open, func(a, b store.Assignment) int { return a.Closes.Compare(b.Closes) })
	slices.SortStableFunc(closed, func(a, b store.Assignment) int { return cmp.Or(b.Closes.Compare(a.Closes), b.Opens.Compare(a.Opens)) })
	return append(open, closed...)
}

type totals struct{ points, missing, late int }

// totals leaves out what the person is excused from.
func (b gradebook) totals(person string) (t totals) {
	for _, a := range b.homeworks {
		g := b.grades[a.ID][person]
		if g.Excused {
			continue
		}
		t.points += g.Points
		if g.Late {
			t.late++
		}
		if g.Missing(a, b.now) {
			t.missing++
		}
	}
	return t
}

func gradeCell(g store.Grade) string {
	if g.Excused {
		return "EX"
	}
	return strconv.Itoa(g.Points)
}

// columns numbers a title that is taken, since programs find a column by its heading.
func (b gradebook) columns() []string {
	first, last := []string{"person", "name"}, []string{"total", "missing", "late"}
	for _, a := range b.homeworks {
		title := cell.AsText(a.Title)
		for n := 2; slices.Contains(first, title) || slices.Contains(last, title); n++ {
			title = fmt.Sprintf("%s (%d)", cell.AsText(a.Title), n)
		}
		first = append(first, title)
	}
	return append(first, last...)
}

func (b gradebook) files() ([]chat.Attachment, error) {
	table, err := csvfiles.NewWriter("bombgrid-grades", b.columns(), csvfiles.Limits{File: uploadLimits.File, Total: uploadLimits.File}, b.now)
	if err != nil {
		return nil, err
	}
	for _, m := range b.roster {
		row, sum := []string{cell.AsText(m.Person), cell.AsText(m.Name)}, b.totals(m.Person)
		for _, a := range b.homeworks {
			row = append(row, gradeCell(b.grades[a.ID][m.Person]))
		}
		if err := table.Write(append(row, strconv.Itoa(sum.points), strconv.Itoa(sum.missing), strconv.Itoa(sum.late))); err != nil {
			return nil, err
		}
	}
	return table.Close()
}
