package dominoes

import (
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
)

// The classic mistakes. Each format lists those that it invites.
var (
	noAugmenting      = pairs.NoAugmentingOnField[*Instance]()
	repeatedObstacles = judge.NewMistake("repeated_obstacles", pairs.WrongSolver[*Instance](pairs.WithoutRepeated)).Needing(judge.Repeats)
	rowReadFirst      = judge.NewMistake("column_first", pairs.SwappedHoles[*Instance])
	onlyCounting      = judge.NewMistake("only_counting", smallerColour)
	matchingPrinted   = pairs.MatchingPrinted[*Instance]()
	loneCellsLeftOut  = pairs.LoneVerticesLeftOut[*Instance]()
)

// smallerColour says that a field can be covered whole if its two colours are even.
func smallerColour(d *Instance) int64 {
	g := pairs.GraphOf(d)
	return int64(min(len(g.LeftCells), len(g.RightCells)))
}
