package board

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/solver/internal/bitboard"
)

const fullSide = 2000

func benchSolve(b *testing.B, name string, board func() *Board) {
	b.Run(name, func(b *testing.B) {
		board := board()
		b.ReportAllocs()
		for b.Loop() {
			mustSolve(b, board)
		}
	})
}

func BenchmarkFamilies(b *testing.B) {
	for _, f := range families {
		for _, side := range []int{632, fullSide} { // ten times the cells
			benchSolve(b, fmt.Sprint(f.name, "/", side), func() *Board { return f.board(side, side) })
		}
	}
}

func BenchmarkOrientations(b *testing.B) {
	for _, f := range slices.Concat(families, traps) {
		b.Run(f.name, func(b *testing.B) {
			for name, view := range views(f.board(fullSide, fullSide)) {
				benchSolve(b, name, func() *Board { return view })
			}
		})
	}
}

func BenchmarkLongSegments(b *testing.B) {
	shuffled := func(rows, cols int) *Board { // greedy fails from either end
		order := seeded(1).Perm(rows)
		return draw(rows, cols, func(r, c int) Cell { return emptyIf(order[r]+c < cols, Soft) })
	}
	for _, f := range []family{{"triangle", triangle(0)}, {"blunt-triangle", triangle(1)}, {"shuffled-triangle", shuffled}, {"few-stones", mix(0.1, 0)}} {
		benchSolve(b, f.name, func() *Board { return f.board(fullSide, fullSide) })
	}
}

func BenchmarkMixes(b *testing.B) {
	for _, hard := range []float64{0.1, 0.3, 1, 2, 3, 5, 8, 12, 20, 30, 50} {
		for _, soft := range []float64{0, 20, 45} {
			benchSolve(b, fmt.Sprintf("hard=%v/soft=%v", hard, soft), func() *Board { return mix(hard, soft)(fullSide, fullSide) })
		}
	}
}

func BenchmarkThin(b *testing.B) {
	for _, short := range []int{1, 2, 4, bitboard.Narrow - 1, bitboard.Narrow, 65, 400} {
		long := fullSide * fullSide / short
		for _, shape := range [][2]int{{short, long}, {long, short}} {
			benchSolve(b, fmt.Sprint(shape[0], "x", shape[1]), func() *Board { return mix(8, 0)(shape[0], shape[1]) })
		}
	}
}

func BenchmarkSmall(b *testing.B) {
	for _, side := range []int{5, 7, 12, 50} {
		for _, m := range [][2]float64{{20, 20}, {8, 0}} {
			b.Run(fmt.Sprintf("%d/hard=%v/soft=%v", side, m[0], m[1]), func(b *testing.B) {
				rng, boards := seeded(1), make([]*Board, 256)
				for i := range boards {
					boards[i] = randomBoard(rng, side, side, m[0], m[1])
				}
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					if _, err := Solve(b.Context(), boards[i%len(boards)]); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func BenchmarkBoard(b *testing.B) {
	board := mix(8, 8)(fullSide, fullSide)
	cells, s := board.Cells(), mustSolve(b, board)
	run := func(name string, call func()) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				call()
			}
		})
	}
	run("NewBoard", func() { board, _ = NewBoard(fullSide, fullSide, cells) })
	run("Cells", func() { board.Cells() })
	run("Segments", func() { board.Segments(Across); board.Segments(Down) })
	run("Bombs", func() { s.Bombs() })
}

// eachOperation benchmarks everything that takes a context, on every family.
func eachOperation(b *testing.B, bench func(*testing.B, operation)) {
	for _, f := range families {
		b.Run(f.name, func(b *testing.B) {
			for _, op := range operations(mustSolve(b, f.board(fullSide, fullSide))) {
				b.Run(op.name, func(b *testing.B) { bench(b, op) })
			}
		})
	}
}

func BenchmarkOperations(b *testing.B) {
	eachOperation(b, func(b *testing.B, op operation) {
		b.ReportAllocs()
		for b.Loop() {
			if err := op.run(b.Context()); err != nil {
				b.Fatal(err)
			}
		}
	})
}

// stopwatch is a context that times the gaps between the questions put to it.
type stopwatch struct {
	context.Context
	last    time.Time
	longest time.Duration
}

func (s *stopwatch) Err() error {
	now := time.Now()
	s.last, s.longest = now, max(s.longest, now.Sub(s.last))
	return s.Context.Err()
}

// BenchmarkCancel reports the longest wait that a cancellation could meet, at the worst moment.
func BenchmarkCancel(b *testing.B) {
	eachOperation(b, func(b *testing.B, op operation) {
		ctx := &stopwatch{Context: b.Context()}
		for b.Loop() {
			ctx.last = time.Now()
			if err := errors.Join(op.run(ctx), ctx.Err()); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(ctx.longest.Seconds()*1000, "ms-to-cancel")
	})
}
