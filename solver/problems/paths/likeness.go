package paths

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
)

func (r rules) Resembles(other problem.Rules) bool {
	o, ok := other.(rules)
	return ok && o.in.Overlap == r.in.Overlap && o.in.Weight() <= 100*r.in.Weight() && r.FewEdgesDiffer(o.Graph)
}

// Whole implements problem.Fragmented. It joins the two copies of each vertex that has arcs in and out.
func (r rules) Whole() problem.Components {
	entered, edges := make([]bool, r.in.Vertices), slices.Clone(r.in.Arcs)
	for _, arc := range r.in.Arcs {
		entered[arc.Right] = true
	}
	for _, arc := range r.in.Arcs {
		if entered[arc.Left] {
			edges, entered[arc.Left] = append(edges, matching.Edge{Left: arc.Left, Right: arc.Left}), false
		}
	}
	g, err := matching.NewGraph(context.Background(), r.in.Vertices, r.in.Vertices, edges)
	if err != nil {
		return r.Components()
	}
	return g.Components()
}
