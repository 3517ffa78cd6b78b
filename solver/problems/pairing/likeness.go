package pairing

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/table"
)

func (r rules) Resembles(other problem.Rules) bool {
	o, ok := other.(rules)
	return ok && o.in.Weight() <= 100*r.in.Weight() && r.edges.FewEdgesDiffer(o.edges)
}

// Components knows a bipartite component as the other problems do, so that their tasks cannot be
// asked in these formats. One with an odd cycle is known by its doubled graph, and kept apart from that.
func (r rules) Components() problem.Components {
	side, part := r.in.twoColours()
	edges, odd := r.edges.Edges(), map[int32]bool{}
	for _, e := range edges {
		if side[e.Left] == side[e.Right] {
			odd[part[e.Left]] = true
		}
	}
	var across, doubled []matching.Edge
	for _, e := range bothWays(edges) {
		if odd[part[e.Left]] {
			doubled = append(doubled, e)
		} else if side[e.Left] {
			across = append(across, e)
		}
	}
	all := r.in.componentsOf(across)
	for c, count := range r.in.componentsOf(doubled) {
		all[matching.Component{Edges: c.Edges / 2, Shape: matching.Mix(c.Shape)}] += count
	}
	return all
}

func (g *Instance) componentsOf(edges []matching.Edge) problem.Components {
	graph, err := matching.NewGraph(context.Background(), g.Vertices, g.Vertices, edges)
	if err != nil {
		return problem.Components{}
	}
	return graph.Components()
}

// twoColours puts each vertex on the other side from the one that reaches it first, and numbers the connected parts from 1.
func (g *Instance) twoColours() (side []bool, part []int32) {
	side, part = make([]bool, g.Vertices), make([]int32, g.Vertices)
	neighbours := g.neighbours()
	for root := range int32(g.Vertices) {
		if part[root] != 0 {
			continue
		}
		part[root], side[root] = root+1, true
		for queue := []int32{root}; len(queue) > 0; queue = queue[1:] {
			for _, w := range neighbours[queue[0]] {
				if part[w] == 0 {
					part[w], side[w], queue = root+1, !side[queue[0]], append(queue, w)
				}
			}
		}
	}
	return side, part
}

// ofTable takes a table of one group.
func ofTable(t *table.Table) problem.Instance {
	if !t.Buddies {
		return nil
	}
	g := &Instance{Vertices: len(t.People), Edges: make([]matching.Edge, len(t.Pairs))}
	for i, p := range t.Pairs {
		g.Edges[i] = matching.Edge{Left: p.Person, Right: p.Option}
	}
	return g
}
