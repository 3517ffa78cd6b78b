// Package pairing is the problem of the most pairs in any graph.
package pairing

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/blossom"
	"github.com/bombgrid/bombgrid/solver/matching"
)

// Instance asks for the most edges that share no vertex. The graph may have odd cycles.
//
// Why nothing is better: see blossom.Matching.Barrier.
type Instance struct {
	Vertices int
	First    int             // the number of vertex 0, which is 0 or 1
	Edges    []matching.Edge // as listed: either way round, and perhaps with loops and repeats
}

// neighbours lists each edge at both its ends, in the input's order.
func (g *Instance) neighbours() [][]int32 {
	degrees := make([]int32, g.Vertices)
	for _, e := range g.Edges {
		degrees[e.Left]++
		degrees[e.Right]++
	}
	lists, room := make([][]int32, g.Vertices), make([]int32, 2*len(g.Edges))
	for v, degree := range degrees {
		lists[v], room = room[:0:degree], room[degree:]
	}
	for _, e := range g.Edges {
		if e.Left != e.Right {
			lists[e.Left], lists[e.Right] = append(lists[e.Left], e.Right), append(lists[e.Right], e.Left)
		}
	}
	return lists
}

// startingFrom gives the matching of pairs that share no vertex.
func (g *Instance) startingFrom(pairs []blossom.Edge) *blossom.Matching {
	m := blossom.New(g.neighbours())
	m.Pair(pairs...)
	return m
}

// maximum augments those pairs for as long as it can.
func (g *Instance) maximum(ctx context.Context, pairs []blossom.Edge) (*blossom.Matching, error) {
	m := g.startingFrom(pairs)
	if err := m.Guess(ctx); err != nil {
		return nil, err
	}
	return m, m.Maximise(ctx)
}

// with gives another graph in the same numbering.
func (g *Instance) with(vertices int, edges []matching.Edge) *Instance {
	return &Instance{Vertices: vertices, First: g.First, Edges: edges}
}

// edge is the one way to write an edge: with its lower end first.
func edge(u, v int32) matching.Edge { return matching.Edge{Left: min(u, v), Right: max(u, v)} }

// upwards gives the edges in that way, without the loops.
func (g *Instance) upwards() []matching.Edge {
	edges := make([]matching.Edge, 0, len(g.Edges))
	for _, e := range g.Edges {
		if e.Left != e.Right {
			edges = append(edges, edge(e.Left, e.Right))
		}
	}
	return edges
}

// bothWays gives the edges of the doubled graph, which has every vertex on both sides.
func bothWays(edges []matching.Edge) []matching.Edge {
	both := make([]matching.Edge, 0, 2*len(edges))
	for _, e := range edges {
		both = append(both, e, matching.Edge{Left: e.Right, Right: e.Left})
	}
	return both
}

// number is what the input calls a vertex.
func (g *Instance) number(v int32) int { return g.First + int(v) }
