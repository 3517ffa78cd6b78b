package board

import (
	"fmt"
	"strings"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/internal/bitboard"
)

// Cell is what stands on one square of a board. Its value is its symbol.
type Cell byte

// The three kinds of cell.
const (
	Empty Cell = '*' // takes a bomb
	Soft  Cell = 'x' // takes no bomb, but lets a blast through
	Hard  Cell = '#' // stops a blast
)

// Pos is a cell's place.
type Pos = grid.Pos

// maxCells lets an int32 number every cell and segment, with room to spare.
const maxCells = 1 << 30

// Board is a rectangle of cells. It never changes, so goroutines may share it.
type Board struct {
	rows, cols  int
	empty, hard bitboard.Bitmap // a cell in neither is a soft stone
}

// NewBoard makes a board from the symbols *, x and # in reading order. It does
// not keep cells, so the caller may reuse them.
func NewBoard(rows, cols int, cells []byte) (*Board, error) {
	return new(Buffer).NewBoard(rows, cols, cells)
}

// Buffer is the memory of one board at a time, for a caller that has thousands. Its zero value is ready.
type Buffer struct{ board Board }

// NewBoard makes a board in place of the buffer's last one, which must be out of use, as must its solutions.
func (m *Buffer) NewBoard(rows, cols int, cells []byte) (*Board, error) {
	if rows < 1 || cols < 1 || len(cells)/cols != rows || len(cells)%cols != 0 {
		return nil, fmt.Errorf("%d cells do not make a board of %d by %d", len(cells), rows, cols)
	}
	if len(cells) > maxCells {
		return nil, fmt.Errorf("a board has at most %d cells, not %d", maxCells, len(cells))
	}
	b := &m.board
	*b = Board{rows, cols, b.empty.Emptied(len(cells)), b.hard.Emptied(len(cells))}
	if i := bitboard.Pack(b.empty, b.hard, cells); i >= 0 {
		return nil, fmt.Errorf("%q at row %d, column %d is not one of * x #", cells[i], i/cols+1, i%cols+1)
	}
	return b, nil
}

// FromRows makes a board from rows of the symbols *, x and #.
func FromRows(rows ...string) (*Board, error) {
	if len(rows) == 0 {
		return NewBoard(0, 0, nil)
	}
	for i, row := range rows {
		if len(row) != len(rows[0]) {
			return nil, fmt.Errorf("row %d has %d cells, %d expected", i+1, len(row), len(rows[0]))
		}
	}
	return NewBoard(len(rows), len(rows[0]), []byte(strings.Join(rows, "")))
}

// Rows is the board's height.
func (b *Board) Rows() int { return b.rows }

// Cols is the board's width.
func (b *Board) Cols() int { return b.cols }

// Contains tells whether p is on the board.
func (b *Board) Contains(p Pos) bool {
	return p.Row >= 0 && p.Row < b.rows && p.Col >= 0 && p.Col < b.cols
}

// At gives the cell at p. Off the board it gives Hard, as the edge stops a blast too.
func (b *Board) At(p Pos) Cell {
	if !b.Contains(p) {
		return Hard
	}
	return b.cell(b.index(p))
}

func (b *Board) size() int { return b.rows * b.cols }

// bits gives the board as the fast code takes it.
func (b *Board) bits() bitboard.Board {
	return bitboard.Board{Rows: b.rows, Cols: b.cols, Empty: b.empty, Hard: b.hard}
}

// index numbers the squares in reading order.
func (b *Board) index(p Pos) int { return p.Row*b.cols + p.Col }

func (b *Board) cell(i int) Cell {
	return Soft - Cell(b.empty.Bit(i))*(Soft-Empty) - Cell(b.hard.Bit(i))*(Soft-Hard)
}

// Cells gives a copy of the board's symbols in reading order, as NewBoard takes them.
func (b *Board) Cells() []byte {
	cells := make([]byte, b.size())
	for i := range cells {
		cells[i] = byte(b.cell(i))
	}
	return cells
}

// String gives the rows, with a newline between them.
func (b *Board) String() string {
	var out strings.Builder
	out.Grow(b.size() + b.rows)
	cells := b.Cells()
	for r := range b.rows {
		if r > 0 {
			out.WriteByte('\n')
		}
		out.Write(cells[r*b.cols : (r+1)*b.cols])
	}
	return out.String()
}
