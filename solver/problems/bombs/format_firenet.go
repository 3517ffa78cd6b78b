package bombs

import (
	"github.com/bombgrid/bombgrid/solver/problem"
)

// firenetFormat is small squares with walls, and ends at a side of 0.
var firenetFormat = &problem.Format{
	Name:  "firenet",
	Title: "Fire Net",
	Judges: []problem.Judge{
		{Number: "ZOJ 1002", Bounds: firenetBounds},
		{Number: "HDU 1045", Bounds: firenetBounds},
		{Number: "UVa 639", Bounds: firenetBounds},
	},
	Input:  firenetInput,
	Output: countOutput,
	Tests:  tests(firenetInput, wholeLines, noAugmenting),
}

var firenetInput = boardInput{symbols: symbols{empty: '.', hard: 'X'}, square: true, closer: "0"}

var firenetBounds = problem.Bounds{Rows: 4, Cols: 4, Cases: problem.Unstated, Square: true}
