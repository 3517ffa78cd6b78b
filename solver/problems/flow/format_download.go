package flow

import (
	"github.com/bombgrid/bombgrid/solver/problem"
)

// downloadFormat sends from the first vertex to the last.
var downloadFormat = &problem.Format{
	Name:  "download",
	Title: "Download Speed",
	Judges: []problem.Judge{
		{Number: "CSES 1694", Bounds: problem.Bounds{Rows: 500, Cols: 500, MinPairs: 1, MaxPairs: 1000, Cases: 1, Square: true, Repeats: true, MinCost: 1, MaxCost: 1e9}},
	},
	Input:  numbering{}.firstToLast("download"),
	Output: valueOutput,
	Tests:  numbering{}.tests(noReverseArcs, overflow, parallelOverwritten, bothWays),
}
