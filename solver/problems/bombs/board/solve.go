package board

// No one algorithm is fastest on every board, so Solve runs several, the cheapest
// first, and stops at the first that can show that its placement is optimal. The
// early ones work on the board's bits. What they leave goes, as a graph, to the
// matcher behind matching.Maximum.

import (
	"context"
	"iter"
	"slices"

	"github.com/bombgrid/bombgrid/solver/internal/bitboard"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// Solution is an optimal placement. It never changes, so goroutines may share it.
type Solution struct {
	board *Board
	bombs bitboard.Bitmap
	count int
}

// Solve finds an optimal placement. It returns ctx's error if that ends first.
func Solve(ctx context.Context, b *Board) (*Solution, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	s := borrowScratch(b)
	defer s.giveBack()
	bombs := bitboard.NewBitmap(b.size())
	if err := s.place(work.NewWatch(ctx), b, bombs); err != nil {
		return nil, err
	}
	return &Solution{b, bombs, bombs.Count()}, nil
}

// Optimal makes a Solution of a placement that is known to be one.
func Optimal(b *Board, placement []Pos) *Solution {
	bombs := bitboard.NewBitmap(b.size())
	for _, p := range placement {
		bombs.Add(b.index(p))
	}
	return &Solution{b, bombs, len(placement)}
}

// Count gives the most bombs that a board takes. On a small board it is faster than Solve.
func Count(ctx context.Context, b *Board) (int, error) {
	if max(b.rows, b.cols) <= bitboard.SmallSide {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		return bitboard.CountSmall(b.bits()), nil
	}
	s, err := Solve(ctx, b)
	if err != nil {
		return 0, err
	}
	return s.count, nil
}

// place adds an optimal placement to bombs.
func (s *scratch) place(w *work.Watch, b *Board, bombs bitboard.Bitmap) error {
	if finished, err := b.bits().MatchLong(w, bombs); err != nil || finished {
		return err
	}
	grid := &s.grid
	if err := grid.Load(w, b.bits()); err != nil {
		return err
	}
	if grid.Greedy() {
		return grid.Store(w, grid.Bombs, bombs)
	}
	if err := grid.FollowChains(w); err != nil {
		return err
	}
	if err := grid.SweepForced(w); err != nil {
		return err
	}
	if err := grid.Store(w, grid.Bombs, bombs); err != nil || grid.Usable.Count() == 0 {
		return err
	}
	s.left = work.Zeroed(s.left, len(bombs))
	if err := grid.Store(w, grid.Usable, s.left); err != nil {
		return err
	}
	if err := s.graph.Build(w, b.bits(), s.left); err != nil {
		return err
	}
	if err := s.matcher.Match(w, &s.graph.Graph, &s.graph.Lines); err != nil {
		return err
	}
	for pair := range s.graph.matching().Pairs() {
		bombs.Add(b.index(s.graph.cell(pair)))
		if err := w.After(1); err != nil {
			return err
		}
	}
	return nil
}

// Count is the most bombs that the board takes.
func (s *Solution) Count() int { return s.count }

// Bombs lists the placement in reading order.
func (s *Solution) Bombs() []Pos { return slices.AppendSeq(work.WithRoom[Pos](s.count), s.BombsSeq()) }

// BombsSeq is Bombs without the list, for boards with millions of them.
func (s *Solution) BombsSeq() iter.Seq[Pos] {
	return func(yield func(Pos) bool) {
		for i := range s.bombs.All() {
			if !yield(Pos{Row: i / s.board.cols, Col: i % s.board.cols}) {
				return
			}
		}
	}
}
