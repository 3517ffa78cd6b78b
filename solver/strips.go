package solver

// Push-relabel on a large graph spends most of its time waiting for memory. It
// works on patches of the board, but in reading order each row of a patch lies
// on another page of memory. So the segments are first numbered afresh, down one
// strip of the board after another, which keeps neighbours together.
//
// Why it is correct: only the numbers of the segments change.
//
// What it costs: one pass over the edges, in memory that push-relabel needs anyway.

import "slices"

const (
	stripWidth  = 128
	cachedEdges = 1 << 20 // a graph with fewer is as fast in any order
)

// renumber numbers g's segments strip by strip, and keeps its matching.
func (p *pusher) renumber(w *watch, g *graph) error {
	p.next, p.label = resized(p.next, g.rows()), resized(p.label, g.cols())
	newRow, newCol := p.next, p.label
	for row := range newRow {
		newRow[row] = g.colLine[g.edges.of(int32(row))[0]]
	}
	copy(newCol, g.colLine)
	rankByStrip(newRow)
	rankByStrip(newCol)
	if err := w.look(); err != nil {
		return err
	}

	lists := &p.byColumn
	lists.start, lists.to = zeroed(lists.start, g.rows()+1), resized(lists.to, len(g.edges.to))
	for old, row := range newRow {
		lists.start[row+1] = int32(len(g.edges.of(int32(old))))
	}
	accumulate(lists.start)
	for old, row := range newRow {
		list := lists.of(row)
		for i, col := range g.edges.of(int32(old)) {
			list[i] = newCol[col]
		}
		if err := w.after(len(list)); err != nil {
			return err
		}
	}
	g.edges, p.byColumn = p.byColumn, g.edges

	p.shuffle(g.rowLine, newRow)
	p.shuffle(g.colLine, newCol)
	p.shuffle(g.colMate, newCol)
	g.rowMate = filled(g.rowMate, g.rows(), none)
	for col, old := range g.colMate {
		if old != none {
			g.pair(newRow[old], int32(col))
		}
	}
	return w.look()
}

// rankByStrip replaces each of the board's column numbers by its place in a stable sort by strip.
func rankByStrip(xs []int32) {
	place := make([]int32, slices.Max(xs)/stripWidth+2)
	for _, x := range xs {
		place[x/stripWidth+1]++
	}
	accumulate(place)
	for i, x := range xs {
		xs[i] = place[x/stripWidth]
		place[x/stripWidth]++
	}
}

// shuffle moves each value to its new place.
func (p *pusher) shuffle(values, places []int32) {
	p.queue = resized(p.queue, len(values))
	copy(p.queue, values)
	for i, place := range places {
		values[place] = p.queue[i]
	}
}
