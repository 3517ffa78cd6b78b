package generate

// The parts that instances are made of.

import (
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

func arc(left, right int) matching.Edge { return matching.Edge{Left: int32(left), Right: int32(right)} }

func graphOf(lefts, rights int, edges []matching.Edge) *reduce.Graph {
	return &reduce.Graph{Left: reduce.Side{Size: lefts, First: 1}, Right: reduce.Side{Size: rights, First: 1}, Edges: edges}
}

func costsOf(size int, cost func(row, col int) int) *reduce.Assignment {
	a := &reduce.Assignment{Size: size, Costs: make([]int64, size*size)}
	for i := range a.Costs {
		a.Costs[i] = int64(cost(i/size, i%size))
	}
	return a
}

// order gives the numbers from 0 to n-1, shuffled.
func (s stream) order(n int) []int32 {
	order := make([]int32, n)
	for i := range order {
		order[i] = int32(i)
	}
	shuffle(s, order)
	return order
}

func renumbered(edges []matching.Edge, lefts, rights []int32) []matching.Edge {
	out := make([]matching.Edge, len(edges))
	for i, e := range edges {
		out[i] = matching.Edge{Left: lefts[e.Left], Right: rights[e.Right]}
	}
	return out
}

// field blocks about the given percentage of its cells.
func (s stream) field(rows, cols, blocked int) reduce.Field {
	f := reduce.Field{Rows: rows, Cols: cols, Blocked: make([]bool, rows*cols)}
	for i := range f.Blocked {
		f.Blocked[i] = s.below(100) < blocked
	}
	return f
}

// beside gives the cells to the right, below, to the left and above.
func beside(p board.Pos) []board.Pos {
	return []board.Pos{{Row: p.Row, Col: p.Col + 1}, {Row: p.Row + 1, Col: p.Col}, {Row: p.Row, Col: p.Col - 1}, {Row: p.Row - 1, Col: p.Col}}
}
