package bitboard

import (
	"math/bits"
	"slices"

	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/tuned"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// Segments is the graph that joins row segments, its left side, to column segments. Each kind is
// numbered in the reading order of its first edge, and a row segment's edges run from left to right.
type Segments struct {
	bipartite.Graph
	tuned.Lines // the board's row or column in which each segment lies

	current []int32 // while building, the segment in each of the board's columns
}

// Build makes g the graph whose edges are the given cells, with an empty matching.
func (g *Segments) Build(w *work.Watch, b Board, cells Bitmap) error {
	rows, cols, err := b.CountSegments(w, cells)
	if err != nil {
		return err
	}
	g.Edges.Start, g.Edges.To = work.Resized(g.Edges.Start, rows+1)[:0], work.Resized(g.Edges.To, cells.Count())[:0]
	g.RowLine, g.ColLine = work.Resized(g.RowLine, rows)[:0], work.Resized(g.ColLine, cols)[:0]
	g.current = work.Resized(g.current, b.Cols+wordBits)
	above := NewBitmap(b.Cols) // the columns whose current segment has its number already
	for y := range b.Rows {
		var scan rowScan
		for x := 0; x < b.Cols; x += wordBits {
			at, i := y*b.Cols+x, x/wordBits
			edges, hard := cells.word(at, b.Cols-x), b.Hard.word(at, b.Cols-x)
			g.addWord(y, x, edges, scan.first(edges, hard), edges&^above[i])
			above[i] = above[i]&^hard | edges
			if err := w.After(wordBits); err != nil {
				return err
			}
		}
	}
	g.Edges.Start = append(g.Edges.Start, int32(len(g.Edges.To)))
	g.LeftMate, g.RightMate = work.Filled(g.LeftMate, rows, bipartite.None), work.Filled(g.RightMate, cols, bipartite.None)
	return w.After(rows + cols)
}

// addWord adds the edges among the 64 cells of row y from column x on. Those in newRows and
// newCols are the first edges of their segments.
func (g *Segments) addWord(y, x int, edges, newRows, newCols uint64) {
	current := (*[wordBits]int32)(g.current[x:])
	for ; newCols != 0; newCols &= newCols - 1 {
		k := bits.TrailingZeros64(newCols)
		current[k] = int32(len(g.ColLine))
		g.ColLine = append(g.ColLine, int32(x+k))
	}
	before := len(g.Edges.To)
	for ; newRows != 0; newRows &= newRows - 1 {
		toTheLeft := edges & (newRows - 1) &^ newRows
		g.Edges.Start = append(g.Edges.Start, int32(before+bits.OnesCount64(toTheLeft)))
		g.RowLine = append(g.RowLine, int32(y))
	}
	g.Edges.To = g.Edges.To[:before+bits.OnesCount64(edges)]
	added := g.Edges.To[before:]
	for i := range added {
		added[i] = current[bits.TrailingZeros64(edges)%wordBits]
		edges &= edges - 1
	}
}

// CountSegments counts the row and the column segments that hold one of the given cells.
func (b Board) CountSegments(w *work.Watch, cells Bitmap) (across, down int, err error) {
	above := NewBitmap(b.Cols) // the columns whose current segment is counted already
	for row := range b.Rows {
		var scan rowScan
		for col := 0; col < b.Cols; col += wordBits {
			at, i := row*b.Cols+col, col/wordBits
			marks, hard := cells.word(at, b.Cols-col), b.Hard.word(at, b.Cols-col)
			across += bits.OnesCount64(scan.first(marks, hard))
			down += bits.OnesCount64(marks &^ above[i])
			above[i] = above[i]&^hard | marks
		}
		if err := w.After(b.Cols); err != nil {
			return 0, 0, err
		}
	}
	return across, down, nil
}

// WithoutWalledIn gives the empty cells, less those among four hard stones away from
// the top and bottom. No search reaches these, and they are the dearest in a graph:
// two vertices for one edge.
func (b Board) WithoutWalledIn() Bitmap {
	cells := slices.Clone(b.Empty)
	for at, end := b.Cols, b.Rows*b.Cols-b.Cols; at < end; at += wordBits {
		hard := func(offset int) uint64 { return b.Hard.word(at+offset, end-at) }
		cells.removeWord(at, hard(-b.Cols)&hard(-1)&hard(1)&hard(b.Cols))
	}
	return cells
}
