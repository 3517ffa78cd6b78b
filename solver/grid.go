package solver

import "math/bits"

// grid is a working copy of a board in which every row starts a new word, so
// that one operation on words deals with 64 columns. Hard stones surround it:
// a row of them above and below, and at least one at the end of each row.
//
// A tall, narrow board would waste most of each word, so it is turned on its
// side. The rules treat rows and columns alike, so the answer is the same.
type grid struct {
	rows, cols int
	stride     int  // words in a row
	turned     bool // rows are the board's columns

	hard   bitmap
	usable bitmap // the empty cells that may still take a bomb
	bombs  bitmap
	ahead  bitmap // see sweep

	lines  [4][]uint64 // one row each, for any stage to use
	forced []spot      // see followChains
}

// narrow is the width below which a tall board is turned.
const narrow = wordBits / 4

// row gives one row of a plane. Rows -1 and g.rows are the walls.
func (g *grid) row(plane bitmap, row int) []uint64 {
	return plane[(row+1)*g.stride:][:g.stride]
}

// blankLine gives one of the spare rows, cleared.
func (g *grid) blankLine(i int) []uint64 {
	g.lines[i] = zeroed(g.lines[i], g.stride)
	return g.lines[i][:g.stride]
}

// load copies a board into the grid.
func (g *grid) load(w *watch, b *Board) error {
	g.rows, g.cols, g.turned = b.rows, b.cols, b.cols < narrow && b.rows > wordBits
	if g.turned {
		g.rows, g.cols = g.cols, g.rows
	}
	g.stride = g.cols/wordBits + 1
	words := (g.rows + 2) * g.stride
	g.hard, g.usable, g.bombs = resized(g.hard, words), resized(g.usable, words), resized(g.bombs, words)
	for row := -1; row <= g.rows; row++ {
		hard, usable := g.row(g.hard, row), g.row(g.usable, row)
		if row < 0 || row == g.rows {
			for i := range hard {
				hard[i], usable[i] = lowBits(wordBits), 0
			}
			continue
		}
		g.loadRow(hard, b.hard, row)
		g.loadRow(usable, b.empty, row)
		hard[g.stride-1] |= ^lowBits(g.cols % wordBits)
		if err := w.after(g.cols); err != nil {
			return err
		}
	}
	return nil
}

func (g *grid) loadRow(words []uint64, cells bitmap, row int) {
	if !g.turned || g.rows == 1 { // a single column is stored just like a single row
		cells.read(words, row*g.cols, g.cols)
		return
	}
	for i := range words {
		var word uint64
		for col := min((i+1)*wordBits, g.cols) - 1; col >= i*wordBits; col-- {
			word = word<<1 | cells.bit(col*g.rows+row)
		}
		words[i] = word
	}
}

// store adds the cells of one of the grid's planes to a set of the board's cells.
func (g *grid) store(w *watch, plane, cells bitmap) error {
	for row := range g.rows {
		for i, word := range g.row(plane, row) {
			col := i * wordBits
			if word != 0 && !g.turned {
				cells.addWord(row*g.cols+col, word)
				continue
			}
			for ; word != 0; word &= word - 1 {
				cells.add((col+bits.TrailingZeros64(word))*g.rows + row)
			}
		}
		if err := w.after(g.cols); err != nil {
			return err
		}
	}
	return nil
}
