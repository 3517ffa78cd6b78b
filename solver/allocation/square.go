package allocation

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/seeded"
	"github.com/bombgrid/bombgrid/solver/table"
)

// longestSide keeps a square within some 70 MiB.
const longestSide = 3000

// square is a table as the Hungarian method takes it: a row for each person, and a column for each seat.
type square struct {
	side      int
	firstSeat []int // of each option, and then the number of seats
	// forbidden fills the other cells. It is more than a total can gain by leaving somebody out.
	forbidden int64
}

// asSquare tells whether the table has costs that fill at least half of a square.
func (a *Allocation) asSquare() (s square, fits bool) {
	s.firstSeat = []int{0}
	for option, seats := range a.Seats {
		s.firstSeat = append(s.firstSeat, s.firstSeat[option]+min(seats, len(a.People)))
	}
	if s.side = max(len(a.People), s.firstSeat[len(a.Seats)]); a.Kind != table.Costs || s.side > longestSide {
		return s, false
	}
	filled, largest := 0, int64(0)
	for _, p := range a.Pairs {
		filled, largest = filled+s.firstSeat[p.Option+1]-s.firstSeat[p.Option], max(largest, p.Cost, -p.Cost)
	}
	s.forbidden = 2*int64(s.side)*min(largest, matching.MaxCost) + 1
	return s, 2*filled >= s.side*s.side && s.forbidden <= matching.MaxCost
}

// fillSquare is for such a table, which may take a flow ten times as long.
func (a *Allocation) fillSquare(ctx context.Context, draw seeded.Stream, s square) error {
	rows, columns := draw.Order(s.side), draw.Order(s.side)
	seats := func(p table.Pair) []int32 { return columns[s.firstSeat[p.Option]:s.firstSeat[p.Option+1]] }
	costs := slices.Repeat([]int64{s.forbidden}, s.side*s.side)
	for _, p := range a.Pairs {
		for _, column := range seats(p) {
			costs[int(rows[p.Person])*s.side+int(column)] = a.costOf(p)
		}
	}
	best, err := matching.Assign(ctx, s.side, costs)
	if err != nil {
		return err
	}
	for _, p := range a.Pairs {
		if slices.Contains(seats(p), best.Columns[rows[p.Person]]) {
			a.give(p)
		}
	}
	a.Shortages = a.hallSets()
	return nil
}
