package bombs

import (
	"github.com/bombgrid/bombgrid/solver/problem"
)

// rooksFormat is squares with pawns in the way.
var rooksFormat = &problem.Format{
	Name:  "rooks",
	Title: "Attacking Rooks",
	Judges: []problem.Judge{
		{Bounds: rooksBounds}, // its own tests have one board each
		{Number: "UVa 12668", Bounds: problem.Bounds{Rows: 100, Cols: 100, Cases: problem.Unstated, Square: true}},
		{Number: "BOJ 9525", Bounds: rooksBounds},
	},
	Input:  rooksInput,
	Output: countOutput,
	Tests:  tests(rooksInput, wholeLines, noAugmenting),
}

var rooksInput = boardInput{symbols: symbols{empty: '.', hard: 'X'}, square: true}

var rooksBounds = problem.Bounds{Rows: 100, Cols: 100, Cases: 1, Square: true}
