// Package assignment is the problem of the cheapest way to give each row a column.
package assignment

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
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
	if problem.Textbook(ctx) && a.hasSteps() {
		return a.inOwnTerms(matching.Hungarian(a.Size, a.signed(a.Costs), func(matching.Stage, *matching.HungarianState) {})), nil
	}
	best, err := matching.Assign(ctx, a.Size, a.signed(a.Costs))
	if err != nil {
		return nil, err
	}
	return a.inOwnTerms(best), nil
}

// shown is the one best assignment that all replies show: where Steps ends, if there are steps.
func (a *Instance) shown(ctx context.Context) (*matching.Assignment, error) {
	return a.Assign(problem.WithTextbook(ctx))
}

// inOwnTerms undoes signed for an answer.
func (a *Instance) inOwnTerms(best *matching.Assignment) *matching.Assignment {
	if a.Greatest {
		best.Total, best.RowPrices, best.ColumnPrices = -best.Total, a.signed(best.RowPrices), a.signed(best.ColumnPrices)
	}
	return best
}

// signed negates the numbers if the greatest total is wanted, since the solvers find the least.
func (a *Instance) signed(numbers []int64) []int64 {
	if !a.Greatest {
		return numbers
	}
	out := make([]int64, len(numbers))
	for i, n := range numbers {
		out[i] = -n
	}
	return out
}
