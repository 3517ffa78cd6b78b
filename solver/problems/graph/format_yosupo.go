package graph

import (
	"github.com/bombgrid/bombgrid/solver/problem"
)

// yosupoFormat is a list of edges that counts from 0, and asks for the pairs too.
var yosupoFormat = &problem.Format{
	Name:  "yosupo",
	Title: "Matching on Bipartite Graph",
	Judges: []problem.Judge{
		{Number: "Library Checker bipartitematching", Bounds: problem.Bounds{Rows: 100_000, Cols: 100_000, MinPairs: 1, MaxPairs: 200_000, Cases: 1}},
	},
	Input:   edgeList("yosupo", 0),
	Output:  pairList(0),
	Guessed: true,
	Tests:   tests(fromZero, noAugmenting, vertexZeroLeftOut, bothWays),
}
