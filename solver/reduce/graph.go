package reduce

import (
	"context"
	"strconv"

	"github.com/bombgrid/bombgrid/solver/matching"
)

// Graph asks for the most pairs. It needs no reduction.
//
// Why nothing is better: each pair uses a vertex of König's cover that no other pair does.
type Graph struct {
	Left, Right Side
	Edges       []matching.Edge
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

// Reduce implements Reducible.
func (g *Graph) Reduce(ctx context.Context) (*Reduction, error) {
	return plain(ctx, g.Left.Size, g.Right.Size, g.Edges)
}

// Answer implements Reducible.
func (*Graph) Answer(pairs int) int { return pairs }

// Best implements Instance.
func (g *Graph) Best(ctx context.Context) (int64, error) { return best(ctx, g) }
