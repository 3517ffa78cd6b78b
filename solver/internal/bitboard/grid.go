package bitboard

import (
	"math/bits"

	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// Grid is a working copy of a board in which every row starts a new word, so
// that one operation on words deals with 64 columns. Hard stones surround it:
// a row of them above and below, and at least one at the end of each row.
//
// A tall, narrow board would waste most of each word, so it is turned on its
// side. The rules treat rows and columns alike, so the answer is the same.
type Grid struct {
	rows, cols int
	stride     int  // words in a row
	turned     bool // rows are the board's columns

	hard   Bitmap
	Usable Bitmap // the empty cells that may still take a bomb
	Bombs  Bitmap
	ahead  Bitmap // see sweep

	lines  [4][]uint64 // one row each, for any stage to use
	forced []spot      // see FollowChains
}

// Narrow is the width below which a tall board is turned.
const Narrow = wordBits / 4

// row gives one row of a plane. Rows -1 and g.rows are the walls.
func (g *Grid) row(plane Bitmap, row int) []uint64 {
	return plane[(row+1)*g.stride:][:g.stride]
}

// blankLine gives one of the spare rows, cleared.
func (g *Grid) blankLine(i int) []uint64 {
	g.lines[i] = work.Zeroed(g.lines[i], g.stride)
	return g.lines[i][:g.stride]
}

// Load copies a board into the grid.
func (g *Grid) Load(w *work.Watch, b Board) error {
	g.rows, g.cols, g.turned = b.Rows, b.Cols, b.Cols < Narrow && b.Rows > wordBits
	if g.turned {
		g.rows, g.cols = g.cols, g.rows
	}
	g.stride = g.cols/wordBits + 1
	words := (g.rows + 2) * g.stride
	g.hard, g.Usable, g.Bombs = work.Resized(g.hard, words), work.Resized(g.Usable, words), work.Resized(g.Bombs, words)
	for row := -1; row <= g.rows; row++ {
		hard, usable := g.row(g.hard, row), g.row(g.Usable, row)
		if row < 0 || row == g.rows {
			for i := range hard {
				hard[i], usable[i] = lowBits(wordBits), 0
			}
			continue
		}
		g.loadRow(hard, b.Hard, row)
		g.loadRow(usable, b.Empty, row)
		hard[g.stride-1] |= ^lowBits(g.cols % wordBits)
		if err := w.After(g.cols); err != nil {
			return err
		}
	}
	return nil
}

func (g *Grid) loadRow(words []uint64, cells Bitmap, row int) {
	if !g.turned || g.rows == 1 { // a single column is stored just like a single row
		cells.read(words, row*g.cols, g.cols)
		return
	}
	for i := range words {
		var word uint64
		for col := min((i+1)*wordBits, g.cols) - 1; col >= i*wordBits; col-- {
			word = word<<1 | cells.Bit(col*g.rows+row)
		}
		words[i] = word
	}
}

// Store adds the cells of one of the grid's planes to a set of the board's cells.
func (g *Grid) Store(w *work.Watch, plane, cells Bitmap) error {
	for row := range g.rows {
		for i, word := range g.row(plane, row) {
			col := i * wordBits
			if word != 0 && !g.turned {
				cells.addWord(row*g.cols+col, word)
				continue
			}
			for ; word != 0; word &= word - 1 {
				cells.Add((col+bits.TrailingZeros64(word))*g.rows + row)
			}
		}
		if err := w.After(g.cols); err != nil {
			return err
		}
	}
	return nil
}
