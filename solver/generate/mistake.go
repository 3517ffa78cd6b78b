package generate

import (
	"cmp"
	"slices"

	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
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
	{diagnosis("soft_wall"), []model{softAsWall}},
	{diagnosis("soft_empty"), []model{softAsEmpty}},
	{diagnosis("no_walls"), []model{hardAsSoft}},
	{diagnosis("whole_columns"), []model{splitsOnlyRows}},
	{diagnosis("whole_rows"), []model{splitsOnlyColumns}},
	{diagnosis("first_fit"), firstFits},
	{sizeSwapped, []model{cropped, reshaped}},
}

var sizeSwapped, smallArrays = diagnosis("size_swapped"), diagnosis("small_arrays")

func softAsWall(g grid) int        { return g.replace(board.Soft, board.Hard).graph().most() }
func softAsEmpty(g grid) int       { return g.replace(board.Soft, board.Empty).graph().most() }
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
			if above := cell - g.cols; above >= 0 && board.Cell(g.cells[above]) != board.Hard {
				top[cell] = top[above]
			}
		}
		at := func(e edge) spot { return spot{e, e.cell % g.cols, top[e.cell]} }
		whole := g.graph()
		slices.SortFunc(whole.edges, func(a, b edge) int { return compare(at(a), at(b)) })
		return len(whole.firstFit())
	}
}
