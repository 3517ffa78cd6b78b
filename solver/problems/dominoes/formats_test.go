package dominoes

import (
	"math/rand/v2"
	"testing"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/internal/problemtest"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

func drawFor(random *rand.Rand, f *problem.Format, rows, cols, pairs int) problem.Instance {
	return &Instance{Field: reduction.NewField(rows, cols, problemtest.Pairs(random, rows, cols, pairs)), Overlap: f == antennaFormat}
}

func TestFormatsAgreeWithBruteForce(t *testing.T) {
	problemtest.AgreeWithBruteForce(t, formats, func(random *rand.Rand, f *problem.Format) (problem.Instance, int64) {
		rows, cols := problemtest.Sides(random, f, 4)
		in := drawFor(random, f, rows, cols, random.IntN(11)).(*Instance)
		free, tiles := problemtest.CellSets(in.Field, 0, 1)
		covered, others := problemtest.WantProvedByCover(t, in.Field, in, [2]int{0, 1})
		best, proved := problemtest.MostApart(tiles, 0), covered
		if in.Overlap {
			best, proved = problemtest.FewestCovering(tiles, free, true, map[uint]int{}), others
		}
		if best != proved {
			t.Errorf("%+v: the proof shows %d, want %d", in, proved, best)
		}
		return in, int64(best)
	})
}

func BenchmarkAtTheJudgesLimits(b *testing.B) {
	problemtest.BenchmarkAtTheJudgesLimits(b, formats, drawFor)
}

func TestBlockedCellsAreWrittenAsListed(t *testing.T) {
	in := &Instance{Field: reduction.NewField(2, 3, []matching.Edge{{Left: 1, Right: 2}, {Left: 0, Right: 1}, {Left: 1, Right: 2}})}
	if got, want := chessboardFormat.Input.Write(in), "2 3 3\n3 2\n2 1\n3 2\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
