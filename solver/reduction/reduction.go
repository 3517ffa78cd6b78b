// Package reduction is what the problems share that a maximum matching settles: the graph
// that each turns into, the rules of an answer that is a matching, and the pages that explain it.
//
// Vertices, rows and columns count from 0.
package reduction

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
)

// Reducible is an instance that turns into a bipartite graph.
type Reducible interface {
	Reduce(ctx context.Context) (*Graph, error)
	// Answer is the number that the problem asks for, given the size of a matching.
	Answer(pairs int) int
	Weight() int
}

// Graph is an instance's bipartite graph, and what its vertices stand for.
type Graph struct {
	*matching.Graph
	// On a field, these give each vertex's cell as an index in reading order.
	// Elsewhere they are nil, and a vertex stands for itself.
	LeftCells, RightCells []int32
}

// Plain makes the graph of an instance that is a list of edges already.
func Plain(ctx context.Context, lefts, rights int, edges []matching.Edge) (*Graph, error) {
	g, err := matching.NewGraph(ctx, lefts, rights, edges)
	return &Graph{Graph: g}, err
}

// Edges lists the edges in order, each once.
func (g *Graph) Edges() (all []matching.Edge) {
	lefts, _ := g.Size()
	for left := range int32(lefts) {
		for _, right := range slices.Compact(slices.Sorted(slices.Values(g.Neighbours(left)))) {
			all = append(all, matching.Edge{Left: left, Right: right})
		}
	}
	return all
}

// Split sorts the vertices into those of a cover and the others, between which there is no edge.
func (g *Graph) Split(cover *matching.Cover) (inside, outside Vertices) {
	sortSide := func(size int, covered func(int32) bool, inside, outside *[]int32) {
		for v := range int32(size) {
			if covered(v) {
				*inside = append(*inside, v)
			} else {
				*outside = append(*outside, v)
			}
		}
	}
	lefts, rights := g.Size()
	sortSide(lefts, cover.HasLeft, &inside.Left, &outside.Left)
	sortSide(rights, cover.HasRight, &inside.Right, &outside.Right)
	return inside, outside
}
