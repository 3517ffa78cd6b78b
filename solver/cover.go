package solver

// The proof (König's theorem). Search from all free rows of an optimal
// placement. For each bomb, take its column segment if the search entered that,
// and its row segment if not: as many segments as bombs.
//
// Why they hold every empty cell: if the search reached the cell's row, it
// entered the cell's column, which has a bomb or there would be an augmenting
// path; so that column is taken. If it did not reach the row, the row has a bomb
// whose column was not entered; so that row is taken. Each segment holds one bomb
// at most, so no placement has more bombs than the cover has segments.
//
// What it costs: linear in the board.

import (
	"context"
	"iter"
	"slices"
)

// Cover gives Count segments that hold every empty cell between them, row segments first.
func (s *Solution) Cover(ctx context.Context) ([]Segment, error) {
	segments, err := s.CoverSeq(ctx)
	if err != nil {
		return nil, err
	}
	w, cover := &watch{ctx: ctx}, withRoom[Segment](s.count)
	for segment := range segments {
		cover = append(cover, segment)
		if err := w.after(segment.Length); err != nil {
			return nil, err
		}
	}
	return cover, nil
}

// CoverSeq is Cover without the list. Its sequence may be read more than once, and does not look at ctx.
func (s *Solution) CoverSeq(ctx context.Context) (iter.Seq[Segment], error) {
	b := s.board
	across, down, err := s.splitBombs(&watch{ctx: ctx})
	if err != nil {
		return nil, err
	}
	return func(yield func(Segment) bool) {
		for dir, bombs := range [...]bitmap{Across: across, Down: down} {
			for i := range bombs.all() {
				p := Pos{i / b.cols, i % b.cols}
				if Dir(dir) == Down {
					p = Pos{i % b.rows, i / b.rows}
				}
				if !yield(b.segmentThrough(p, Dir(dir))) {
					return
				}
			}
		}
	}, nil
}

// splitBombs parts the bombs whose row segment is in the cover from those whose
// column segment is. The latter are numbered column by column, the order of Segments.
func (s *Solution) splitBombs(w *watch) (across, down bitmap, err error) {
	b := s.board
	if err := w.look(); err != nil {
		return nil, nil, err
	}
	if rows, _, err := b.countSegments(w, b.empty); err != nil || rows == s.count {
		return s.bombs, nil, err // with no free row, the search enters nothing
	}
	g, err := newGraphOf(w, b, b.withoutWalledIn(), s.bombs)
	if err != nil {
		return nil, nil, err
	}
	found, _, err := searchAll(w, g)
	if err != nil {
		return nil, nil, err
	}
	across, down = slices.Clone(s.bombs), newBitmap(b.size())
	for col, row := range g.colMate {
		if found.from[col] != none {
			p := g.cell(row, int32(col))
			across.remove(b.index(p))
			down.add(p.Col*b.rows + p.Row)
		}
		if err := w.after(1); err != nil {
			return nil, nil, err
		}
	}
	return across, down, nil
}

// withoutWalledIn gives the empty cells, less those among four hard stones away from
// the top and bottom. No search reaches these, and they are the dearest in a graph:
// two vertices for one edge.
func (b *Board) withoutWalledIn() bitmap {
	cells := slices.Clone(b.empty)
	for at, end := b.cols, b.size()-b.cols; at < end; at += wordBits {
		hard := func(offset int) uint64 { return b.hard.word(at+offset, end-at) }
		cells.removeWord(at, hard(-b.cols)&hard(-1)&hard(1)&hard(b.cols))
	}
	return cells
}
