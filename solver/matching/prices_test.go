package matching

import (
	"math/rand/v2"
	"testing"
)

func TestPricesProveALargeAssignment(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for name, cost := range map[string]func(row, c int64) int64{
		"random":          func(_, _ int64) int64 { return rng.Int64N(1000) },
		"at the limits":   func(_, _ int64) int64 { return rng.Int64N(3)*MaxCost - MaxCost },
		"all tied":        func(row, c int64) int64 { return 3*row - 5*c },
		"product":         func(row, c int64) int64 { return row * c },
		"negated product": func(row, c int64) int64 { return -row*c + rng.Int64N(50) },
		"odd rows differ": func(row, c int64) int64 { return (1 - row%2*2) * row * c },
	} {
		for _, n := range []int{smallTable, smallTable + 1, 2*smallTable + 3} {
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
			if len(used) != n || prices != a.Total {
				t.Errorf("%s, %d: %d columns, and prices of %d for a total of %d", name, n, len(used), prices, a.Total)
			}
			for i, cost := range costs {
				if cost < a.RowPrices[i/n]+a.ColumnPrices[i%n] {
					t.Fatalf("%s, %d: cell %d is below its prices", name, n, i)
				}
			}
		}
	}
}
