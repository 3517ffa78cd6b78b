package paths

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// examples are for the lessons.
var examples = map[string]problem.ExampleMaker{"split": splitExample, "chains": chainsExample}

// splitExample is a graph with one arc picked out, to follow into the split graph.
func splitExample(ctx context.Context, seed int64) (*problem.Example, error) {
	e, err := reduction.NewExample(ctx, random, problem.Easy, seed)
	if err != nil {
		return nil, err
	}
	e.Facts["from"], e.Facts["to"] = e.Edges[0].Left+1, e.Edges[0].Right+1
	askStarts(e)
	// The lesson's words spell out these two small graphs.
	for name, small := range map[string]*Instance{
		"chain": {Vertices: 3, Arcs: []matching.Edge{{Left: 0, Right: 1}, {Left: 1, Right: 2}}},
		"cross": {Vertices: 5, Arcs: []matching.Edge{{Left: 0, Right: 2}, {Left: 1, Right: 2}, {Left: 2, Right: 3}, {Left: 2, Right: 4}}},
	} {
		reduced, err := small.Reduce(ctx)
		if err != nil {
			return nil, err
		}
		e.Views[name] = problem.Figure{Scene: small.Scene(reduced, reduction.Marks{})}
	}
	return e.Example, nil
}
