package pairs

import (
	"iter"

	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Cut is what to take out of a grid, or out of a graph's two sides, to shrink a failing test.
type Cut struct{ Rows, Cols judge.Span }

// Cuts gives the largest first. Last come a row and a column together, for
// failures that depend on a board's shape.
func Cuts(rows, cols int) iter.Seq[Cut] {
	return func(yield func(Cut) bool) {
		for length := max(rows, cols) / 2; length > 0; length /= 2 {
			for start := 0; start < max(rows, cols); start += length {
				if length < rows && start < rows && !yield(Cut{Rows: judge.Span{Start: start, Length: min(length, rows-start)}}) {
					return
				}
				if length < cols && start < cols && !yield(Cut{Cols: judge.Span{Start: start, Length: min(length, cols-start)}}) {
					return
				}
			}
		}
		for i := 0; min(rows, cols) > 1 && i < rows*cols; i++ {
			if !yield(Cut{judge.Span{Start: i / cols, Length: 1}, judge.Span{Start: i % cols, Length: 1}}) {
				return
			}
		}
	}
}

// SquareCuts take the same rows as columns, which keeps a square square and a vertex's two copies together.
func SquareCuts(side int) iter.Seq[Cut] {
	return func(yield func(Cut) bool) {
		for s := range judge.Spans(side) {
			if s.Length < side && !yield(Cut{s, s}) {
				return
			}
		}
	}
}

// CellsWithout gives the cells of a grid, in reading order, that a cut leaves.
func CellsWithout[T any](c Cut, cells []T, cols int) (kept []T) {
	for i, cell := range cells {
		if !c.Rows.Contains(i/cols) && !c.Cols.Contains(i%cols) {
			kept = append(kept, cell)
		}
	}
	return kept
}

// smaller takes out vertices, rows or columns, and then pairs.
func (l List) smaller(b problem.Bounds) iter.Seq[List] {
	return func(yield func(List) bool) {
		cuts := Cuts(l.Rows, l.Cols)
		if b.Square {
			cuts = SquareCuts(l.Rows)
		}
		for c := range cuts {
			if !b.Square && c.Rows.Length*c.Cols.Length > 0 {
				break // There are too many of these, and only a board's shape needs them.
			}
			if !yield(l.without(c)) {
				return
			}
		}
		for gone := range judge.Spans(len(l.Pairs)) {
			if !yield(l.With(judge.Without(l.Pairs, gone))) {
				return
			}
		}
	}
}

func (l List) without(c Cut) List {
	less := List{Rows: l.Rows - c.Rows.Length, Cols: l.Cols - c.Cols.Length}
	for _, e := range l.Pairs {
		if row, col := int(e.Left), int(e.Right); !c.Rows.Contains(row) && !c.Cols.Contains(col) {
			less.Pairs = append(less.Pairs, Pair(c.Rows.After(row), c.Cols.After(col)))
		}
	}
	return less
}
