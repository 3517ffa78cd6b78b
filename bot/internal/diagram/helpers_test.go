package diagram

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func edges(ends ...int32) (all []matching.Edge) {
	for pair := range slices.Chunk(ends, 2) {
		all = append(all, matching.Edge{Left: pair[0], Right: pair[1]})
	}
	return all
}

func fieldFrom(rows ...string) reduce.Field {
	f := reduce.Field{Rows: len(rows), Cols: len(rows[0])}
	for _, row := range rows {
		for _, c := range row {
			f.Blocked = append(f.Blocked, c == '#')
		}
	}
	return f
}

func randomField(r *rand.Rand, side int) reduce.Field {
	f := reduce.Field{Rows: side, Cols: side}
	for range side * side {
		f.Blocked = append(f.Blocked, r.IntN(4) == 0)
	}
	return f
}

func randomGraph(r *rand.Rand, side, n int) *reduce.Graph {
	g := &reduce.Graph{Left: reduce.Side{Size: side, First: 1}, Right: reduce.Side{Size: side, First: 1}}
	for _, i := range r.Perm(side * side)[:n] {
		g.Edges = append(g.Edges, matching.Edge{Left: int32(i / side), Right: int32(i % side)})
	}
	return g
}

func randomPaths(r *rand.Rand, vertices, n int, overlap bool) *reduce.Paths {
	p, name := &reduce.Paths{Vertices: vertices, Overlap: overlap}, r.Perm(vertices)
	for _, i := range r.Perm(vertices * vertices) {
		if a, b := i/vertices, i%vertices; a < b && len(p.Arcs) < n {
			p.Arcs = append(p.Arcs, matching.Edge{Left: int32(name[a]), Right: int32(name[b])})
		}
	}
	return p
}

func randomCosts(r *rand.Rand, side int, below int64) *reduce.Assignment {
	a := &reduce.Assignment{Size: side}
	for range side * side {
		a.Costs = append(a.Costs, r.Int64N(below))
	}
	return a
}

func bare(t testing.TB, in reduce.Instance) Scene {
	s := Scene{Instance: in}
	if in, ok := in.(reduce.Reducible); ok {
		s.Reduction = must(in.Reduce(t.Context()))
	}
	return s
}

func solved(t testing.TB, in reduce.Instance) Scene {
	s := bare(t, in)
	if a, ok := in.(*reduce.Assignment); ok {
		best := must(a.Solve(t.Context()))
		for row, col := range best.Columns {
			s.Pairs = append(s.Pairs, matching.Edge{Left: int32(row), Right: col})
		}
		s.RowPrices, s.ColumnPrices = best.RowPrices, best.ColumnPrices
		return s
	}
	s.Pairs = slices.Collect(must(matching.Maximum(t.Context(), s.Reduction.Graph)).Pairs())
	return s
}
