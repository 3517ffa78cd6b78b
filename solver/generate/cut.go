package generate

// The ways to make a failing case smaller.

import (
	"iter"
	"slices"
)

// span is a run of rows, columns or other items.
type span struct{ start, length int }

func (s span) contains(i int) bool { return i >= s.start && i < s.start+s.length }

// after gives the number that an item outside the span has once the span is gone.
func (s span) after(i int32) int {
	if int(i) >= s.start {
		return int(i) - s.length
	}
	return int(i)
}

// spans gives the halves of so many items, then the quarters, down to each alone.
func spans(items int) iter.Seq[span] {
	return func(yield func(span) bool) {
		for length := max(items/2, 1); length > 0; length /= 2 {
			for start := 0; start < items; start += length {
				if !yield(span{start, min(length, items-start)}) {
					return
				}
			}
		}
	}
}

func without[T any](items []T, s span) []T {
	return slices.Concat(items[:s.start], items[s.start+s.length:])
}

// cut is what to take out of a grid, or out of a graph's two sides.
type cut struct{ rows, cols span }

// cuts gives the largest first. Last come a row and a column together, for
// failures that depend on the board's shape.
func cuts(rows, cols int) iter.Seq[cut] {
	return func(yield func(cut) bool) {
		for length := max(rows, cols) / 2; length > 0; length /= 2 {
			for start := 0; start < max(rows, cols); start += length {
				if length < rows && start < rows && !yield(cut{rows: span{start, min(length, rows-start)}}) {
					return
				}
				if length < cols && start < cols && !yield(cut{cols: span{start, min(length, cols-start)}}) {
					return
				}
			}
		}
		for i := 0; min(rows, cols) > 1 && i < rows*cols; i++ {
			if !yield(cut{span{i / cols, 1}, span{i % cols, 1}}) {
				return
			}
		}
	}
}

// squareCuts take the same rows as columns, which keeps a square square and a vertex's two copies together.
func squareCuts(side int) iter.Seq[cut] {
	return func(yield func(cut) bool) {
		for s := range spans(side) {
			if s.length < side && !yield(cut{s, s}) {
				return
			}
		}
	}
}

func cellsWithout[T any](c cut, cells []T, cols int) (kept []T) {
	for i, cell := range cells {
		if !c.rows.contains(i/cols) && !c.cols.contains(i%cols) {
			kept = append(kept, cell)
		}
	}
	return kept
}
