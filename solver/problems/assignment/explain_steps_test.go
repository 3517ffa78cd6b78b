package assignment

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

func TestStepsMarkJustTheTightCellsAndEndOnWhatSolveShows(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for trial := range 200 {
		a := &Instance{Size: 1 + rng.IntN(6), Greatest: trial%2 == 1}
		for range a.Size * a.Size {
			a.Costs = append(a.Costs, rng.Int64N(9)-2) // few values, so that many assignments tie
		}
		r := rules{a}
		last := r.steps(math.MaxInt)
		for step := 1; step <= last.Step; step++ {
			table := r.steps(step).Scene.Panels[0].(*scene.Table)
			for i, cost := range a.Costs {
				at := grid.Pos{Row: i / a.Size, Col: i % a.Size}
				slack := a.signed([]int64{cost - table.RowPrices[at.Row] - table.ColumnPrices[at.Col]})[0]
				if slack < 0 || (slack == 0) != (table.Marks[at] != 0) {
					t.Fatalf("%+v, step %d: %v has a slack of %d and the marks %b", a, step, at, slack, table.Marks[at])
				}
			}
		}
		solved, err := r.Complete(t.Context(), nil)
		best, _ := a.Assign(t.Context())
		if err != nil || r.total(solved) != best.Total {
			t.Fatalf("%+v: Solve shows %v, %v", a, solved, err)
		}
		marks := last.Scene.Panels[0].(*scene.Table).Marks
		maps.DeleteFunc(marks, func(_ grid.Pos, m scene.Mark) bool { return m.Has(scene.Dropped) || !m.Has(scene.Paired|scene.Added) })
		if len(marks) != a.Size || slices.ContainsFunc(solved, func(c problem.Choice) bool { return marks[grid.Pos{Row: int(c.A), Col: int(c.B)}] == 0 }) {
			t.Fatalf("%+v: Solve shows %v, but Steps ends on %v", a, solved, marks)
		}
	}
}
