package matching

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"
)

func TestALargeAssignmentMatchesTheTextbookAndItsPrices(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for name, cost := range map[string]func(row, c int64) int64{
		"random":          func(_, _ int64) int64 { return rng.Int64N(1000) },
		"few zeros":       func(_, _ int64) int64 { return min(rng.Int64N(60), 1) },
		"at the limits":   func(_, _ int64) int64 { return rng.Int64N(3)*MaxCost - MaxCost },
		"huge product":    func(row, c int64) int64 { return row*c*(MaxCost/50_000) - MaxCost },
		"all tied":        func(row, c int64) int64 { return 3*row - 5*c },
		"product":         func(row, c int64) int64 { return row * c },
		"below a product": func(row, c int64) int64 { return rng.Int64N(row*c + 1) },
		"negated product": func(row, c int64) int64 { return -row*c + rng.Int64N(50) },
		"odd rows differ": func(row, c int64) int64 { return (1 - row%2*2) * row * c },
		"copied columns":  func(row, c int64) int64 { return (row*row + 1) * (c/20 + 1) % 101 },
		"free columns":    func(_, c int64) int64 { return c % 2 * rng.Int64N(1000) },
		"free rows":       func(row, _ int64) int64 { return row % 2 * rng.Int64N(1000) },
		"on a line":       func(row, c int64) int64 { return max(row*row%997-3*c, 3*c-row*row%997) },
	} {
		for _, n := range []int{smallTable, smallTable + 1, 128, 2*smallTable + 3, 300} {
			costs := make([]int64, n*n)
			for i := range costs {
				costs[i] = cost(int64(i/n), int64(i%n))
			}
			a, err := Assign(t.Context(), n, costs)
			if err != nil {
				t.Fatal(err)
			}
			used, prices := map[int32]bool{}, int64(0)
			for row, c := range a.Columns {
				used[c], prices = true, prices+a.RowPrices[row]+a.ColumnPrices[row]
			}
			if want := Hungarian(n, costs, func(Stage, *HungarianState) {}).Total; len(used) != n || prices != want || a.Total != want {
				t.Errorf("%s, %d: %d columns, prices of %d and a total of %d, not %d", name, n, len(used), prices, a.Total, want)
			}
			for i, cost := range costs {
				if cost < a.RowPrices[i/n]+a.ColumnPrices[i%n] {
					t.Fatalf("%s, %d: cell %d is below its prices", name, n, i)
				}
			}
		}
	}
}

func TestALargeAssignmentCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Assign(ctx, 300, make([]int64, 300*300)); !errors.Is(err, context.Canceled) {
		t.Errorf("it ended with %v", err)
	}
}
