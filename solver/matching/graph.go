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
	start, to := make([]int32, lefts+1), make([]int32, len(edges))
	for chunk := range slices.Chunk(edges, work.WatchEvery) {
		if i := countByLeft(start[:lefts], rights, chunk); i >= 0 {
			return nil, fmt.Errorf("edge %v is outside a graph of %d by %d vertices", chunk[i], lefts, rights)
		} else if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	bipartite.Accumulate(start) // each list is filled from its end
	for end := len(edges); end > 0; end -= work.WatchEvery {
		listByLeft(start, to, edges[max(0, end-work.WatchEvery):end])
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return &Graph{bipartite.Lists{Start: start, To: to}, rights}, nil
}

// countByLeft adds edges to their left ends' counts. It gives the index of the first that is out of range, or -1.
//
//go:noinline
func countByLeft(counts []int32, rights int, edges []Edge) int {
	for i, e := range edges {
		if uint(e.Left) >= uint(len(counts)) || uint(e.Right) >= uint(rights) {
			return i
		}
		counts[e.Left]++
	}
	return -1
}

// listByLeft puts edges at the front of their left ends' lists. It finds many places
// before it writes to any, so that those far apart wait for memory together.
//
//go:noinline
func listByLeft(start, to []int32, edges []Edge) {
	var places [256]int32
	for len(edges) > 0 {
		batch := edges[max(0, len(edges)-len(places)):]
		for i := len(batch) - 1; i >= 0; i-- {
			start[batch[i].Left]--
			places[i] = start[batch[i].Left]
		}
		for i, e := range batch {
			to[places[i]] = e.Right
		}
		edges = edges[:len(edges)-len(batch)]
	}
}

// Size gives the number of vertices on each side.
func (g *Graph) Size() (lefts, rights int) { return len(g.edges.Start) - 1, g.rights }

// Neighbours gives the right ends of a left vertex's edges, in the order given. Do not change them.
func (g *Graph) Neighbours(left int32) []int32 { return slices.Clip(g.edges.Of(left)) }
