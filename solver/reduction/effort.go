package reduction

import (
	"cmp"
	"slices"

	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// AsMet lists a graph's edges as greedy meets them: by left vertex, or on a field in reading order.
func (g *Graph) AsMet() (edges []matching.Edge) {
	lefts, _ := g.Size()
	for left := range int32(lefts) {
		for _, right := range g.Neighbours(left) {
			edges = append(edges, matching.Edge{Left: left, Right: right})
		}
	}
	if g.LeftCells != nil {
		slices.SortFunc(edges, func(a, b matching.Edge) int {
			a1, a2, b1, b2 := g.LeftCells[a.Left], g.RightCells[a.Right], g.LeftCells[b.Left], g.RightCells[b.Right]
			return cmp.Or(cmp.Compare(min(a1, a2), min(b1, b2)), cmp.Compare(max(a1, a2), max(b1, b2)))
		})
	}
	return edges
}

// Effort implements problem.Measurable.
func (g *Graph) Effort() problem.Effort {
	lefts, rights := g.Size()
	return graded.OfMatching(lefts, rights, EdgesOf(AnswerOf(g.AsMet()).Distinct()))
}
