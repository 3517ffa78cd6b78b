// Package assign finds a cheapest assignment in a large table.
//
// As in the Hungarian method, each row in turn gets the cheapest augmenting path. Two things make that fast.
// A search reads only a short list of each row's cheapest cells, until the others could matter. And if the
// rows compete for the same columns, a table of every other row and column shows about what prices that ends in.
//
// Why it is correct: the searches are right from any prices of the columns.
//
// What it costs: n × n × n at worst, and a few passes over the costs if they are random.
//
// Read search.go first, then shortlist.go and queue.go.
package assign

import (
	"context"
	"math"
	"slices"

	"github.com/bombgrid/bombgrid/solver/internal/work"
)

const (
	none     = -1
	infinite = math.MaxInt64 / 4
	// smallTable is the side up to which no start is worth finding.
	smallTable = 50
)

// Result gives each row a column. No cell costs less than its two prices, and a chosen one costs just that.
type Result struct {
	Columns                 []int32
	RowPrices, ColumnPrices []int64
}

// Solve takes n × n costs in reading order, of up to 2^40 either way. The side is below 2^16.
func Solve(ctx context.Context, n int, costs []int64) (Result, error) {
	s := newSolver(work.NewWatch(ctx), costs, make([]int64, n))
	for guessed, row := n <= smallTable, int32(0); int(row) < n; {
		if err := s.augment(row); err != nil {
			return Result{}, err
		}
		if row++; guessed || !s.isSlow() {
			continue
		}
		prices, err := guessPrices(ctx, n, costs)
		if err != nil {
			return Result{}, err
		}
		s, guessed, row = newSolver(s.watch, costs, prices), true, 0
	}
	return s.Result, nil
}

// isSlow tells whether to start again from better prices: much has been read, and many rows are still to come.
func (s *solver) isSlow() bool { return s.steps/len(s.costs)*len(s.free) >= 3*s.n }

// guessPrices solves half the table, and gives each column the highest price that those rows allow.
func guessPrices(ctx context.Context, n int, costs []int64) ([]int64, error) {
	half := n / 2
	sample := make([]int64, 0, half*half)
	for row := range half {
		for c := range half {
			sample = append(sample, costs[2*row*n+2*c])
		}
	}
	solved, err := Solve(ctx, half, sample)
	if err != nil {
		return nil, err
	}
	prices := slices.Repeat([]int64{infinite}, n)
	for row, rowPrice := range solved.RowPrices {
		for c, cost := range costs[2*row*n:][:n] {
			prices[c] = min(prices[c], cost-rowPrice)
		}
	}
	return prices, ctx.Err()
}
