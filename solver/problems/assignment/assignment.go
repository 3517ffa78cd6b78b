// Package assignment is the problem of the cheapest way to give each row a column.
package assignment

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/matching"
)

// Instance asks for a column for each row, none twice, at the least total cost.
//
// Why nothing is better: no cell costs less than its row's and its column's prices
// together, and the chosen cells cost exactly that.
type Instance struct {
	Size  int
	Costs []int64 // Size × Size, in reading order
	// Greatest asks for the greatest total. No cell is then worth more than its two prices.
	Greatest bool
	FromZero bool // its input numbers rows and columns from 0
}

// Assign finds a best assignment, and the prices that prove it.
func (a *Instance) Assign(ctx context.Context) (*matching.Assignment, error) {
	if !a.Greatest {
		return matching.Assign(ctx, a.Size, a.Costs)
	}
	best, err := matching.Assign(ctx, a.Size, negated(a.Costs))
	if err != nil {
		return nil, err
	}
	best.Total, best.RowPrices, best.ColumnPrices = -best.Total, negated(best.RowPrices), negated(best.ColumnPrices)
	return best, nil
}

func negated(numbers []int64) []int64 {
	out := make([]int64, len(numbers))
	for i, n := range numbers {
		out[i] = -n
	}
	return out
}
