package graph

import (
	"github.com/bombgrid/bombgrid/solver/problem"
)

// danceFormat is a list of edges, and asks for the pairs too.
var danceFormat = &problem.Format{
	Name:  "dance",
	Title: "School Dance",
	Judges: []problem.Judge{
		{Number: "CSES 1696", Bounds: problem.Bounds{Rows: 500, Cols: 500, MinPairs: 1, MaxPairs: 1000, Cases: 1, Repeats: true}},
	},
	Input:   edgeList("dance", 1),
	Output:  pairList(1),
	Guessed: true,
	Tests:   tests(fromOne, noAugmenting, lastVertexLeftOut, bothWays, repeatedEdges),
}
