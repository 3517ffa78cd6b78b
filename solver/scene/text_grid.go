package scene

import (
	"bufio"
	"bytes"
	"slices"
	"strconv"

	"github.com/bombgrid/bombgrid/solver/grid"
)

// Symbols is a grid in text, with one character for each cell.
type Symbols struct {
	Rows, Cols int
	Cells      func() []byte // in reading order
	Marks      map[int]Mark  // by index in Cells; their Suffix follows the cell
}

// Text gives the grid with rulers, and a space between its cells if a phone has room.
func (s Symbols) Text() Text {
	r := ruled{Symbols: s, digits: len(strconv.Itoa(s.Rows)), letters: len(grid.ColumnName(s.Cols - 1)), cell: 1}
	for _, m := range s.Marks {
		r.cell = max(r.cell, 1+len(m.Suffix()))
	}
	if r.pitch = r.cell + 1; r.digits+s.Cols*r.pitch > phoneLine {
		r.pitch--
	}
	return Text{func() int { return (r.letters + r.Rows) * (r.width() + 1) }, r.write}
}

// ruled is the layout of Symbols.
type ruled struct {
	Symbols
	digits      int // of the last row's number
	letters     int // of the last column's name, one ruler line for each
	cell, pitch int // characters in the widest cell, and from one cell to the next
}

// column gives the place of a column's character in a line.
func (r ruled) column(col int) int { return r.digits + 1 + col*r.pitch }

func (r ruled) width() int { return r.column(r.Cols-1) + r.cell }

func (r ruled) write(out *bufio.Writer, _ Say) {
	line := bytes.Repeat([]byte{' '}, r.width())
	flush := func() {
		_, _ = out.Write(bytes.TrimRight(line, " "))
		_ = out.WriteByte('\n')
	}
	for place := r.letters - 1; place >= 0; place-- {
		for col := range r.Cols {
			line[r.column(col)] = columnLetter(col, place)
		}
		flush()
	}
	var digits [20]byte
	cells, first, pitch := r.Cells(), r.column(0), r.pitch
	for row := range r.Rows {
		number := strconv.AppendInt(digits[:0], int64(row+1), 10)
		copy(line[r.digits-len(number):], number)
		for col, c := range cells[row*r.Cols:][:r.Cols] {
			line[first+col*pitch] = c
		}
		for col := 0; r.cell > 1 && col < r.Cols; col++ {
			copy(line[r.column(col)+1:][:r.cell-1], r.Marks[row*r.Cols+col].Suffix()+spaces(r.cell))
		}
		flush()
	}
}

// columnLetter gives one letter of grid.ColumnName(col), counted from its end,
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

// Words is a grid in text with an ASCII word in each cell, in reading order.
func Words(rows, cols int, cells []string) Text {
	margin, width := len(strconv.Itoa(rows)), len(grid.ColumnName(cols-1))
	for _, word := range cells {
		width = max(width, len(word))
	}
	return Text{
		func() int { return (rows + 1) * (margin + cols*(width+1) + 1) },
		func(out *bufio.Writer, _ Say) {
			widths := slices.Repeat([]int{width}, cols)
			writeLine(out, aligned(margin, "", widths, grid.ColumnName))
			for row := range rows {
				writeLine(out, aligned(margin, strconv.Itoa(row+1), widths, func(col int) string { return cells[row*cols+col] }))
			}
		},
	}
}

// LinksText lists links under a grid, such as "! a1-c2", in lines that each start with a
// mark's symbol. They lie on a grid of that size, and have no more than most marks in all.
func LinksText(rows, cols, most int, links []Link) Text {
	item := len("[] -\n") + 2*len(grid.Pos{Row: rows - 1, Col: cols - 1}.String())
	return Text{
		func() int { return most * item },
		func(out *bufio.Writer, _ Say) {
			writeLinks(out, "[]", links, Paired)
			for _, s := range edgeSymbols {
				writeLinks(out, s.symbol, links, s.mark)
			}
		},
	}
}

func writeLinks(out *bufio.Writer, symbol string, links []Link, m Mark) {
	line := symbol
	for _, l := range links {
		if !l.Marks.Has(m) {
			continue
		}
		if l.To.Row < l.From.Row || l.To.Row == l.From.Row && l.To.Col < l.From.Col {
			l.From, l.To = l.To, l.From
		}
		item := " " + l.From.String() + "-" + l.To.String()
		if line != symbol && len(line)+len(item) > phoneLine {
			writeLine(out, line)
			line = symbol
		}
		line += item
	}
	if line != symbol {
		writeLine(out, line)
	}
}
