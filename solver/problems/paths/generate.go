package paths

import (
	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

func random(level problem.Level, size problem.Size, seed int64) (problem.Instance, error) {
	return gradedSearch(Instance{}).Find(level, size, seed)
}

// gradedSearch finds graphs that ask the same question as like. A size's rows are the vertices.
func gradedSearch(like Instance) graded.Search[*Instance] {
	return graded.Search[*Instance]{
		Salt:  3,
		Sizes: [...]problem.Size{{Rows: 8, Cols: 8}, {Rows: 10, Cols: 10}, {Rows: 12, Cols: 12}},
		Grade: pairs.Difficulty[*Instance],
		Draw: func(random seeded.Stream, level problem.Level, size problem.Size) *Instance {
			return &Instance{Vertices: size.Rows, Arcs: shortArcs(random, level, size.Rows), Overlap: like.Overlap}
		},
	}
}

// shortArcs joins each vertex to one that comes a little earlier in a hidden order.
func shortArcs(random seeded.Stream, level problem.Level, vertices int) []matching.Edge {
	var arcs []matching.Edge
	for i := range vertices - 1 + vertices*int(level)/4 {
		to := i + 1
		if to >= vertices {
			to = 1 + random.Below(vertices-1)
		}
		arcs = append(arcs, pairs.Pair(to-1-random.Below(min(to, 5)), to))
	}
	names := random.Order(vertices)
	return pairs.Distinct(pairs.Renumbered(arcs, names, names))
}
