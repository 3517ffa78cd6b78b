package generate

import (
	"iter"
	"slices"

	"github.com/bombgrid/bombgrid/solver/formats"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// A sketch is an instance of any problem as its input lists it, so that one piece of
// code can draw, cut or misread them all.
type sketch struct {
	rows, cols int             // or the vertices on each side
	pairs      []matching.Edge // edges, arcs, or marked or blocked cells, with any repeats
	costs      []int64         // in an assignment
}

func sketchOf(in reduce.Instance) sketch {
	switch in := in.(type) {
	case *reduce.Graph:
		return sketch{rows: in.Left.Size, cols: in.Right.Size, pairs: in.Edges}
	case *reduce.Matrix:
		return sketch{rows: in.Rows, cols: in.Cols, pairs: in.Marked}
	case *reduce.Paths:
		return sketch{rows: in.Vertices, cols: in.Vertices, pairs: in.Arcs}
	case *reduce.Dominoes:
		return sketchOfField(in.Field)
	case *reduce.Knights:
		return sketchOfField(in.Field)
	}
	a := in.(*reduce.Assignment)
	return sketch{rows: a.Size, cols: a.Size, costs: a.Costs}
}

func sketchOfField(f reduce.Field) sketch {
	s := sketch{rows: f.Rows, cols: f.Cols}
	for i, blocked := range f.Blocked {
		if blocked {
			s.pairs = append(s.pairs, arc(i/f.Cols, i%f.Cols))
		}
	}
	return s
}

// as gives the question that a format asks of the sketch.
func (s sketch) as(f formats.Format) reduce.Instance {
	switch f.Problem {
	case formats.Graph:
		return graphOf(s.rows, s.cols, s.pairs)
	case formats.Matrix:
		return s.matrix()
	case formats.Paths:
		return &reduce.Paths{Vertices: s.rows, Arcs: s.pairs, Overlap: f.Overlap}
	case formats.Dominoes:
		return &reduce.Dominoes{Field: s.field(), Overlap: f.Overlap}
	case formats.Knights:
		return &reduce.Knights{Field: s.field(), Giraffes: f.Giraffes}
	}
	return &reduce.Assignment{Size: s.rows, Costs: s.costs, Greatest: f.Greatest}
}

func (s sketch) matrix() *reduce.Matrix {
	return &reduce.Matrix{Rows: s.rows, Cols: s.cols, Marked: s.pairs}
}

func (s sketch) field() reduce.Field {
	f := reduce.Field{Rows: s.rows, Cols: s.cols, Blocked: make([]bool, s.rows*s.cols)}
	for _, cell := range s.pairs {
		f.Blocked[int(cell.Left)*s.cols+int(cell.Right)] = true
	}
	return f
}

func onField(f formats.Format) bool {
	return f.Problem == formats.Dominoes || f.Problem == formats.Knights
}

// with gives the sketch with other pairs, less those that fall outside it.
func (s sketch) with(pairs ...[]matching.Edge) sketch {
	s.pairs = slices.DeleteFunc(slices.Concat(pairs...), func(e matching.Edge) bool { return int(e.Left) >= s.rows || int(e.Right) >= s.cols })
	return s
}

func (s sketch) keeping(keep func(matching.Edge) bool) sketch {
	s.pairs = slices.DeleteFunc(slices.Clone(s.pairs), func(e matching.Edge) bool { return !keep(e) })
	return s
}

func (s sketch) repeats() int { return len(s.pairs) - len(distinct(slices.Clone(s.pairs))) }

// allowed tells whether a judge could give the sketch. Those that list holes promise a free cell.
func (s sketch) allowed(f formats.Format) bool {
	b := f.Bounds
	return s.rows <= b.Rows && s.cols <= b.Cols && (!b.Square || s.rows == s.cols) &&
		len(s.pairs) >= b.MinPairs && (b.MaxPairs == 0 || len(s.pairs) <= b.MaxPairs) &&
		(!onField(f) || len(s.pairs) < s.rows*s.cols)
}

// smaller takes out vertices, rows or columns, and then pairs.
func (s sketch) smaller(f formats.Format) iter.Seq[sketch] {
	return func(yield func(sketch) bool) {
		sides := cuts(s.rows, s.cols)
		if f.Bounds.Square {
			sides = squareCuts(s.rows)
		}
		for c := range sides {
			if !f.Bounds.Square && c.rows.length*c.cols.length > 0 {
				break // There are too many of these, and only a board's shape needs them.
			}
			if less := s.without(c); less.allowed(f) && !yield(less) {
				return
			}
		}
		for gone := range spans(len(s.pairs)) {
			if less := s.with(without(s.pairs, gone)); less.allowed(f) && !yield(less) {
				return
			}
		}
	}
}

func (s sketch) without(c cut) sketch {
	less := sketch{rows: s.rows - c.rows.length, cols: s.cols - c.cols.length, costs: cellsWithout(c, s.costs, s.cols)}
	for _, e := range s.pairs {
		if !c.rows.contains(int(e.Left)) && !c.cols.contains(int(e.Right)) {
			less.pairs = append(less.pairs, arc(c.rows.after(e.Left), c.cols.after(e.Right)))
		}
	}
	return less
}
