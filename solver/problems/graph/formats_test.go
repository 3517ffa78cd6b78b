package graph

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/internal/problemtest"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// listedFormats are those whose input lists the edges.
var listedFormats = slices.DeleteFunc(slices.Clone(formats), func(f *problem.Format) bool { return f == gopherFormat || f == pointsFormat })

func drawFor(random *rand.Rand, f *problem.Format, rows, cols, pairs int) problem.Instance {
	switch f {
	case gopherFormat:
		return drawGophers(seeded.New(random.Int64()), rows, cols)
	case pointsFormat:
		return drawPoints(seeded.New(random.Int64()), rows, cols)
	}
	return &Instance{Left: Side{Size: rows, First: 1}, Right: Side{Size: cols, First: 1}, Edges: problemtest.Pairs(random, rows, cols, pairs)}
}

func TestFormatsAgreeWithBruteForce(t *testing.T) {
	problemtest.AgreeWithBruteForce(t, slices.Concat(listedFormats, []*problem.Format{coursesFormat}), func(random *rand.Rand, f *problem.Format) (problem.Instance, int64) {
		rows, cols := problemtest.Sides(random, f, 6)
		in := drawFor(random, f, rows, cols, random.IntN(11)).(*Instance)
		return in, int64(problemtest.MostApart(problemtest.EdgeSets(in.Edges), 0))
	})
}

func BenchmarkAtTheJudgesLimits(b *testing.B) {
	problemtest.BenchmarkAtTheJudgesLimits(b, formats, drawFor)
}
