package knights

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// The classic mistakes. Each format lists those that it invites.
var (
	noAugmenting      = pairs.NoAugmentingOnField[*Instance]()
	greedyPieces      = judge.NewMistake("first_knights", func(k *Instance) int64 { return int64(greedyCount(k)) })
	oneColour         = judge.NewMistake("one_colour", largerColour)
	repeatedObstacles = judge.NewMistake("repeated_obstacles", headerSubtracted).Needing(judge.Repeats)
	columnReadFirst   = judge.NewMistake("row_first", pairs.SwappedHoles[*Instance])
	matchingPrinted   = pairs.MatchingPrinted[*Instance]()
	loneCellsLeftOut  = pairs.LoneVerticesLeftOut[*Instance]()
	knightLeaps       = judge.NewMistake("knight_leaps", func(k *Instance) int64 { return judge.Best(&Instance{Field: k.Field}) })
	giraffeColours    = judge.NewMistake("giraffe_colours", chessboardColours)
)

func largerColour(k *Instance) int64 {
	g := pairs.GraphOf(k)
	return int64(max(len(g.LeftCells), len(g.RightCells)))
}

// headerSubtracted takes the number of blocked cells from the header, repeats and all.
func headerSubtracted(k *Instance) int64 { return judge.Best(k) - int64(k.List().Repeats()) }

// chessboardColours searches from the cells of one colour, as for knights. Giraffes never
// leave it, so it finds each pair on that colour from both ends, and none on the other.
func chessboardColours(k *Instance) int64 {
	black := reduction.Field{Rows: k.Rows, Cols: k.Cols, Blocked: slices.Clone(k.Blocked)}
	for i := range black.Blocked {
		black.Blocked[i] = black.Blocked[i] || !reduction.LikeFirstCell(k.Cell(int32(i)))
	}
	return int64(k.FreeCells() - 2*pairs.Matched(&Instance{Field: black, Giraffes: k.Giraffes}))
}
