package knights

import (
	"math/rand/v2"
	"testing"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/internal/problemtest"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

func drawFor(random *rand.Rand, f *problem.Format, rows, cols, pairs int) problem.Instance {
	return &Instance{Field: reduction.NewField(rows, cols, problemtest.Pairs(random, rows, cols, pairs)), Giraffes: f == giraffesFormat}
}

func TestFormatsAgreeWithBruteForce(t *testing.T) {
	problemtest.AgreeWithBruteForce(t, formats, func(random *rand.Rand, f *problem.Format) (problem.Instance, int64) {
		rows, cols := problemtest.Sides(random, f, 4)
		in := drawFor(random, f, rows, cols, random.IntN(11)).(*Instance)
		far := map[bool]int{true: 3, false: 2}[in.Giraffes]
		best := problemtest.MostAtPeace(problemtest.CellSets(in.Field, 1, far))
		if _, proved := problemtest.WantProvedByCover(t, in.Field, in, [2]int{1, far}); proved != best {
			t.Errorf("%+v: the proof shows %d, want %d", in, proved, best)
		}
		return in, int64(best)
	})
}

func BenchmarkAtTheJudgesLimits(b *testing.B) {
	problemtest.BenchmarkAtTheJudgesLimits(b, formats, drawFor)
}
