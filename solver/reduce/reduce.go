// Package reduce shows that the classic problems are all one problem. Each file
// turns one of them into a bipartite graph, and reads its answer and the proof of
// that back from a maximum matching.
//
// Vertices, rows and columns count from 0. No instance is changed once it is made.
package reduce

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/matching"
)

// Instance is one input of a problem: a *Graph, *Matrix, *Dominoes, *Knights, *Paths or *Assignment.
type Instance interface {
	// Best is the number that the problem asks for.
	Best(ctx context.Context) (int64, error)
}

// Reducible is an Instance that a maximum matching settles, which is any but an *Assignment.
type Reducible interface {
	Instance
	Reduce(ctx context.Context) (*Reduction, error)
	// Answer is Best, given the size of a maximum matching.
	Answer(pairs int) int
}

// Reduction is an instance's graph, and what its vertices stand for.
type Reduction struct {
	*matching.Graph
	// On a field, these give each vertex's cell as an index in reading order.
	// Elsewhere they are nil, and a vertex stands for itself.
	LeftCells, RightCells []int32
}

// Solution is a Reduction with a maximum matching.
type Solution struct {
	*Reduction
	*matching.Matching
}

// Solve reduces an instance and matches its graph.
func Solve(ctx context.Context, in Reducible) (Solution, error) {
	r, err := in.Reduce(ctx)
	if err != nil {
		return Solution{}, err
	}
	m, err := matching.Maximum(ctx, r.Graph)
	return Solution{r, m}, err
}

func best(ctx context.Context, in Reducible) (int64, error) {
	s, err := Solve(ctx, in)
	if err != nil {
		return 0, err
	}
	return int64(in.Answer(s.Count())), nil
}

func plain(ctx context.Context, lefts, rights int, edges []matching.Edge) (*Reduction, error) {
	g, err := matching.NewGraph(ctx, lefts, rights, edges)
	return &Reduction{Graph: g}, err
}
