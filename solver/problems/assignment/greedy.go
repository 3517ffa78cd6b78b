package assignment

import (
	"cmp"
	"slices"
)

// prefer orders two costs, the better one first.
func prefer(a *Instance, x, y int64) int {
	if a.Greatest {
		return cmp.Compare(y, x)
	}
	return cmp.Compare(x, y)
}

// greedyByRow gives each row in turn the best column that is left.
func greedyByRow(a *Instance) (columns []int32, total int64) {
	taken := make([]bool, a.Size)
	for row := range slices.Chunk(a.Costs, a.Size) {
		pick := -1
		for column, cost := range row {
			if !taken[column] && (pick == -1 || prefer(a, cost, row[pick]) < 0) {
				pick = column
			}
		}
		taken[pick], columns, total = true, append(columns, int32(pick)), total+row[pick]
	}
	return columns, total
}

// greedyByCell takes the best cell whose row and column are free, again and again.
func greedyByCell(a *Instance) (columns []int32, total int64) {
	columns = make([]int32, a.Size)
	cells := make([]int, len(a.Costs))
	for i := range cells {
		cells[i] = i
	}
	slices.SortFunc(cells, func(i, j int) int { return cmp.Or(prefer(a, a.Costs[i], a.Costs[j]), i-j) })
	rowTaken, columnTaken := make([]bool, a.Size), make([]bool, a.Size)
	for _, cell := range cells {
		if row, column := cell/a.Size, cell%a.Size; !rowTaken[row] && !columnTaken[column] {
			rowTaken[row], columnTaken[column], total = true, true, total+a.Costs[cell]
			columns[row] = int32(column)
		}
	}
	return columns, total
}
