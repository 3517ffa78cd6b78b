// Package pairs is what generators and wrong solvers share where an input is a list of
// pairs: the edges of a bipartite graph, the arcs of a directed one, or the cells of a board.
package pairs

import (
	"cmp"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
)

// List is a raw input: two sizes, and the pairs in the order given, with any repeats.
type List struct {
	Rows, Cols int // or the vertices on each side
	Pairs      []matching.Edge
}

// Pair makes a pair of two numbers from 0.
func Pair(left, right int) matching.Edge {
	return matching.Edge{Left: int32(left), Right: int32(right)}
}

// Distinct sorts pairs in place, and drops the repeats.
func Distinct(pairs []matching.Edge) []matching.Edge {
	slices.SortFunc(pairs, compare)
	return slices.Compact(pairs)
}

func compare(a, b matching.Edge) int {
	return cmp.Or(cmp.Compare(a.Left, b.Left), cmp.Compare(a.Right, b.Right))
}

// Renumbered gives each end its new number.
func Renumbered(pairs []matching.Edge, lefts, rights []int32) []matching.Edge {
	out := make([]matching.Edge, len(pairs))
	for i, e := range pairs {
		out[i] = matching.Edge{Left: lefts[e.Left], Right: rights[e.Right]}
	}
	return out
}
