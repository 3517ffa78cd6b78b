package assignment

import (
	"iter"
	"slices"

	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// tests gives the tests of a format with the same goal and numbering as like.
func tests(like Instance, mistakes ...judge.Mistake[*Instance]) judge.Tests[*Instance] {
	return judge.Tests[*Instance]{
		Seeded:     judge.Generators[*Instance]{Draw: like.draw, Corners: like.corners, Hard: like.hardTables}.Generate,
		Fixed:      like.fixedTables,
		Tiny:       like.tiny,
		Random:     search(like).Within,
		Allowed:    allowed,
		Size:       func(a *Instance) problem.Size { return problem.Size{Rows: a.Size, Cols: a.Size} },
		Smaller:    smaller,
		Mistakes:   mistakes,
		Heuristics: judge.UsualHeuristics(judge.LargeOnly(func(a *Instance) bool { return a.Size > judge.SmallSide })),
	}
}

func (a *Instance) draw(s judge.Source, side int, with judge.Feature) *Instance {
	n, _ := s.Sides(side)
	if with == judge.LargeNumbers {
		return a.filled(n, func(_, _ int) int { return int(s.MaxCost) - s.Below(100) })
	}
	return a.filled(n, func(_, _ int) int { return 1 + s.Below(5*side) })
}

func (a *Instance) corners(s judge.Source) []*Instance {
	return []*Instance{a.filled(1, func(_, _ int) int { return int(s.MinCost) }), a.filled(3, func(_, _ int) int { return 7 })}
}

func (a *Instance) hardTables(s judge.Source) []*Instance {
	n, least, spread := s.Rows, int(s.MinCost), int(s.MaxCost-s.MinCost)
	terms := make([]int, 2*n)
	for i := range terms {
		terms[i] = s.Below(spread/2 + 1)
	}
	return []*Instance{
		a.filled(n/4, func(_, _ int) int { return least + spread - s.Below(10) }),
		a.filled(n/4, func(_, _ int) int { return least + s.Below(10) }),
		a.filled(n, func(_, _ int) int { return least + s.Below(spread+1) }),
		// Every assignment ties.
		a.filled(n, func(row, col int) int { return least + terms[row] + terms[n+col] }),
		// All rows prefer the same column.
		a.filled(n, func(row, col int) int { return max(least, 0) + row*col/(1+n*n/spread) }),
	}
}

// fixedTables have a term for each column, so that the rows want the same ones and the prices must move.
func (a *Instance) fixedTables(t *judge.TestSet[*Instance]) {
	for _, n := range [...]int{3, 4, 5, 6, 8, 11, 15, 20} {
		terms := t.Order(n)
		t.Add(a.filled(n, func(_, col int) int { return 1 + 5*int(terms[col]) + t.Below(10*n) }))
	}
	t.AddTiny()
}

func (a *Instance) tiny(s judge.Source) *Instance {
	n := pairs.Source{Source: s}.Tiny().Rows // What a seed gives depends on the whole of this draw.
	least := max(int(s.MinCost), -s.Below(20))
	return a.filled(n, func(_, _ int) int { return least + s.Below(20) })
}

func allowed(a *Instance, b problem.Bounds) bool {
	return a.Size <= b.Rows && slices.Min(a.Costs) >= b.MinCost && slices.Max(a.Costs) <= b.MaxCost
}

// smaller takes out rows, each with its column.
func smaller(a *Instance, _ problem.Bounds) iter.Seq[*Instance] {
	return func(yield func(*Instance) bool) {
		for c := range pairs.SquareCuts(a.Size) {
			less := *a
			less.Size, less.Costs = a.Size-c.Rows.Length, pairs.CellsWithout(c, a.Costs, a.Size)
			if !yield(&less) {
				return
			}
		}
	}
}
