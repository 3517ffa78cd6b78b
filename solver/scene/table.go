package scene

import (
	"bufio"
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/grid"
)

// Table is numbers in numbered rows and lettered columns. Its cells take an edge's marks.
type Table struct {
	Rows, Cols              int
	Numbers                 []int64 // in reading order
	Marks                   map[grid.Pos]Mark
	RowPrices, ColumnPrices []int64 // to the right and below, if set
	RingedRows, RingedCols  []int
	RowNames, ColNames      []string // short ASCII, in place of the numbers and the letters
}

// RowName gives what a row is called.
func (t *Table) RowName(row int) string {
	if t.RowNames != nil {
		return t.RowNames[row]
	}
	return strconv.Itoa(row + 1)
}

// ColName gives what a column is called.
func (t *Table) ColName(col int) string {
	if t.ColNames != nil {
		return t.ColNames[col]
	}
	return grid.ColumnName(col)
}

// longest is the length of the longest name, or the least if that is more.
func longest(names []string, least int) int {
	for _, name := range names {
		least = max(least, len(name))
	}
	return least
}

// Text gives the table in aligned columns.
func (t *Table) Text() Text { return Text{t.textSize, t.write} }

func decimal(n int64) string { return strconv.FormatInt(n, 10) }

func (t *Table) textSize() int {
	widest := longest(t.ColNames, len(grid.ColumnName(t.Cols)))
	for _, numbers := range [...][]int64{t.Numbers, t.RowPrices, t.ColumnPrices} {
		if len(numbers) > 0 {
			widest = max(widest, len(decimal(slices.Min(numbers))), len(decimal(slices.Max(numbers))))
		}
	}
	marks := 1
	for _, m := range t.Marks {
		marks = max(marks, len(m.Around(""))+1)
	}
	return (t.Rows + 3) * (longest(t.RowNames, len(strconv.Itoa(t.Rows))) + min(1, len(t.RingedRows)) + (t.Cols+1)*(1+widest+marks) + 1)
}

// entry ends in a bracket or a space, so that the digits line up.
func (t *Table) entry(row, col int) string {
	m := t.Marks[grid.Pos{Row: row, Col: col}]
	text := m.Around(decimal(t.Numbers[row*t.Cols+col]))
	if !m.Has(Paired) {
		text += " "
	}
	return text
}

func ringIf(ringed []int, line int) string {
	if slices.Contains(ringed, line) {
		return Ringed.Suffix()
	}
	return " "
}

func (t *Table) write(out *bufio.Writer, _ Say) {
	heading := func(col int) string { return t.ColName(col) + ringIf(t.RingedCols, col) }
	rowName := func(row int) string {
		if len(t.RingedRows) == 0 {
			return t.RowName(row)
		}
		return t.RowName(row) + ringIf(t.RingedRows, row)
	}
	price := func(col int) string {
		if col >= len(t.ColumnPrices) {
			return ""
		}
		return decimal(t.ColumnPrices[col]) + " "
	}
	margin, widths := longest(t.RowNames, len(rowName(t.Rows-1))), make([]int, t.Cols)
	for col := range widths {
		widths[col] = max(len(heading(col)), len(price(col)))
		for row := range t.Rows {
			widths[col] = max(widths[col], len(t.entry(row, col)))
		}
	}
	top := aligned(margin, "", widths, heading)
	writeLine(out, top)
	for row := range t.Rows {
		line := aligned(margin, rowName(row), widths, func(col int) string { return t.entry(row, col) })
		if row < len(t.RowPrices) {
			line += "| " + decimal(t.RowPrices[row])
		}
		writeLine(out, line)
	}
	if len(t.ColumnPrices) > 0 {
		writeLine(out, spaces(margin+1)+strings.Repeat("-", len(top)-margin-1))
		writeLine(out, aligned(margin, "", widths, price))
	}
}
