// Package graph is the problem of the most pairs in a bipartite graph.
package graph

import (
	"context"
	"strconv"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// Instance asks for the most pairs. It needs no reduction.
//
// Why nothing is better: each pair uses a vertex of König's cover that no other pair does.
type Instance struct {
	Left, Right Side
	Edges       []matching.Edge
	story       story
}

// Side is one side's vertices, as its input calls them.
type Side struct {
	Size  int
	First int      // the number of vertex 0
	Names []string // if set, in place of numbers
}

// Name gives what the input calls a vertex.
func (s Side) Name(vertex int32) string {
	if s.Names != nil {
		return s.Names[vertex]
	}
	return strconv.Itoa(s.First + int(vertex))
}

// Reduce implements reduction.Reducible.
func (g *Instance) Reduce(ctx context.Context) (*reduction.Graph, error) {
	return reduction.Plain(ctx, g.Left.Size, g.Right.Size, g.Edges)
}

// Answer implements reduction.Reducible.
func (g *Instance) Answer(pairs int) int { return g.story.answer(g.Left.Size, pairs) }
