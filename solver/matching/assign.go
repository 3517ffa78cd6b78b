package matching

import (
	"context"
	"math"
	"slices"

	"github.com/bombgrid/bombgrid/solver/internal/assign"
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

// Assign takes n × n costs in reading order. It is [Hungarian], tuned: each row in
// turn gets the cheapest augmenting path, found by Dijkstra's search over what each
// cell costs beyond its prices. A large table goes to internal/assign, which does the same with fewer reads.
//
// Why it is correct: the prices move so that no cell falls below them, and every
// chosen cell stays exactly at them. What it costs: n searches of n × n steps at most.
func Assign(ctx context.Context, n int, costs []int64) (*Assignment, error) {
	a, err := &Assignment{}, error(nil)
	if n <= smallTable {
		err = a.search(ctx, n, costs)
	} else {
		var r assign.Result
		r, err = assign.Solve(ctx, n, costs)
		a.Columns, a.RowPrices, a.ColumnPrices = r.Columns, r.RowPrices, r.ColumnPrices
	}
	if err != nil {
		return nil, err
	}
	for row, c := range a.Columns {
		a.Total += costs[row*n+int(c)]
	}
	return a, nil
}

// smallTable is the side up to which each search reads whole rows, which a reader can follow.
const smallTable = 100

func (a *Assignment) search(ctx context.Context, n int, costs []int64) error {
	a.Columns, a.RowPrices, a.ColumnPrices = make([]int32, n), make([]int64, n), make([]int64, n)
	rowOf, columns, via := slices.Repeat([]int32{None}, n), make([]column, n), make([]int32, n)
	for start := range int32(n) {
		if err := ctx.Err(); err != nil {
			return err
		}
		for c := range columns {
			columns[c] = column{number: int32(c), price: a.ColumnPrices[c], distance: math.MaxInt64}
		}
		// The columns from index open on are settled.
		open, row, reach := n, start, int64(0)
		for ; row != None; row = rowOf[columns[open].number] {
			nearest := relax(columns[:open], costs[int(row)*n:][:n], reach-a.RowPrices[row], row, rowOf)
			open--
			columns[nearest], columns[open] = columns[open], columns[nearest]
			reach, via[columns[open].number] = columns[open].distance, columns[open].via
		}
		a.RowPrices[start] += reach
		for _, c := range columns[open+1:] {
			a.RowPrices[rowOf[c.number]] += reach - c.distance
			a.ColumnPrices[c.number] -= reach - c.distance
		}
		for c := columns[open].number; row != start; {
			row = via[c]
			rowOf[c], a.Columns[row], c = row, c, a.Columns[row]
		}
	}
	return nil
}

// column is what a search knows about one.
type column struct {
	distance, price int64
	number          int32
	via             int32 // the row from which that distance was found
}

// relax shortens the distances by way of a row, and gives the index of the nearest column: a free one if it can.
func relax(open []column, line []int64, base int64, row int32, rowOf []int32) (nearest int) {
	reach := int64(math.MaxInt64)
	for i := range open {
		c := &open[i]
		distance := c.distance
		if d := base + line[c.number] - c.price; d < distance {
			distance, c.distance, c.via = d, d, row
		}
		if distance <= reach && (distance < reach || rowOf[c.number] == None) {
			nearest, reach = i, distance
		}
	}
	return nearest
}
