package bombs

import (
	"github.com/bombgrid/bombgrid/solver/problem"
)

// nrookFormat is a grid of digits, with pits and walls.
var nrookFormat = &problem.Format{
	Name:  "nrook",
	Title: "N-Rook",
	Judges: []problem.Judge{
		{Number: "BOJ 1760", Bounds: problem.Bounds{Rows: 100, Cols: 100, Cases: 1}},
	},
	Input:  nrookInput,
	Output: countOutput,
	Tests:  tests(nrookInput, clearTakenForWall, wholeLines, noAugmenting),
}

var nrookInput = boardInput{symbols: symbols{empty: '0', soft: '1', hard: '2'}, spaced: true}
