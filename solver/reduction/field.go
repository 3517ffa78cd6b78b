package reduction

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/matching"
)

// Field is a board whose cells are free or blocked.
type Field struct {
	Rows, Cols int
	Blocked    []bool // in reading order

	listed []matching.Edge // the blocked cells as they were given, or nil
}

// NewField blocks each cell that is listed as its row and column.
func NewField(rows, cols int, blocked []matching.Edge) Field {
	f := Field{Rows: rows, Cols: cols, Blocked: make([]bool, rows*cols), listed: blocked}
	for _, cell := range blocked {
		f.Blocked[int(cell.Left)*cols+int(cell.Right)] = true
	}
	return f
}

// BlockedCells lists them as NewField was given them, with any repeats, or else in reading order.
func (f Field) BlockedCells() (cells []matching.Edge) {
	if f.listed != nil {
		return f.listed
	}
	for i, blocked := range f.Blocked {
		if blocked {
			cells = append(cells, matching.Edge{Left: int32(i / f.Cols), Right: int32(i % f.Cols)})
		}
	}
	return cells
}

// Cell gives the cell with that index in reading order.
func (f Field) Cell(index int32) grid.Pos {
	return grid.Pos{Row: int(index) / f.Cols, Col: int(index) % f.Cols}
}

// Free tells whether a cell is on the field and not blocked.
func (f Field) Free(p grid.Pos) bool {
	return p.Row >= 0 && p.Row < f.Rows && p.Col >= 0 && p.Col < f.Cols && !f.Blocked[p.Row*f.Cols+p.Col]
}

// FreeCells counts the free cells.
func (f Field) FreeCells() (n int) {
	for _, blocked := range f.Blocked {
		if !blocked {
			n++
		}
	}
	return n
}

// Colour makes a vertex of each free cell, on the left or the right, and an edge of
// each step between two free cells. Every step must change sides.
func (f Field) Colour(ctx context.Context, onLeft func(grid.Pos) bool, steps []grid.Pos) (r *Graph, err error) {
	r = &Graph{LeftCells: []int32{}, RightCells: []int32{}}
	vertex := make([]int32, len(f.Blocked))
	for i, blocked := range f.Blocked {
		side := &r.RightCells
		if onLeft(f.Cell(int32(i))) {
			side = &r.LeftCells
		}
		if !blocked {
			vertex[i], *side = int32(len(*side)), append(*side, int32(i))
		}
	}
	edges := make([]matching.Edge, 0, len(steps)*len(r.LeftCells))
	for left, index := range r.LeftCells {
		from := f.Cell(index)
		for _, step := range steps {
			if to := (grid.Pos{Row: from.Row + step.Row, Col: from.Col + step.Col}); f.Free(to) {
				edges = append(edges, matching.Edge{Left: int32(left), Right: vertex[to.Row*f.Cols+to.Col]})
			}
		}
	}
	r.Graph, err = matching.NewGraph(ctx, len(r.LeftCells), len(r.RightCells), edges)
	return r, err
}

// LikeFirstCell is the chessboard's colouring.
func LikeFirstCell(p grid.Pos) bool { return (p.Row+p.Col)%2 == 0 }

// Pairs gives the cells of each matched edge, the left one first.
func (f Field) Pairs(s Solution) (pairs [][2]grid.Pos) {
	for e := range s.Pairs() {
		pairs = append(pairs, [2]grid.Pos{f.Cell(s.LeftCells[e.Left]), f.Cell(s.RightCells[e.Right])})
	}
	return pairs
}

// Split sorts the free cells, in reading order, into those of König's cover and the
// others. Every edge has an end in the cover, so no edge joins two of the others.
func (f Field) Split(ctx context.Context, s Solution) (cover, others []grid.Pos, err error) {
	c, err := s.Cover(ctx)
	if err != nil {
		return nil, nil, err
	}
	covered := make([]bool, len(f.Blocked))
	for v, index := range s.LeftCells {
		covered[index] = c.HasLeft(int32(v))
	}
	for v, index := range s.RightCells {
		covered[index] = c.HasRight(int32(v))
	}
	for i, blocked := range f.Blocked {
		if covered[i] {
			cover = append(cover, f.Cell(int32(i)))
		} else if !blocked {
			others = append(others, f.Cell(int32(i)))
		}
	}
	return cover, others, nil
}
