package bombs

import (
	"github.com/bombgrid/bombgrid/solver/problem"
)

// gameFormat is the puzzle in its own symbols.
var gameFormat = &problem.Format{
	Name:  "game",
	Title: "Game",
	Judges: []problem.Judge{
		{Number: "Luogu P2825", Bounds: gameBounds},
		{Number: "BZOJ 4554", Bounds: gameBounds},
		{Number: "LOJ 2057", Bounds: gameBounds},
	},
	Input:  boardInput{symbols: symbols{empty: '*', soft: 'x', hard: '#'}},
	Output: countOutput,
	Tests:  gameTests(),
}

var gameBounds = problem.Bounds{Rows: 50, Cols: 50, Cases: 1}
