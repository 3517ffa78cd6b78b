package matching

import (
	"context"
	"fmt"
	"slices"

	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// The largest graph.
const (
	MaxVertices = 5_000_000 // on each side
	MaxEdges    = 25_000_000
)

// Edge joins a left vertex to a right one.
type Edge struct{ Left, Right int32 }

// Graph is a bipartite graph. It never changes, so goroutines may share it.
type Graph struct {
	edges  bipartite.Lists
	rights int
}

// NewGraph sorts the edges by their left ends, and does not keep the list. An
// edge may be repeated, and a vertex may have none.
func NewGraph(ctx context.Context, lefts, rights int, edges []Edge) (*Graph, error) {
	if min(lefts, rights) < 0 || max(lefts, rights) > MaxVertices || len(edges) > MaxEdges {
		return nil, fmt.Errorf("a graph has 0 to %d vertices a side and at most %d edges, not %d by %d with %d",
			MaxVertices, MaxEdges, lefts, rights, len(edges))
	}
	w, start, to := work.NewWatch(ctx), make([]int32, lefts+1), make([]int32, len(edges))
	for _, e := range edges {
		if e.Left < 0 || int(e.Left) >= lefts || e.Right < 0 || int(e.Right) >= rights {
			return nil, fmt.Errorf("edge %v is outside a graph of %d by %d vertices", e, lefts, rights)
		}
		start[e.Left]++
		if err := w.After(1); err != nil {
			return nil, err
		}
	}
	bipartite.Accumulate(start) // each list is filled from its end
	for _, e := range slices.Backward(edges) {
		start[e.Left]--
		to[start[e.Left]] = e.Right
		if err := w.After(1); err != nil {
			return nil, err
		}
	}
	return &Graph{bipartite.Lists{Start: start, To: to}, rights}, nil
}

// Size gives the number of vertices on each side.
func (g *Graph) Size() (lefts, rights int) { return len(g.edges.Start) - 1, g.rights }

// Neighbours gives the right ends of a left vertex's edges, in the order given. Do not change them.
func (g *Graph) Neighbours(left int32) []int32 { return slices.Clip(g.edges.Of(left)) }
