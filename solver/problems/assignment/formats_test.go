package assignment

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/internal/problemtest"
)

func drawFor(random *rand.Rand, f *problem.Format, rows, _, _ int) problem.Instance {
	a, b := &Instance{Size: rows, Greatest: f == housesFormat}, f.Bounds()
	for range rows * rows {
		a.Costs = append(a.Costs, b.MinCost+random.Int64N(b.MaxCost-b.MinCost+1))
	}
	return a
}

func TestFormatsAgreeWithBruteForce(t *testing.T) {
	problemtest.AgreeWithBruteForce(t, formats, func(random *rand.Rand, f *problem.Format) (problem.Instance, int64) {
		rows, cols := problemtest.Sides(random, f, 6)
		in := drawFor(random, f, rows, cols, random.IntN(11)).(*Instance)
		return in, bestTotal(in, 0, 0)
	})
}

func BenchmarkAtTheJudgesLimits(b *testing.B) {
	problemtest.BenchmarkAtTheJudgesLimits(b, formats, drawFor)
}

func bestTotal(a *Instance, row int, used uint) int64 {
	var totals []int64
	for col := 0; col < a.Size; col++ {
		if used>>col&1 == 0 {
			totals = append(totals, a.Costs[row*a.Size+col]+bestTotal(a, row+1, used|1<<col))
		}
	}
	if totals == nil {
		return 0
	} else if a.Greatest {
		return slices.Max(totals)
	}
	return slices.Min(totals)
}

func TestPricesProveAnAssignment(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 3))
	for i := range 2000 {
		a, sign := &Instance{Size: random.IntN(9), Greatest: i%2 == 0}, int64(1-2*((i+1)%2))
		for spread := []int64{2, 20, matching.MaxCost}[i%3]; len(a.Costs) < a.Size*a.Size; {
			a.Costs = append(a.Costs, random.Int64N(2*spread)-spread)
		}
		best, err := a.Assign(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		var chosen, prices int64
		for row, column := range best.Columns {
			chosen, prices = chosen+a.Costs[row*a.Size+int(column)], prices+best.RowPrices[row]+best.ColumnPrices[row]
			for c, price := range best.ColumnPrices {
				if sign*(a.Costs[row*a.Size+c]-best.RowPrices[row]-price) < 0 {
					t.Fatalf("%+v: %+v has a cell beyond its prices", a, best)
				}
			}
		}
		if chosen != best.Total || prices != best.Total || len(slices.Compact(slices.Sorted(slices.Values(best.Columns)))) != a.Size {
			t.Fatalf("%+v: %+v", a, best)
		}
	}
}
