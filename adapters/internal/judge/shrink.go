package judge

import (
	"context"
	"iter"
	"time"

	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/generate"
)

// Shrinking stops at whichever of these comes first.
const (
	shrinkRuns     = 400
	shrinkTimeouts = 5 // in time, as a multiple of the time limit
)

// shrink cuts rows and columns out of a failing board for as long as the program
// fails on it in the same way.
func (p program) shrink(ctx context.Context, failure result) (result, error) {
	start, tried := time.Now(), map[string]bool{}
	for shrunk := true; shrunk; {
		shrunk = false
		for c := range cuts(failure.Board.Rows(), failure.Board.Cols()) {
			if len(tried) == shrinkRuns || time.Since(start)/shrinkTimeouts > p.timeout {
				return failure, nil
			}
			b, err := c.apply(failure.Board)
			if err != nil {
				return result{}, err
			}
			if tried[b.String()] {
				continue
			}
			tried[b.String()] = true
			best, err := solver.Solve(ctx, b)
			if err != nil {
				return result{}, err
			}
			r, err := p.run(ctx, generate.Test{Board: b, Want: best.Count()})
			if err != nil {
				return result{}, err
			}
			if r.Verdict == failure.Verdict {
				failure, shrunk = r, true
				break
			}
		}
	}
	return failure, nil
}

// span is a run of rows or of columns.
type span struct{ start, length int }

func (s span) contains(i int) bool { return i >= s.start && i < s.start+s.length }

// cut is what to take out of a board.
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

func (c cut) apply(b *solver.Board) (*solver.Board, error) {
	var cells []byte
	for i, cell := range b.Cells() {
		if !c.rows.contains(i/b.Cols()) && !c.cols.contains(i%b.Cols()) {
			cells = append(cells, cell)
		}
	}
	return solver.NewBoard(b.Rows()-c.rows.length, b.Cols()-c.cols.length, cells)
}
