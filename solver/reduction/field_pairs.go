package reduction

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// FieldPairs is Pairs on a field, where an edge is written as its two cells, such as a1-b1.
type FieldPairs struct {
	Pairs
	Field Field
}

// cells gives an edge's two, in reading order.
func (r FieldPairs) cells(c problem.Choice) (first, second int32) {
	return min(r.LeftCells[c.A], r.RightCells[c.B]), max(r.LeftCells[c.A], r.RightCells[c.B])
}

// Name implements problem.Rules.
func (r FieldPairs) Name(c problem.Choice) string {
	first, second := r.cells(c)
	return r.Field.Cell(first).String() + "-" + r.Field.Cell(second).String()
}

// Choices has a group for each row.
func (r FieldPairs) Choices(problem.Answer) (groups []problem.Answer, layout [][]string) {
	all := AnswerOf(r.Edges())
	slices.SortFunc(all, func(p, q problem.Choice) int {
		p1, p2 := r.cells(p)
		q1, q2 := r.cells(q)
		return cmp.Or(cmp.Compare(p1, q1), cmp.Compare(p2, q2))
	})
	return Grouped(all, func(c problem.Choice) int { first, _ := r.cells(c); return r.Field.Cell(first).Row }), nil
}

// Parse implements problem.Rules.
func (r FieldPairs) Parse(text string) (a problem.Answer, _ error) {
	cells, err := r.Field.ParseFree(strings.ReplaceAll(text, "-", " "))
	if len(cells)%2 == 1 {
		return nil, problem.WriteItLike(message.New("problem.odd", r.Field.Cell(cells[len(cells)-1])), r.Words.Say("like"))
	}
	for ends := range slices.Chunk(cells, 2) {
		black, white := ends[0], ends[1]
		if _, isBlack := slices.BinarySearch(r.LeftCells, black); !isBlack {
			black, white = white, black
		}
		left, isLeft := slices.BinarySearch(r.LeftCells, black)
		right, isRight := slices.BinarySearch(r.RightCells, white)
		c := problem.Choice{A: int32(left), B: int32(right)}
		if !isLeft || !isRight || !r.Has(c) {
			return nil, r.Words.Say("not_neighbours", r.Field.Cell(ends[0]), r.Field.Cell(ends[1]))
		}
		a = append(a, c)
	}
	return a.Distinct(), err
}

// SharedCell finds the first two pairs that have a cell in common, and names it. It gives nil if there are none.
func (r FieldPairs) SharedCell(a problem.Answer) (two problem.Answer, cell string) {
	switch two, onLeft := Sharing(a); {
	case two == nil:
		return nil, ""
	case onLeft:
		return two, r.Vertex(true, two[0].A)
	default:
		return two, r.Vertex(false, two[0].B)
	}
}
