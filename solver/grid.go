package solver

import "math/bits"

// grid is a working copy of a board in which every row starts a new word, so
// that one operation on words deals with 64 columns.
//
// A tall, narrow board would waste most of each word, so it is turned on its
// side. The rules treat rows and columns alike, so the answer is the same.
type grid struct {
	rows, cols int
	stride     int  // words in a row
	turned     bool // rows are the board's columns

	hard   []uint64
	usable []uint64 // the empty cells that may still take a bomb
	bombs  []uint64
	ahead  []uint64 // see sweep

	// One row each.
	taken, behind, spare, fresh []uint64
}

// narrow is the width below which a tall board is turned.
const narrow = wordBits / 4

func (g *grid) row(plane []uint64, row int) []uint64 {
	return plane[row*g.stride:][:g.stride]
}

// load copies a board into the grid.
func (g *grid) load(w *watch, b *Board) error {
	g.rows, g.cols, g.turned = b.rows, b.cols, b.cols < narrow && b.rows > wordBits
	if g.turned {
		g.rows, g.cols = g.cols, g.rows
	}
	g.stride = (g.cols + wordBits - 1) / wordBits
	for _, plane := range [...]*[]uint64{&g.hard, &g.usable, &g.bombs, &g.ahead} {
		*plane = resized(*plane, g.rows*g.stride)
	}
	for _, row := range [...]*[]uint64{&g.taken, &g.behind, &g.spare, &g.fresh} {
		*row = resized(*row, g.stride)
	}
	for row := range g.rows {
		hard, usable := g.row(g.hard, row), g.row(g.usable, row)
		for i := range hard {
			if col := i * wordBits; g.turned {
				hard[i], usable[i] = g.turnedWord(b.hard, row, col), g.turnedWord(b.empty, row, col)
			} else {
				hard[i], usable[i] = b.hard.word(row*g.cols+col, g.cols-col), b.empty.word(row*g.cols+col, g.cols-col)
			}
			if err := w.after(wordBits); err != nil {
				return err
			}
		}
	}
	return nil
}

// turnedWord collects up to 64 cells that run down one of the board's columns.
func (g *grid) turnedWord(cells bitmap, row, col int) (word uint64) {
	for k := min(col+wordBits, g.cols) - 1; k >= col; k-- {
		word = word<<1 | cells.bit(k*g.rows+row)
	}
	return word
}

// store adds the cells of one of the grid's planes to a set of the board's cells.
func (g *grid) store(w *watch, plane []uint64, cells bitmap) error {
	for row := range g.rows {
		for i, word := range g.row(plane, row) {
			if col := i * wordBits; g.turned {
				for ; word != 0; word &= word - 1 {
					cells.add((col+bits.TrailingZeros64(word))*g.rows + row)
				}
			} else {
				cells.addWord(row*g.cols+col, word)
			}
			if err := w.after(wordBits); err != nil {
				return err
			}
		}
	}
	return nil
}
