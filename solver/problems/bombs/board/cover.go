package board

// The proof. A vertex cover of the graph is a set of segments that hold every
// empty cell between them. Each holds one bomb at most, so no placement has more
// bombs than that set has segments. matching/cover.go finds one with just as many.

import (
	"context"
	"iter"
	"slices"

	"github.com/bombgrid/bombgrid/solver/internal/bitboard"
	"github.com/bombgrid/bombgrid/solver/internal/work"
	"github.com/bombgrid/bombgrid/solver/matching"
)

// Cover gives Count segments that hold every empty cell between them, row segments first.
func (s *Solution) Cover(ctx context.Context) ([]Segment, error) {
	segments, err := s.CoverSeq(ctx)
	if err != nil {
		return nil, err
	}
	w, cover := work.NewWatch(ctx), work.WithRoom[Segment](s.count)
	for segment := range segments {
		cover = append(cover, segment)
		if err := w.After(segment.Length); err != nil {
			return nil, err
		}
	}
	return cover, nil
}

// CoverSeq is Cover without the list. Its sequence may be read more than once, and does not look at ctx.
func (s *Solution) CoverSeq(ctx context.Context) (iter.Seq[Segment], error) {
	b := s.board
	across, down, err := s.splitBombs(ctx)
	if err != nil {
		return nil, err
	}
	return func(yield func(Segment) bool) {
		for dir, bombs := range [...]bitboard.Bitmap{Across: across, Down: down} {
			for i := range bombs.All() {
				p := Pos{Row: i / b.cols, Col: i % b.cols}
				if Dir(dir) == Down {
					p = Pos{Row: i % b.rows, Col: i / b.rows}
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
func (s *Solution) splitBombs(ctx context.Context) (across, down bitboard.Bitmap, err error) {
	w, b := work.NewWatch(ctx), s.board
	if err := w.Look(); err != nil {
		return nil, nil, err
	}
	if rows, _, err := b.bits().CountSegments(w, b.empty); err != nil || rows == s.count {
		return s.bombs, nil, err // every row segment has a bomb, so they are the cover
	}
	g, err := newGraph(w, b, b.bits().WithoutWalledIn(), s.bombs)
	if err != nil {
		return nil, nil, err
	}
	cover, err := g.matching().Cover(ctx)
	if err != nil {
		return nil, nil, err
	}
	across, down = slices.Clone(s.bombs), bitboard.NewBitmap(b.size())
	for col, row := range g.RightMate {
		if cover.HasRight(int32(col)) {
			p := g.cell(matching.Edge{Left: row, Right: int32(col)})
			across.Remove(b.index(p))
			down.Add(p.Col*b.rows + p.Row)
		}
		if err := w.After(1); err != nil {
			return nil, nil, err
		}
	}
	return across, down, nil
}
