package bombs

import (
	"cmp"
	"slices"

	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

// A wrongCount gives the count that a mistaken program prints.
type wrongCount func(rawBoard) int

// mistake is a classic mistake, with a count for each usual way of making it.
type mistake struct {
	name   judge.Diagnosis
	counts []wrongCount
}

// gameMistakes are in the bomb puzzle's own symbols. Its tests are drawn against them, so a new one may change what a seed gives.
var gameMistakes = []mistake{
	{"soft_wall", []wrongCount{softAsWall}},
	{"soft_empty", []wrongCount{softAsEmpty}},
	{"no_walls", []wrongCount{hardAsSoft}},
	{"whole_columns", []wrongCount{splitsOnlyRows}},
	{"whole_rows", []wrongCount{splitsOnlyColumns}},
	{"first_fit", greedyOrders},
	{"size_swapped", []wrongCount{cropped, reshaped}},
}

// The same mistakes in words that suit any symbols. Each of the other formats lists those that it invites.
var (
	clearTakenForWall = mistake{"clear_blocks", []wrongCount{softAsWall}}
	wholeLines        = mistake{"whole_lines", []wrongCount{hardAsSoft, splitsOnlyRows, splitsOnlyColumns}}
	noAugmenting      = mistake{"first_pairs", greedyOrders}
)

func (m mistake) forJudge() judge.Mistake[*Instance] {
	var solvers []func(*Instance) int64
	for _, count := range m.counts {
		solvers = append(solvers, func(in *Instance) int64 { return int64(count(rawOf(in.Board))) })
	}
	return judge.NewMistake(m.name, solvers...)
}

func rightCount(g rawBoard) int { return g.graph().most() }

func softAsWall(g rawBoard) int        { return g.replace(board.Soft, board.Hard).graph().most() }
func softAsEmpty(g rawBoard) int       { return g.replace(board.Soft, board.Empty).graph().most() }
func hardAsSoft(g rawBoard) int        { return g.split(false, false).most() }
func splitsOnlyRows(g rawBoard) int    { return g.split(true, false).most() }
func splitsOnlyColumns(g rawBoard) int { return g.split(false, true).most() }
func inReadingOrder(g rawBoard) int    { return len(g.graph().greedy()) }

// cropped swaps the sizes and reads by rows, which leaves the top left square.
func cropped(g rawBoard) int {
	side := min(g.rows, g.cols)
	square := rawBoard{rows: side, cols: side}
	for r := range side {
		square.cells = append(square.cells, g.cells[r*g.cols:][:side]...)
	}
	return square.graph().most()
}

// reshaped swaps the sizes and reads by characters, which wraps the rows elsewhere.
func reshaped(g rawBoard) int { return rawBoard{g.cols, g.rows, g.cells}.graph().most() }

// greedyOrders holds the orders in which programs meet the cells. A linked edge
// list gives each segment's cells backwards, and either side may be the one
// that searches. Column by column from the top places what reading order does.
var greedyOrders = []wrongCount{
	inReadingOrder,
	greedyBy(func(a, b placedEdge) int { return cmp.Or(a.row-b.row, b.cell-a.cell) }),
	greedyBy(func(a, b placedEdge) int { return cmp.Or(a.column-b.column, b.cell-a.cell) }),
	greedyBy(func(a, b placedEdge) int { return cmp.Or(a.top-b.top, a.cell-b.cell) }),
	greedyBy(func(a, b placedEdge) int { return cmp.Or(a.top-b.top, b.cell-a.cell) }),
}

// placedEdge is an edge with its board column, and the top cell of its column segment.
type placedEdge struct {
	cellEdge
	column, top int
}

func greedyBy(compare func(a, b placedEdge) int) wrongCount {
	return func(g rawBoard) int {
		top := make([]int, len(g.cells))
		for cell := range top {
			top[cell] = cell
			if above := cell - g.cols; above >= 0 && board.Cell(g.cells[above]) != board.Hard {
				top[cell] = top[above]
			}
		}
		at := func(e cellEdge) placedEdge { return placedEdge{e, e.cell % g.cols, top[e.cell]} }
		whole := g.graph()
		slices.SortFunc(whole.edges, func(a, b cellEdge) int { return compare(at(a), at(b)) })
		return len(whole.greedy())
	}
}
