package generate

// The bomb puzzle as an Exam, and a Test as a Case.

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
)

type bombSetter struct{}

func asCases(tests []Test, err error) (cases []Case, _ error) {
	for _, t := range tests {
		cases = append(cases, t)
	}
	return cases, err
}

func (bombSetter) pack(seed int64) ([]Case, error) { return asCases(FullPack(seed)) }

func (bombSetter) read(ctx context.Context, r io.Reader) ([]Case, error) {
	return asCases(readTests(ctx, r, notation.Format{}))
}

func readTests(ctx context.Context, r io.Reader, f notation.Format) (tests []Test, _ error) {
	for reader := notation.NewReader(r, notation.Options{Format: f, SkipBombs: true}); ; {
		found, err := reader.NextContext(ctx)
		if errors.Is(err, io.EOF) && tests == nil {
			return nil, message.New("read.no_board")
		} else if errors.Is(err, io.EOF) {
			return tests, nil
		} else if err != nil {
			return nil, err
		}
		best, err := board.Solve(ctx, found.Board)
		if err != nil {
			return nil, err
		}
		tests = append(tests, Test{found.Board, best.Count()})
	}
}

func (bombSetter) random(level Level, rows, cols int, seed int64) (Case, error) {
	if rows == 0 && cols == 0 {
		rows, cols = Side(level), Side(level)
	}
	b, err := Board(level, rows, cols, seed)
	if err != nil {
		return nil, err
	}
	return gridOf(b).test(), nil
}

func (g grid) test() Test { return Test{sure(g.board()), g.graph().most()} }

// Input implements Case.
func (t Test) Input() string { return notation.Text(t.Board) }

// Answer implements Case.
func (t Test) Answer() string { return fmt.Sprintln(t.Want) }

// Size implements Case.
func (t Test) Size() string { return fmt.Sprintf("%d×%d", t.Board.Rows(), t.Board.Cols()) }

// Smaller implements Case.
func (t Test) Smaller() iter.Seq[Case] {
	return func(yield func(Case) bool) {
		g := gridOf(t.Board)
		for c := range cuts(g.rows, g.cols) {
			if !yield(g.without(c).test()) {
				return
			}
		}
	}
}

func (g grid) without(c cut) grid {
	return grid{g.rows - c.rows.length, g.cols - c.cols.length, cellsWithout(c, g.cells, g.cols)}
}
