package bombs

import (
	"github.com/bombgrid/bombgrid/solver/problem"
)

// muddyFormat asks for the fewest planks that cover the mud.
var muddyFormat = &problem.Format{
	Name:  "muddy",
	Title: "Muddy Fields",
	Judges: []problem.Judge{
		{Number: "POJ 2226", Bounds: muddyBounds},
		{Number: "BZOJ 1735", Bounds: muddyBounds},
		{Number: "SPOJ MUDDY", Bounds: problem.Bounds{Rows: 50, Cols: 50, Cases: 10}, Input: muddyInput(true)},
	},
	Input:  muddyInput(false),
	Output: countOutput,
	Tests:  tests(muddyInput(false), wholeLines, noAugmenting),
}

func muddyInput(counted bool) boardInput {
	return boardInput{symbols: symbols{empty: '*', hard: '.'}, story: Story{Format: "muddy", Title: "Muddy Fields", Cover: true}, counted: counted}
}

var muddyBounds = problem.Bounds{Rows: 50, Cols: 50, Cases: 1}
