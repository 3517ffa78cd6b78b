package solver

// No one algorithm is fastest on every board, so Solve runs six, the cheapest
// first, and stops at the first that can show that its placement is optimal.
//
// On bitmaps, 64 cells at a time (grid.go):
//
//	firstfit.go     finishes if it fills every row or every column segment
//	chains.go       follows long chains of moves that cannot be wrong
//	sweeps.go       makes such moves by the thousand
//
// On the graph of the cells that are left (graph.go):
//
//	scarcest.go     guesses a good matching
//	nearby.go       mends it with augmenting paths, for as long as they are cheap
//	pushrelabel.go  finishes whatever is left (with strips.go on large graphs)

import (
	"context"
	"iter"
	"slices"
)

// Solution is an optimal placement. It never changes, so goroutines may share it.
type Solution struct {
	board *Board
	bombs bitmap
	count int
}

// Solve finds an optimal placement. It returns ctx's error if that ends first.
func Solve(ctx context.Context, b *Board) (*Solution, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	s, giveBack := borrowScratch(b)
	defer giveBack()
	bombs := newBitmap(b.size())
	if err := s.place(&watch{ctx: ctx}, b, bombs); err != nil {
		return nil, err
	}
	return &Solution{b, bombs, bombs.count()}, nil
}

// place adds an optimal placement to bombs.
func (s *scratch) place(w *watch, b *Board, bombs bitmap) error {
	grid := &s.grid
	if err := grid.load(w, b); err != nil {
		return err
	}
	if grid.firstFit() {
		return grid.store(w, grid.bombs, bombs)
	}
	if err := grid.followChains(w); err != nil {
		return err
	}
	if err := grid.sweepForced(w); err != nil {
		return err
	}
	if err := grid.store(w, grid.bombs, bombs); err != nil || grid.usable.count() == 0 {
		return err
	}
	s.left = zeroed(s.left, len(bombs))
	if err := grid.store(w, grid.usable, s.left); err != nil {
		return err
	}
	if err := s.graph.build(w, b, s.left); err != nil {
		return err
	}
	if err := s.match(w); err != nil {
		return err
	}
	for p := range s.graph.bombs() {
		bombs.add(b.index(p))
		if err := w.after(1); err != nil {
			return err
		}
	}
	return nil
}

// match finds a maximum matching in s.graph.
func (s *scratch) match(w *watch) error {
	s.cellsLeft = resized(s.cellsLeft, s.graph.cols())
	if err := matchScarcest(w, &s.graph, s.cellsLeft); err != nil {
		return err
	}
	if finished, err := augmentNearby(w, &s.graph, &s.search); err != nil || finished {
		return err
	}
	return s.pusher.finish(w, &s.graph)
}

// Count is the most bombs that the board takes.
func (s *Solution) Count() int { return s.count }

// Bombs lists the placement in reading order.
func (s *Solution) Bombs() []Pos { return slices.AppendSeq(withRoom[Pos](s.count), s.BombsSeq()) }

// BombsSeq is Bombs without the list, for boards with millions of them.
func (s *Solution) BombsSeq() iter.Seq[Pos] {
	return func(yield func(Pos) bool) {
		for i := range s.bombs.all() {
			if !yield(Pos{i / s.board.cols, i % s.board.cols}) {
				return
			}
		}
	}
}
