package graph

import (
	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// graphFormat is a list of edges, and asks for the count.
var graphFormat = &problem.Format{
	Name:  "graph",
	Title: "Bipartite Matching",
	Judges: []problem.Judge{
		{Number: "Luogu P3386", Bounds: problem.Bounds{Rows: 500, Cols: 500, MinPairs: 1, MaxPairs: 50_000, Cases: 1, Repeats: true}},
		{Number: "SPOJ MATCHING", Bounds: problem.Bounds{Rows: 50_000, Cols: 50_000, MinPairs: 1, MaxPairs: 150_000, Cases: 1, Repeats: true}},
	},
	Input:   edgeList("graph", 1),
	Output:  codec.Number(),
	Guessed: true,
	Tests:   tests(fromOne, noAugmenting, lastVertexLeftOut, bothWays, repeatedEdges),
}
