package solver

import (
	"iter"
	"math/bits"
	"slices"
)

// none is the mate of a free segment.
const none = -1

// edgeLists holds every vertex's neighbours end to end (compressed sparse rows).
type edgeLists struct {
	start []int32 // where each vertex's list begins, and where the last one ends
	to    []int32
}

func (e *edgeLists) of(vertex int32) []int32 { return e.to[e.start[vertex]:e.start[vertex+1]] }

// accumulate turns lengths into running totals.
func accumulate(counts []int32) {
	for i := 1; i < len(counts); i++ {
		counts[i] += counts[i-1]
	}
}

// graph is a board's bipartite graph, with a matching on it. Its vertices are
// the row segments and the column segments, "rows" and "columns" for short, each
// numbered in the reading order of their first edge. Its edges are cells.
type graph struct {
	edges edgeLists // each row's columns, from left to right

	// The board's row or column in which each segment lies.
	rowLine, colLine []int32
	// The segment with which each one shares a bomb, or none.
	rowMate, colMate []int32

	current []int32 // while building, the segment in each of the board's columns
}

func (g *graph) rows() int { return len(g.rowLine) }

func (g *graph) cols() int { return len(g.colLine) }

// cell gives the square where a row and a column cross.
func (g *graph) cell(row, col int32) Pos { return Pos{int(g.rowLine[row]), int(g.colLine[col])} }

// pair puts a bomb where a row and a column cross. Their old mates are the caller's business.
func (g *graph) pair(row, col int32) { g.rowMate[row], g.colMate[col] = col, row }

// bombs yields the matching, row by row.
func (g *graph) bombs() iter.Seq[Pos] {
	return func(yield func(Pos) bool) {
		for row, col := range g.rowMate {
			if col != none && !yield(g.cell(int32(row), col)) {
				return
			}
		}
	}
}

// appendFree appends the segments that have no mate.
func appendFree(list, mates []int32) []int32 {
	for segment, mate := range mates {
		if mate == none {
			list = append(list, int32(segment))
		}
	}
	return list
}

// countByColumn sets counts to the number of edges in each column.
func (g *graph) countByColumn(w *watch, counts []int32) error {
	clear(counts)
	for cols := range slices.Chunk(g.edges.to, watchEvery) {
		for _, col := range cols {
			counts[col]++
		}
		if err := w.after(len(cols)); err != nil {
			return err
		}
	}
	return nil
}

// newGraph makes the graph of a whole board, with a legal placement as its matching.
func newGraph(w *watch, b *Board, bombs bitmap) (*graph, error) {
	return newGraphOf(w, b, b.empty, bombs)
}

// newGraphOf is newGraph with only the given cells as edges.
func newGraphOf(w *watch, b *Board, cells, bombs bitmap) (*graph, error) {
	if err := w.look(); err != nil {
		return nil, err
	}
	g := new(graph)
	if err := g.build(w, b, cells); err != nil {
		return nil, err
	}
	for row := range int32(g.rows()) {
		cols := g.edges.of(row)
		for _, col := range cols {
			if bombs.has(b.index(g.cell(row, col))) {
				g.pair(row, col)
				break
			}
		}
		if err := w.after(len(cols)); err != nil {
			return nil, err
		}
	}
	return g, nil
}

// build makes g the graph whose edges are the given cells, with an empty matching.
func (g *graph) build(w *watch, b *Board, cells bitmap) error {
	rows, cols, err := b.countSegments(w, cells)
	if err != nil {
		return err
	}
	g.edges.start, g.edges.to = resized(g.edges.start, rows+1)[:0], resized(g.edges.to, cells.count())[:0]
	g.rowLine, g.colLine = resized(g.rowLine, rows)[:0], resized(g.colLine, cols)[:0]
	g.current = resized(g.current, b.cols+wordBits)
	above := newBitmap(b.cols) // the columns whose current segment has its number already
	for y := range b.rows {
		var scan rowScan
		for x := 0; x < b.cols; x += wordBits {
			at, i := y*b.cols+x, x/wordBits
			edges, hard := cells.word(at, b.cols-x), b.hard.word(at, b.cols-x)
			g.addWord(Pos{y, x}, edges, scan.first(edges, hard), edges&^above[i])
			above[i] = above[i]&^hard | edges
			if err := w.after(wordBits); err != nil {
				return err
			}
		}
	}
	g.edges.start = append(g.edges.start, int32(len(g.edges.to)))
	g.rowMate, g.colMate = filled(g.rowMate, rows, none), filled(g.colMate, cols, none)
	return w.after(rows + cols)
}

// addWord adds the edges among the 64 cells from p on. Those in newRows and
// newCols are the first edges of their segments.
func (g *graph) addWord(p Pos, edges, newRows, newCols uint64) {
	current := (*[wordBits]int32)(g.current[p.Col:])
	for ; newCols != 0; newCols &= newCols - 1 {
		k := bits.TrailingZeros64(newCols)
		current[k] = int32(len(g.colLine))
		g.colLine = append(g.colLine, int32(p.Col+k))
	}
	before := len(g.edges.to)
	for ; newRows != 0; newRows &= newRows - 1 {
		toTheLeft := edges & (newRows - 1) &^ newRows
		g.edges.start = append(g.edges.start, int32(before+bits.OnesCount64(toTheLeft)))
		g.rowLine = append(g.rowLine, int32(p.Row))
	}
	g.edges.to = g.edges.to[:before+bits.OnesCount64(edges)]
	added := g.edges.to[before:]
	for i := range added {
		added[i] = current[bits.TrailingZeros64(edges)%wordBits]
		edges &= edges - 1
	}
}
