package stories

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// What the rules of several stories share.

// gradeOf grades a value that falls short of the greatest.
func gradeOf(value, best int64) problem.Grade {
	if value == 0 {
		return problem.Nothing
	}
	return problem.GradeOfShare(int(best-value), value, best)
}

// marksOf gives the choices that get each mark.
func marksOf(v problem.View) map[scene.Mark]problem.Answer {
	marks := map[scene.Mark]problem.Answer{scene.Paired: v.Answer, scene.Added: v.Change.Add, scene.Dropped: v.Change.Drop}
	if v.Fault != nil {
		marks[scene.Wrong] = v.Fault.At
	}
	return marks
}

// cells is for rules whose Choice is row A and column B of a table.
type cells struct{ rows, cols int }

func posOf(c problem.Choice) grid.Pos { return grid.Pos{Row: int(c.A), Col: int(c.B)} }

func (cells) Name(c problem.Choice) string { return posOf(c).String() }

func (t cells) Parse(text string) (a problem.Answer, _ error) {
	list, err := grid.ParseCells(text, t.rows, t.cols)
	for _, p := range list {
		a = append(a, problem.Choice{A: int32(p.Row), B: int32(p.Col)})
	}
	return a, err
}

func (t cells) Choices(problem.Answer) (groups []problem.Answer, layout [][]string) {
	groups, layout = make([]problem.Answer, t.rows), make([][]string, t.rows)
	for i := range t.rows * t.cols {
		c := problem.Choice{A: int32(i / t.cols), B: int32(i % t.cols)}
		groups[c.A], layout[c.A] = append(groups[c.A], c), append(layout[c.A], t.Name(c))
	}
	return groups, layout
}

// draw puts a view's marks on a table.
func (t cells) draw(table *scene.Table, v problem.View, w problem.Wording) scene.Scene {
	table.Rows, table.Cols, table.Marks = t.rows, t.cols, map[grid.Pos]scene.Mark{}
	var used scene.Mark
	for mark, choices := range marksOf(v) {
		for _, c := range choices {
			table.Marks[posOf(c)], used = table.Marks[posOf(c)]|mark, used|mark
		}
	}
	return scene.Scene{Panels: []scene.Panel{table}, Text: table.Text(), Key: used.Key(scene.Meanings{scene.Paired: w.Say("key_chosen")})}
}

// changeBetween turns one answer into another.
func changeBetween(before, after problem.Answer) problem.Change {
	only := func(a, other problem.Answer) problem.Answer {
		has := make(map[problem.Choice]bool, len(other))
		for _, c := range other {
			has[c] = true
		}
		return slices.DeleteFunc(slices.Clone(a), func(c problem.Choice) bool { return has[c] })
	}
	return problem.Change{Add: only(after, before), Drop: only(before, after)}
}
