package flow

import (
	"github.com/bombgrid/bombgrid/solver/problem"
)

// aojflowFormat counts from 0, and its flows fit in 32 bits.
var aojflowFormat = &problem.Format{
	Name:  "aojflow",
	Title: "Maximum Flow",
	Judges: []problem.Judge{
		{Number: "AOJ GRL_6_A", Bounds: problem.Bounds{Rows: 100, Cols: 100, MinPairs: 1, MaxPairs: 1000, Cases: 1, Square: true, Repeats: true, MaxCost: 10_000}},
	},
	Input:  numbering{fromZero: true}.firstToLast("aojflow"),
	Output: valueOutput,
	Tests:  numbering{fromZero: true}.tests(noReverseArcs, parallelOverwritten, bothWays),
}
