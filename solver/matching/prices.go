package matching

// A start for Assign on a large table. Its searches are right from any prices of the
// columns, and short from good ones.

import (
	"context"
	"math"
	"slices"
)

// smallTable is the side up to which prices start from 0, which a reader can follow.
const smallTable = 100

// guessPrices gives each column a price. Its least cost will do if the columns have
// theirs in many different rows, as with random costs. If not, the rows compete for the
// same columns, and a table of every other row and column shows how that will end.
//
// What it costs: a pass or two over the costs, and at most one Assign of half the side.
func guessPrices(ctx context.Context, n int, costs []int64) ([]int64, error) {
	if n <= smallTable {
		return make([]int64, n), nil
	}
	prices, rows, err := mostAllowed(ctx, n, costs, make([]int64, n), 1)
	if slices.Sort(rows); err != nil || len(slices.Compact(rows)) > n*3/5 {
		return prices, err
	}
	half := n / 2
	sample := make([]int64, 0, half*half)
	for row := 0; row < half && ctx.Err() == nil; row++ {
		for c := range half {
			sample = append(sample, costs[2*row*n+2*c])
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	a, err := Assign(ctx, half, sample)
	if err != nil {
		return nil, err
	}
	prices, _, err = mostAllowed(ctx, n, costs, a.RowPrices, 2)
	return prices, err
}

// mostAllowed takes the prices of rows that are a step apart. It gives each
// column the highest price that no cell of theirs falls below, and the row that sets it.
func mostAllowed(ctx context.Context, n int, costs, rowPrices []int64, step int) (prices []int64, rows []int32, _ error) {
	prices, rows = slices.Repeat([]int64{math.MaxInt64}, n), make([]int32, n)
	for i, rowPrice := range rowPrices {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		for c, cost := range costs[i*step*n:][:n] {
			if cost-rowPrice < prices[c] {
				prices[c], rows[c] = cost-rowPrice, int32(i*step)
			}
		}
	}
	return prices, rows, nil
}

// bid seats most rows with no search, and gives the others (the row reduction of Jonker and Volgenant).
// A row takes its cheapest column, and lowers that column's price until it is no better
// than its second cheapest. The row that it pushes out bids later.
//
// Why it is correct: prices of columns only fall, so no cell falls below its two, and the
// chosen cell is exactly at them. What it costs: bidsPerRow passes over the costs at most.
func (a *Assignment) bid(ctx context.Context, costs []int64, rowOf, waiting []int32) ([]int32, error) {
	const bidsPerRow = 5 // the last few rows would outbid each other for long
	n := len(rowOf)
	for bids := 0; bids < bidsPerRow*n && len(waiting) > 0; bids++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		row := waiting[0]
		c, least, second := cheapestTwo(costs[int(row)*n:][:n], a.ColumnPrices, rowOf)
		if waiting = waiting[1:]; rowOf[c] != None {
			waiting = append(waiting, rowOf[c])
		}
		rowOf[c], a.Columns[row] = row, int32(c)
		a.RowPrices[row], a.ColumnPrices[c] = second, a.ColumnPrices[c]-(second-least)
	}
	return waiting, nil
}

// cheapestTwo gives the two least costs beyond the prices, and a column with the least: a free one if it can.
func cheapestTwo(line, prices []int64, rowOf []int32) (cheapest int, least, second int64) {
	least, second = math.MaxInt64, math.MaxInt64
	for c, price := range prices[:len(line)] {
		if cost := line[c] - price; cost <= second {
			if second = max(cost, least); cost < least || cost == least && rowOf[c] == None {
				cheapest, least = c, cost
			}
		}
	}
	return cheapest, least, second
}
