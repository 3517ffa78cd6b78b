package bombs

import (
	"bytes"
	"slices"
	"sync"

	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/tuned"
	"github.com/bombgrid/bombgrid/solver/internal/work"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

// cellEdge is an empty cell: its index in reading order, and its two segments.
type cellEdge struct{ cell, row, col int }

// segmentGraph joins row segments to column segments. The solver cannot stand in for
// it, as a mistaken program builds graphs that belong to no board.
type segmentGraph struct {
	rows, cols int        // how many segments each side has
	edges      []cellEdge // in reading order
}

const none = -1

func (g rawBoard) graph() segmentGraph { return g.split(true, true) }

// split makes the graph in which hard stones cut the chosen directions.
func (g rawBoard) split(across, down bool) segmentGraph {
	out := segmentGraph{edges: make([]cellEdge, 0, bytes.Count(g.cells, []byte{byte(board.Empty)}))}
	above := slices.Repeat([]int{none}, g.cols)
	for r := range g.rows {
		left := none
		for c := range g.cols {
			switch cell := r*g.cols + c; board.Cell(g.cells[cell]) {
			case board.Hard:
				if across {
					left = none
				}
				if down {
					above[c] = none
				}
			case board.Empty:
				if left == none {
					left, out.rows = out.rows, out.rows+1
				}
				if above[c] == none {
					above[c], out.cols = out.cols, out.cols+1
				}
				out.edges = append(out.edges, cellEdge{cell, left, above[c]})
			}
		}
	}
	return out
}

// greedy takes every edge that it can, in the order in which they stand.
func (g segmentGraph) greedy() []cellEdge {
	rowTaken, colTaken := make([]bool, g.rows), make([]bool, g.cols)
	taken := make([]cellEdge, 0, min(g.rows, g.cols))
	for _, e := range g.edges {
		if !rowTaken[e.row] && !colTaken[e.col] {
			rowTaken[e.row], colTaken[e.col] = true, true
			taken = append(taken, e)
		}
	}
	return taken
}

// afterForcedMoves keeps the edges that are still usable when no move is forced.
// Which those are does not depend on the order of the moves.
func (g segmentGraph) afterForcedMoves() segmentGraph {
	g.edges = slices.Clone(g.edges)
	usable := make([]int, g.rows+g.cols)
	row, col := usable[:g.rows], usable[g.rows:]
	for before := none; before != len(g.edges); {
		before = len(g.edges)
		clear(usable)
		for _, e := range g.edges {
			row[e.row]++
			col[e.col]++
		}
		for _, e := range g.edges {
			if min(row[e.row], col[e.col]) == 1 {
				row[e.row], col[e.col] = 0, 0
			}
		}
		g.edges = slices.DeleteFunc(g.edges, func(e cellEdge) bool { return row[e.row] == 0 || col[e.col] == 0 })
	}
	return g
}

// counter is the working memory of most. A test set counts hundreds of tiny matchings, so it is reused.
type counter struct {
	bipartite.Graph
	tuned.Matcher
}

var counters = sync.Pool{New: func() any { return new(counter) }}

// most gives the size of a maximum matching.
func (g segmentGraph) most() int {
	c := counters.Get().(*counter)
	defer counters.Put(c)
	c.Edges.Start, c.Edges.To = work.Zeroed(c.Edges.Start, g.rows+1), work.Resized(c.Edges.To, len(g.edges))
	for i, e := range g.edges {
		c.Edges.Start[e.row+1]++
		c.Edges.To[i] = int32(e.col)
	}
	bipartite.Accumulate(c.Edges.Start)
	c.LeftMate, c.RightMate = work.Filled(c.LeftMate, g.rows, bipartite.None), work.Filled(c.RightMate, g.cols, bipartite.None)
	_ = c.Match(work.Unwatched(), &c.Graph, nil)
	return matching.Adopt(c.Graph).Count()
}

func (g segmentGraph) effort() problem.Effort {
	edges := make([]matching.Edge, len(g.edges))
	for i, e := range g.edges {
		edges[i] = matching.Edge{Left: int32(e.row), Right: int32(e.col)}
	}
	return graded.OfMatching(g.rows, g.cols, edges)
}

// Effort implements problem.Measurable.
func (c common) Effort() problem.Effort { return rawOf(c.Board).graph().effort() }
