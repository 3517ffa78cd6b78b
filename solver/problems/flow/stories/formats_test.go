package stories

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/internal/problemtest"
)

func must[T any](value T, err error) T { return graded.Must(value, err) }

// drawFor draws what a judge would not give, too: loops, repeats and zeros.
func drawFor(random *rand.Rand, f *problem.Format, rows, cols, edges int) problem.Instance {
	numbers := func(count, most int) (list []int64) {
		for range count {
			list = append(list, int64(random.IntN(most+1)))
		}
		return list
	}
	switch f {
	case roundtableFormat:
		return &Dinner{numbers(rows, cols+1), numbers(cols, rows+1)}
	case gridsumFormat:
		return &Grid{rows, cols, numbers(rows*cols, rows*cols*10)}
	}
	return &Map{rows + 1, problemtest.Pairs(random, rows+1, rows+1, edges), f == policeFormat}
}

func drawSmall(random *rand.Rand, f *problem.Format) problem.Instance {
	if f.Bounds().Square {
		return drawFor(random, f, 1+random.IntN(6), 0, random.IntN(13))
	}
	return drawFor(random, f, 1+random.IntN(3), 1+random.IntN(4), 0)
}

func TestFormatsAgreeWithBruteForce(t *testing.T) {
	problemtest.AgreeWithBruteForce(t, slices.Repeat(Formats, 3), func(random *rand.Rand, f *problem.Format) (problem.Instance, int64) {
		in := drawSmall(random, f)
		best := bruteForce(in)
		if got := judge.Best(in); got != best {
			t.Fatalf("%+v: got %d, want %d", in, got, best)
		}
		return in, best
	})
}

func BenchmarkAtTheJudgesLimits(b *testing.B) {
	problemtest.BenchmarkAtTheJudgesLimits(b, Formats, drawFor)
}

func bruteForce(in problem.Instance) (best int64) {
	switch in := in.(type) {
	case *Map:
		if !in.TwoWay {
			return mostRoutes(in, 0, 0)
		}
		best = int64(len(in.Edges))
		for side := 1; side < 1<<(in.Vertices-1); side += 2 {
			crossing := slices.DeleteFunc(slices.Clone(in.Edges), func(e matching.Edge) bool { return side>>e.Left&1 == side>>e.Right&1 })
			best = min(best, int64(len(crossing)))
		}
	case *Dinner:
		return mostSeated(slices.Clone(in.Groups), slices.Clone(in.Tables), 0)
	case *Grid:
		for set := range 1 << len(in.Numbers) {
			var total int64
			for i, n := range in.Numbers {
				if set>>i&1 == 1 {
					total += n
				}
				if set>>i&1 == 1 && (set>>(i+in.Cols)&1 == 1 || (i+1)%in.Cols > 0 && set>>(i+1)&1 == 1) {
					total = math.MinInt32
				}
			}
			best = max(best, total)
		}
	}
	return best
}

// mostRoutes tries every way to walk on from a room, with the teleporters that are not used.
func mostRoutes(m *Map, at int32, used int) (most int64) {
	if int(at) == m.Vertices-1 {
		return 1 + mostRoutes(m, 0, used)
	}
	for i, e := range m.Edges {
		// Of equal teleporters, it takes the last that is free.
		if twin := slices.Index(m.Edges[i+1:], e); twin >= 0 && used>>(i+1+twin)&1 == 0 {
			continue
		}
		if e.Left == at && e.Right != at && e.Right != 0 && used>>i&1 == 0 {
			most = max(most, mostRoutes(m, e.Right, used|1<<i))
		}
	}
	return most
}

func mostSeated(standing, free []int64, cell int) int64 {
	if cell == len(standing)*len(free) {
		return 0
	}
	most, group, table := mostSeated(standing, free, cell+1), cell/len(free), cell%len(free)
	if standing[group] > 0 && free[table] > 0 {
		standing[group], free[table] = standing[group]-1, free[table]-1
		most = max(most, 1+mostSeated(standing, free, cell+1))
		standing[group], free[table] = standing[group]+1, free[table]+1
	}
	return most
}
