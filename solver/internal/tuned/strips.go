package tuned

// Push-relabel on a large graph spends most of its time waiting for memory. If
// the graph comes from a grid it works on patches, but in reading order each line
// of a patch lies on another page of memory. So the vertices are first numbered
// afresh, down one strip of the grid after another, which keeps neighbours together.
//
// Why it is correct: only the numbers of the vertices change.
//
// What it costs: one pass over the edges, in memory that push-relabel needs anyway.

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

const (
	stripWidth  = 32
	cachedEdges = 1 << 20 // a graph with fewer is as fast in any order
)

// Lines places a graph with no lone vertex on a grid: each row lies along one of
// the grid's rows, each column along one of its columns, and an edge where they cross.
type Lines struct{ RowLine, ColLine []int32 }

// renumber numbers g's vertices strip by strip, and keeps its matching.
func (p *pusher) renumber(w *work.Watch, g *bipartite.Graph, lines *Lines) error {
	p.next, p.label = work.Resized(p.next, len(g.LeftMate)), work.Resized(p.label, len(g.RightMate))
	newRow, newCol := p.next, p.label
	for row := range newRow {
		newRow[row] = lines.ColLine[g.Edges.Of(int32(row))[0]]
	}
	copy(newCol, lines.ColLine)
	rankByStrip(newRow)
	rankByStrip(newCol)
	if err := w.Look(); err != nil {
		return err
	}

	lists := &p.byColumn
	lists.Start, lists.To = work.Zeroed(lists.Start, len(g.LeftMate)+1), work.Resized(lists.To, len(g.Edges.To))
	for old, row := range newRow {
		lists.Start[row+1] = int32(len(g.Edges.Of(int32(old))))
	}
	bipartite.Accumulate(lists.Start)
	for old, row := range newRow {
		list := lists.Of(row)
		for i, col := range g.Edges.Of(int32(old)) {
			list[i] = newCol[col]
		}
		if err := w.After(len(list)); err != nil {
			return err
		}
	}
	g.Edges, p.byColumn = p.byColumn, g.Edges

	p.shuffle(lines.RowLine, newRow)
	p.shuffle(lines.ColLine, newCol)
	p.shuffle(g.RightMate, newCol)
	g.LeftMate = work.Filled(g.LeftMate, len(g.LeftMate), none)
	for col, old := range g.RightMate {
		if old != none {
			g.Pair(newRow[old], int32(col))
		}
	}
	return w.Look()
}

// rankByStrip replaces each of the grid's column numbers by its place in a stable sort by strip.
func rankByStrip(xs []int32) {
	place := make([]int32, slices.Max(xs)/stripWidth+2)
	for _, x := range xs {
		place[x/stripWidth+1]++
	}
	bipartite.Accumulate(place)
	for i, x := range xs {
		xs[i] = place[x/stripWidth]
		place[x/stripWidth]++
	}
}

// shuffle moves each value to its new place.
func (p *pusher) shuffle(values, places []int32) {
	p.queue = work.Resized(p.queue, len(values))
	copy(p.queue, values)
	for i, place := range places {
		values[place] = p.queue[i]
	}
}
