package paths

import (
	"slices"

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
		Salt:   3,
		Sizes:  [...]problem.Size{{Rows: 8, Cols: 8}, {Rows: 10, Cols: 10}, {Rows: 12, Cols: 12}, {Rows: 15, Cols: 15}},
		Grade:  pairs.Difficulty[*Instance],
		Effort: pairs.Effort[*Instance],
		Vary:   varied,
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

// varied moves one end of an arc, unless that closes a cycle or leaves a vertex with no arc.
func varied(random seeded.Stream, p *Instance) *Instance {
	i, v := random.Below(len(p.Arcs)), int32(random.Below(p.Vertices))
	arc, arcs := p.Arcs[i], slices.Delete(slices.Clone(p.Arcs), i, i+1)
	end := [...]*int32{&arc.Left, &arc.Right}[random.Below(2)]
	left := *end
	*end = v
	if leads(arcs, arc.Right, arc.Left) || slices.Contains(arcs, arc) ||
		!slices.ContainsFunc(arcs, func(e matching.Edge) bool { return e.Left == left || e.Right == left }) {
		return p
	}
	return &Instance{Vertices: p.Vertices, Arcs: pairs.Distinct(append(arcs, arc)), Overlap: p.Overlap}
}

// leads tells whether arcs lead from one vertex to another, or they are the same.
func leads(arcs []matching.Edge, from, to int32) bool {
	reached := []int32{from}
	for i := 0; i < len(reached); i++ {
		for _, arc := range arcs {
			if arc.Left == reached[i] && !slices.Contains(reached, arc.Right) {
				reached = append(reached, arc.Right)
			}
		}
	}
	return slices.Contains(reached, to)
}
