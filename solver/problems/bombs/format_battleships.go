package bombs

import (
	"github.com/bombgrid/bombgrid/solver/problem"
)

// battleshipsFormat counts its boards.
var battleshipsFormat = &problem.Format{
	Name:  "battleships",
	Title: "Battle ships",
	Judges: []problem.Judge{
		{Number: "HDU 5093", Bounds: problem.Bounds{Rows: 50, Cols: 50, Cases: 11}},
	},
	Input:  battleshipsInput,
	Output: countOutput,
	Tests:  tests(battleshipsInput, clearTakenForWall, wholeLines, noAugmenting),
}

var battleshipsInput = boardInput{symbols: symbols{empty: '*', soft: 'o', hard: '#'}, counted: true}
