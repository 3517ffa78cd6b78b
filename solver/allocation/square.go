package allocation

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/seeded"
	"github.com/bombgrid/bombgrid/solver/table"
)

// forbiddenCost tells whether the table is nearly a full square of costs with one seat each, as the
// Hungarian method takes it. The cost that it gives is more than any total can gain by leaving somebody out.
func (a *Allocation) forbiddenCost() (cost int64, isSquare bool) {
	side, largest := max(len(a.People), len(a.Options)), int64(0)
	if a.Kind != table.Costs || side*side > 2*len(a.Pairs) || slices.ContainsFunc(a.Seats, func(n int) bool { return n != 1 }) {
		return 0, false
	}
	for _, p := range a.Pairs {
		largest = max(largest, p.Cost, -p.Cost)
	}
	cost = 2*int64(side)*largest + 1
	return cost, cost <= matching.MaxCost
}

// fillSquare is for such a table, which may take a flow ten times as long.
func (a *Allocation) fillSquare(ctx context.Context, draw seeded.Stream, forbidden int64) error {
	side := max(len(a.People), len(a.Options))
	rows, columns := draw.Order(side), draw.Order(side)
	costs := slices.Repeat([]int64{forbidden}, side*side)
	for _, p := range a.Pairs {
		costs[int(rows[p.Person])*side+int(columns[p.Option])] = a.costOf(p)
	}
	best, err := matching.Assign(ctx, side, costs)
	if err != nil {
		return err
	}
	for _, p := range a.Pairs {
		if best.Columns[rows[p.Person]] == columns[p.Option] {
			a.give(p)
		}
	}
	a.Shortages = a.hallSets()
	return nil
}
