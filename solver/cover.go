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

import "context"

// Cover gives Count segments that hold every empty cell between them, row segments first.
func (s *Solution) Cover(ctx context.Context) ([]Segment, error) {
	w, b := &watch{ctx: ctx}, s.board
	across, down, err := s.splitBombs(w)
	if err != nil {
		return nil, err
	}
	cover := withRoom[Segment](s.count)
	for dir, bombs := range [...]bitmap{Across: across, Down: down} {
		for i := range bombs.all() {
			p := Pos{i / b.cols, i % b.cols}
			if Dir(dir) == Down {
				p = Pos{i % b.rows, i / b.rows}
			}
			segment := b.segmentThrough(p, Dir(dir))
			cover = append(cover, segment)
			if err := w.after(segment.Length); err != nil {
				return nil, err
			}
		}
	}
	return cover, nil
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
	g, err := newGraph(w, b, s.bombs)
	if err != nil {
		return nil, nil, err
	}
	found, _, err := searchAll(w, g)
	if err != nil {
		return nil, nil, err
	}
	across, down = newBitmap(b.size()), newBitmap(b.size())
	for col, row := range g.colMate {
		if row == none {
			continue
		}
		if p := g.cell(row, int32(col)); found.from[col] == none {
			across.add(b.index(p))
		} else {
			down.add(p.Col*b.rows + p.Row)
		}
		if err := w.after(1); err != nil {
			return nil, nil, err
		}
	}
	return across, down, nil
}
