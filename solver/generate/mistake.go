package generate

import (
	"cmp"
	"slices"

	"github.com/bombgrid/bombgrid/solver"
)

// A model gives the answer that a mistaken program prints.
type model func(grid) int

// mistake is a classic mistake, with a model for each usual way of making it.
type mistake struct {
	Diagnosis
	models []model
}

// Packs are drawn against these models, so a new one may change what a seed gives.
var mistakes = []mistake{
	{Diagnosis{
		"`x` taken for a wall",
		"A blast passes through `x`, so the cells on both sides of it are in one segment. " +
			"Start a new segment only after `#`.",
	}, []model{softAsWall}},
	{Diagnosis{
		"`x` taken for an empty cell",
		"No bomb can stand on `x`. Keep it in its segment, but add an edge only for `*`.",
	}, []model{softAsEmpty}},
	{Diagnosis{
		"`#` does not block",
		"A blast stops at `#`, so one row or column can hold several bombs. " +
			"Match segments, the runs of cells between `#`, instead of whole rows and columns.",
	}, []model{hardAsSoft}},
	{Diagnosis{
		"`#` splits only rows",
		"Your columns stay whole. A `#` stops a blast down a column too, so start a new column segment below each one.",
	}, []model{splitsOnlyRows}},
	{Diagnosis{
		"`#` splits only columns",
		"Your rows stay whole. A `#` stops a blast along a row too, so start a new row segment after each one.",
	}, []model{splitsOnlyColumns}},
	{Diagnosis{
		"First fit with no augmenting, or visited marks that are never cleared",
		"Both give these answers, because a bomb once placed never moves. " +
			"When a segment is taken, try to move the bomb that holds it: that is an augmenting path. " +
			"If you do that already, clear the visited marks before each new search.",
	}, firstFits},
	{sizeSwapped, []model{cropped, reshaped}},
}

var sizeSwapped = Diagnosis{
	"The size line read as `m n`",
	"The first number is the rows and the second is the columns. Square boards, like the sample, hide the swap. " +
		"Check the order in which you read them, and which of them bounds each loop.",
}

var smallArrays = Diagnosis{
	"Perhaps arrays that are too small",
	"Only boards with many segments fail. A 50×50 board can have 1,250 row segments and 1,250 column segments, " +
		"so size what you index by segment for that, not for 50, and larger still if both kinds share one numbering. " +
		"A program that is too slow or recurses too deep can fail on the same boards.",
}

func softAsWall(g grid) int        { return g.replace(solver.Soft, solver.Hard).graph().most() }
func softAsEmpty(g grid) int       { return g.replace(solver.Soft, solver.Empty).graph().most() }
func hardAsSoft(g grid) int        { return g.split(false, false).most() }
func splitsOnlyRows(g grid) int    { return g.split(true, false).most() }
func splitsOnlyColumns(g grid) int { return g.split(false, true).most() }
func inReadingOrder(g grid) int    { return len(g.graph().firstFit()) }

// cropped swaps the sizes and reads by rows, which leaves the top left square.
func cropped(g grid) int {
	side := min(g.rows, g.cols)
	square := grid{rows: side, cols: side}
	for r := range side {
		square.cells = append(square.cells, g.cells[r*g.cols:][:side]...)
	}
	return square.graph().most()
}

// reshaped swaps the sizes and reads by characters, which wraps the rows elsewhere.
func reshaped(g grid) int { return grid{g.cols, g.rows, g.cells}.graph().most() }

// firstFits holds the orders in which programs meet the cells. A linked edge
// list gives each segment's cells backwards, and either side may be the one
// that searches. Column by column from the top places what reading order does.
var firstFits = []model{
	inReadingOrder,
	firstFitBy(func(a, b spot) int { return cmp.Or(a.row-b.row, b.cell-a.cell) }),
	firstFitBy(func(a, b spot) int { return cmp.Or(a.column-b.column, b.cell-a.cell) }),
	firstFitBy(func(a, b spot) int { return cmp.Or(a.top-b.top, a.cell-b.cell) }),
	firstFitBy(func(a, b spot) int { return cmp.Or(a.top-b.top, b.cell-a.cell) }),
}

// spot is an edge with its board column, and the top cell of its column segment.
type spot struct {
	edge
	column, top int
}

func firstFitBy(compare func(a, b spot) int) model {
	return func(g grid) int {
		top := make([]int, len(g.cells))
		for cell := range top {
			top[cell] = cell
			if above := cell - g.cols; above >= 0 && solver.Cell(g.cells[above]) != solver.Hard {
				top[cell] = top[above]
			}
		}
		at := func(e edge) spot { return spot{e, e.cell % g.cols, top[e.cell]} }
		whole := g.graph()
		slices.SortFunc(whole.edges, func(a, b edge) int { return compare(at(a), at(b)) })
		return len(whole.firstFit())
	}
}
