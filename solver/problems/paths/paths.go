// Package paths is the problem of the fewest paths through every vertex of a graph with no cycle.
package paths

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// Instance asks for the fewest paths that take in every vertex of a graph with no cycle.
// Each vertex is split: its left copy picks the next vertex, and its right copy the
// one before. Every matched arc joins two paths into one.
//
// Why nothing is better: the arcs of k paths are a matching of Vertices - k edges,
// which König's cover bounds.
type Instance struct {
	Vertices int
	Arcs     []matching.Edge // from Left to Right
	// Overlap lets paths share vertices. The graph then has an edge to each vertex that
	// can be reached, and the vertices with neither copy in the cover need a path each (Dilworth).
	Overlap bool
	// MaxEdges bounds that graph. Zero means matching.MaxEdges.
	MaxEdges int
}

// Reduce implements reduction.Reducible.
func (p *Instance) Reduce(ctx context.Context) (*reduction.Graph, error) {
	arcs, err := reduction.Plain(ctx, p.Vertices, p.Vertices, p.Arcs)
	if err != nil || !p.Overlap {
		return arcs, err
	}
	edges, err := p.closure(ctx, arcs.Graph)
	if err != nil {
		return nil, err
	}
	return reduction.Plain(ctx, p.Vertices, p.Vertices, edges)
}

// Answer implements reduction.Reducible.
func (p *Instance) Answer(pairs int) int { return p.Vertices - pairs }

// Paths gives the paths of a matching in the instance's graph, by their first vertices.
// With Overlap, it fills in the vertices that a matched edge passes over.
func (p *Instance) Paths(ctx context.Context, m *matching.Matching) (paths [][]int32, _ error) {
	next, follows := slices.Repeat([]int32{matching.None}, p.Vertices), make([]bool, p.Vertices)
	for e := range m.Pairs() {
		next[e.Left], follows[e.Right] = e.Right, true
	}
	between := func(_, _ int32) []int32 { return nil }
	if p.Overlap {
		arcs, err := matching.NewGraph(ctx, p.Vertices, p.Vertices, p.Arcs)
		if err != nil {
			return nil, err
		}
		between = newSearch(arcs).between
	}
	for v := range int32(p.Vertices) {
		if follows[v] {
			continue
		}
		path := []int32{v}
		for ; next[v] != matching.None && ctx.Err() == nil; v = next[v] {
			path = append(append(path, between(v, next[v])...), next[v])
		}
		paths = append(paths, path)
	}
	return paths, ctx.Err()
}

// Cycle gives the index of an arc that lies on a cycle, or -1 if there is none.
// Whatever peeling leaves has an arc in from what is left.
func (p *Instance) Cycle(ctx context.Context) (int, error) {
	g, err := matching.NewGraph(ctx, p.Vertices, p.Vertices, p.Arcs)
	if err != nil {
		return -1, err
	}
	_, in := p.peel(g)
	arcIn, arc := make([]int32, p.Vertices), -1
	for i, a := range p.Arcs {
		if in[a.Left] > 0 {
			arcIn[a.Right], arc = int32(i), i
		}
	}
	// Walking back for as many steps as there are vertices must end on a cycle.
	for step := 0; arc >= 0 && step < p.Vertices; step++ {
		arc = int(arcIn[p.Arcs[arc].Left])
	}
	return arc, nil
}

// peel takes off the vertices that nothing leads to, again and again, which is a topological
// order. It also counts the arcs into each vertex from those that are left.
func (p *Instance) peel(g *matching.Graph) (peeled, in []int32) {
	in = make([]int32, p.Vertices)
	for _, arc := range p.Arcs {
		in[arc.Right]++
	}
	for v, n := range in {
		if n == 0 {
			peeled = append(peeled, int32(v))
		}
	}
	for i := 0; i < len(peeled); i++ {
		for _, to := range g.Neighbours(peeled[i]) {
			if in[to]--; in[to] == 0 {
				peeled = append(peeled, to)
			}
		}
	}
	return peeled, in
}
