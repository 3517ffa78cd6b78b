package matching

import (
	"context"
	"math"
	"slices"
)

// MaxCost bounds a cost either way, so that no sum overflows.
const MaxCost = 1_000_000_000_000

// Assignment is a cheapest way to give each row a column of its own.
type Assignment struct {
	Columns []int32 // by row
	Total   int64
	// No cell costs less than its two prices together, and the prices add up to Total.
	RowPrices, ColumnPrices []int64
}

// Assign takes n × n costs in reading order. It is the Hungarian method: each row in
// turn gets the cheapest augmenting path, found by Dijkstra's search over what each
// cell costs beyond its prices.
//
// Why it is correct: the prices move so that no cell falls below them, and every
// chosen cell stays exactly at them. What it costs: n searches of n × n steps at most.
func Assign(ctx context.Context, n int, costs []int64) (*Assignment, error) {
	a := &Assignment{Columns: make([]int32, n), RowPrices: make([]int64, n), ColumnPrices: make([]int64, n)}
	rowOf, via := slices.Repeat([]int32{None}, n), make([]int32, n)
	distance, columns := make([]int64, n), make([]int32, n)
	for start := range int32(n) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for c := range columns {
			columns[c], distance[c] = int32(c), math.MaxInt64
		}
		// The columns from index open on are settled.
		open, row, reach := n, start, int64(0)
		for ; row != None; row = rowOf[columns[open]] {
			nearest, base, line := 0, reach-a.RowPrices[row], costs[int(row)*n:][:n]
			reach = math.MaxInt64
			for i, c := range columns[:open] {
				if d := base + line[c] - a.ColumnPrices[c]; d < distance[c] {
					distance[c], via[c] = d, row
				}
				if d := distance[c]; d < reach || d == reach && rowOf[c] == None {
					nearest, reach = i, d
				}
			}
			open--
			columns[nearest], columns[open] = columns[open], columns[nearest]
		}
		a.RowPrices[start] += reach
		for _, c := range columns[open+1:] {
			a.RowPrices[rowOf[c]] += reach - distance[c]
			a.ColumnPrices[c] -= reach - distance[c]
		}
		for c := columns[open]; row != start; {
			row = via[c]
			rowOf[c], a.Columns[row], c = row, c, a.Columns[row]
		}
	}
	for row, c := range a.Columns {
		a.Total += costs[row*n+int(c)]
	}
	return a, nil
}
