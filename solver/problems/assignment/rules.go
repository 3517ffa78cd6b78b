package assignment

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// rules take a cell in each row, or just the number of its column. A Choice is row A and column B.
type rules struct{ in *Instance }

// Rules implements problem.Instance.
func (a *Instance) Rules(context.Context) (problem.Rules, error) { return rules{a}, nil }

func (r rules) Wording() problem.Wording {
	words := problem.Wording{Tables: []string{name}, Size: message.New("assignment.size", r.in.Size)}
	if r.in.Greatest {
		words.Tables = []string{"greatest_assignment", name}
	}
	return words
}

func (rules) Name(c problem.Choice) string { return grid.Pos{Row: int(c.A), Col: int(c.B)}.String() }

func (r rules) Parse(text string) (problem.Answer, error) {
	n := r.in.Size
	if strings.ContainsFunc(text, func(c rune) bool { return unicode.IsLetter(c) || c == '(' }) {
		cells, err := grid.ParseCells(text, n, n)
		var a problem.Answer
		for _, p := range cells {
			a = append(a, problem.Choice{A: int32(p.Row), B: int32(p.Col)})
		}
		return a, err
	}
	example := message.New("assignment.like")
	columns, err := problem.ParseNumbers(text, example)
	if len(columns) > 0 && (len(columns) != n || slices.Min(columns) < 1 || int(slices.Max(columns)) > n) {
		return nil, problem.WriteItLike(message.New("assignment.bad_columns", n), example)
	}
	for row := range columns {
		columns[row]--
	}
	return answerOf(columns), err
}

func (r rules) total(a problem.Answer) (total int64) {
	for _, c := range a {
		total += r.in.Costs[int(c.A)*r.in.Size+int(c.B)]
	}
	return total
}

func (r rules) Check(a problem.Answer) (int64, *problem.Fault) {
	switch two, inRow := reduction.Sharing(a); {
	case two != nil && inRow:
		return r.total(a), &problem.Fault{Text: message.New("assignment.row_twice", r.Name(two[0]), r.Name(two[1])), At: two}
	case two != nil:
		return r.total(a), &problem.Fault{Text: message.New("assignment.column_twice", r.Name(two[0]), r.Name(two[1])), At: two}
	case len(a) < r.in.Size:
		return r.total(a), &problem.Fault{Text: message.New("assignment.rows_left", r.in.Size-len(a)), Unfinished: true}
	}
	return r.total(a), nil
}

func (r rules) Scene(v problem.View) scene.Scene {
	m := Marks{Pairs: reduction.EdgesOf(v.Answer), Added: reduction.EdgesOf(v.Change.Add), Dropped: reduction.EdgesOf(v.Change.Drop)}
	if v.Fault != nil {
		m.Wrong = reduction.EdgesOf(v.Fault.At)
	}
	return r.in.Scene(m)
}

func (r rules) Choices(problem.Answer) (groups []problem.Answer, layout [][]string) {
	groups, layout = make([]problem.Answer, r.in.Size), make([][]string, r.in.Size)
	for i := range r.in.Costs {
		c := problem.Choice{A: int32(i / r.in.Size), B: int32(i % r.in.Size)}
		groups[c.A], layout[c.A] = append(groups[c.A], c), append(layout[c.A], r.Name(c))
	}
	return groups, layout
}

// Complete solves the table of the rows and columns that are left.
func (r rules) Complete(ctx context.Context, fixed problem.Answer) (problem.Answer, error) {
	var rows, columns []int32
	for i := range int32(r.in.Size) {
		if !slices.ContainsFunc(fixed, func(c problem.Choice) bool { return c.A == i }) {
			rows = append(rows, i)
		}
		if !slices.ContainsFunc(fixed, func(c problem.Choice) bool { return c.B == i }) {
			columns = append(columns, i)
		}
	}
	rest := Instance{Size: len(rows), Greatest: r.in.Greatest}
	for _, row := range rows {
		for _, column := range columns {
			rest.Costs = append(rest.Costs, r.in.Costs[int(row)*r.in.Size+int(column)])
		}
	}
	best, err := rest.shown(ctx)
	if err != nil {
		return nil, err
	}
	a := slices.Clone(fixed)
	for i, column := range best.Columns {
		a = append(a, problem.Choice{A: rows[i], B: columns[column]})
	}
	return a, nil
}
