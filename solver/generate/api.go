package generate

import (
	"context"

	"github.com/bombgrid/bombgrid/solver"
)

type grid struct {
	rows, cols int
	cells      []byte
}

// Board makes a board of the level.
func Board(level Level, rows, cols int, seed int64) (*solver.Board, error) {
	return solver.NewBoard(rows, cols, newStream(seed, int(level)).grid(rows, cols, usualMix).cells)
}

// CoverBoard is like Board.
func CoverBoard(level Level, rows, cols int, seed int64) (*solver.Board, error) {
	return Board(level, rows, cols, seed)
}

// FirstFit takes every cell that it can, in reading order.
func FirstFit(b *solver.Board) []solver.Pos {
	var bombs []solver.Pos
	for i := range b.Rows() * b.Cols() {
		if next := append(bombs, solver.Pos{Row: i / b.Cols(), Col: i % b.Cols()}); solver.Check(b, next) == nil {
			bombs = next
		}
	}
	return bombs
}

// Stuck gives a placement to which no bomb can simply be added.
func Stuck(ctx context.Context, b *solver.Board) ([]solver.Pos, error) { return FirstFit(b), ctx.Err() }

// Test is one input and its answer.
type Test struct {
	Board *solver.Board
	Want  int
}

// Pack makes a seed's tests.
func Pack(seed int64) ([]Test, error) {
	var tests []Test
	for i := range 20 {
		b, _ := Board(Easy, 4+i, 5+i, seed)
		s, err := solver.Solve(context.Background(), b)
		if err != nil {
			return nil, err
		}
		tests = append(tests, Test{b, s.Count()})
	}
	return tests, nil
}

// Outcome is what a program made of one test.
type Outcome struct {
	Count int
	OK    bool
}

// Diagnosis is a classic mistake.
type Diagnosis struct{ Name, Advice string }

// Diagnose names the mistakes that fit.
func Diagnose(tests []Test, got []Outcome) []Diagnosis { return nil }
