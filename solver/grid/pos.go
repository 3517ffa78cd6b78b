// Package grid is what the problems on a board share: the names of cells, and near copies.
package grid

import "strconv"

// Pos is a cell's place, counted from 0 at the top left.
type Pos struct{ Row, Col int }

// String names the cell as people do: "c2" is the third column's second row.
func (p Pos) String() string { return ColumnName(p.Col) + strconv.Itoa(p.Row+1) }

// ColumnName gives the letters of a column counted from 0: a to z, then aa.
func ColumnName(col int) string {
	name := ""
	for n := col + 1; n > 0; n = (n - 1) / 26 {
		name = string(rune('a'+(n-1)%26)) + name
	}
	return name
}
