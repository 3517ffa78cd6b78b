package graph

import (
	"math/rand/v2"
	"testing"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/internal/problemtest"
)

func drawFor(random *rand.Rand, _ *problem.Format, rows, cols, pairs int) problem.Instance {
	return &Instance{Left: Side{Size: rows, First: 1}, Right: Side{Size: cols, First: 1}, Edges: problemtest.Pairs(random, rows, cols, pairs)}
}

func TestFormatsAgreeWithBruteForce(t *testing.T) {
	problemtest.AgreeWithBruteForce(t, formats, func(random *rand.Rand, f *problem.Format) (problem.Instance, int64) {
		rows, cols := problemtest.Sides(random, f, 6)
		in := drawFor(random, f, rows, cols, random.IntN(11)).(*Instance)
		return in, int64(problemtest.MostApart(problemtest.EdgeSets(in.Edges), 0))
	})
}

func BenchmarkAtTheJudgesLimits(b *testing.B) {
	problemtest.BenchmarkAtTheJudgesLimits(b, formats, drawFor)
}
