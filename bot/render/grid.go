package render

import (
	"bytes"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver"
)

// phoneLine is how many characters of a code block a phone shows before it wraps.
const phoneLine = 32

// Grid gives the board as plain ASCII with rulers and a B on each bomb. Bombs
// off the board or on a stone are left out. There is no final newline.
func Grid(b *solver.Board, bombs []solver.Pos) string {
	return gridShapeOf(b).text(bombCells(b, slices.Values(bombs)))
}

func bombCells(b *solver.Board, bombs iter.Seq[solver.Pos]) []byte {
	cells := b.Cells()
	for p := range bombs {
		if b.At(p) == solver.Empty {
			cells[p.Row*b.Cols()+p.Col] = 'B'
		}
	}
	return cells
}

// GridSize gives the length of the board's Grid or CoverGrid without building it.
func GridSize(b *solver.Board) int { return gridShapeOf(b).size() }

// CoverGrid is Grid with each empty cell shown as - in a chosen row segment,
// | in a chosen column segment, + in both, and * in neither.
func CoverGrid(b *solver.Board, cover []solver.Segment) string {
	return gridShapeOf(b).text(coverCells(b, slices.Values(cover)))
}

func coverCells(b *solver.Board, cover iter.Seq[solver.Segment]) []byte {
	cells := b.Cells()
	for s := range cover {
		symbol := byte('-')
		if s.Dir == solver.Down {
			symbol = '|'
		}
		for i := range s.Length {
			p := s.Cell(i)
			if b.At(p) != solver.Empty {
				continue
			}
			if c := &cells[p.Row*b.Cols()+p.Col]; *c == byte(solver.Empty) {
				*c = symbol
			} else if *c != symbol {
				*c = '+'
			}
		}
	}
	return cells
}

// gridShape is the layout of a text grid, whose lines are all equally long.
type gridShape struct {
	rows, cols int
	digits     int // of the last row's number
	letters    int // of the last column's name, one ruler line for each
	pitch      int // characters from one cell to the next
}

func gridShapeOf(b *solver.Board) gridShape {
	g := gridShape{b.Rows(), b.Cols(), len(rowName(b.Rows() - 1)), len(solver.ColumnName(b.Cols() - 1)), 2}
	if g.width() > phoneLine {
		g.pitch = 1
	}
	return g
}

func rowName(row int) string { return strconv.Itoa(row + 1) }

// column gives the place of a column's character in a line.
func (g gridShape) column(col int) int { return g.digits + 1 + col*g.pitch }

func (g gridShape) width() int { return g.column(g.cols-1) + 1 }

func (g gridShape) size() int { return (g.letters+g.rows)*(g.width()+1) - 1 }

func (g gridShape) text(cells []byte) string {
	var out strings.Builder
	out.Grow(g.size() + 1)
	_ = g.write(&out, cells) // a Builder never fails
	return strings.TrimSuffix(out.String(), "\n")
}

// write ends every line with a newline.
func (g gridShape) write(out io.Writer, cells []byte) error {
	line := bytes.Repeat([]byte{' '}, g.width()+1)
	line[g.width()] = '\n'
	for place := g.letters - 1; place >= 0; place-- {
		for col := range g.cols {
			line[g.column(col)] = columnLetter(col, place)
		}
		if _, err := out.Write(line); err != nil {
			return err
		}
	}
	var digits [20]byte
	for row := range g.rows {
		number := strconv.AppendInt(digits[:0], int64(row+1), 10)
		copy(line[g.digits-len(number):], number)
		for col, c := range cells[row*g.cols : (row+1)*g.cols] {
			line[g.column(col)] = c
		}
		if _, err := out.Write(line); err != nil {
			return err
		}
	}
	return nil
}

// columnLetter gives one letter of solver.ColumnName(col), counted from its end,
// or a space. It allocates nothing, as a ruler may have millions of columns.
func columnLetter(col, place int) byte {
	n := col + 1
	for ; place > 0 && n > 0; place-- {
		n = (n - 1) / 26
	}
	if n == 0 {
		return ' '
	}
	return byte('a' + (n-1)%26)
}
