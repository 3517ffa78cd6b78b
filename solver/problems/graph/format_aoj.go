package graph

import (
	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// aojFormat is a list of edges that counts from 0, and asks for the count.
var aojFormat = &problem.Format{
	Name:  "aoj",
	Title: "Bipartite Matching, from 0",
	Judges: []problem.Judge{
		{Number: "AOJ GRL_7_A", Bounds: problem.Bounds{Rows: 100, Cols: 100, MaxPairs: 10_000, Cases: 1, Repeats: true}},
	},
	Input:   edgeList("aoj", 0),
	Output:  codec.Number(),
	Guessed: true,
	Tests:   tests(fromZero, noAugmenting, vertexZeroLeftOut, bothWays, repeatedEdges),
}
