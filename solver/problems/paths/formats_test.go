package paths

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/internal/problemtest"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

func drawFor(random *rand.Rand, f *problem.Format, rows, _, pairs int) problem.Instance {
	p, order := &Instance{Vertices: rows, Overlap: f == treasureFormat}, random.Perm(rows)
	for _, e := range problemtest.Pairs(random, rows, rows, pairs) {
		if e.Left != e.Right {
			p.Arcs = append(p.Arcs, matching.Edge{Left: int32(order[min(e.Left, e.Right)]), Right: int32(order[max(e.Left, e.Right)])})
		}
	}
	return p
}

func TestFormatsAgreeWithBruteForce(t *testing.T) {
	problemtest.AgreeWithBruteForce(t, formats, func(random *rand.Rand, f *problem.Format) (problem.Instance, int64) {
		rows, cols := problemtest.Sides(random, f, 7)
		in := drawFor(random, f, rows, cols, random.IntN(11)).(*Instance)
		var sets []uint
		for v := range int32(in.Vertices) {
			sets = append(sets, allPaths(in, v, 0)...)
		}
		best := problemtest.FewestCovering(sets, 1<<in.Vertices-1, in.Overlap, map[uint]int{})
		wantPaths(t, in, best)
		return in, int64(best)
	})
}

func BenchmarkAtTheJudgesLimits(b *testing.B) {
	problemtest.BenchmarkAtTheJudgesLimits(b, formats, drawFor)
}

func allPaths(p *Instance, at int32, path uint) []uint {
	sets := []uint{path | 1<<at}
	for _, arc := range p.Arcs {
		if arc.Left == at {
			sets = append(sets, allPaths(p, arc.Right, sets[0])...)
		}
	}
	return sets
}

// wantPaths checks the paths themselves, which only one format lists.
func wantPaths(t *testing.T, p *Instance, count int) {
	s, err := reduction.Solve(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	paths, err := p.Paths(t.Context(), s.Matching)
	visits := make([]int, p.Vertices)
	for _, path := range paths {
		for j, v := range path {
			if visits[v]++; j > 0 && !slices.Contains(p.Arcs, matching.Edge{Left: path[j-1], Right: v}) {
				t.Fatalf("%+v: %v is no path", p, path)
			}
		}
	}
	if err != nil || len(paths) != count || slices.Min(visits) == 0 || !p.Overlap && slices.Max(visits) > 1 {
		t.Fatalf("%+v: %v, %v; want %d paths", p, paths, err, count)
	}
}

func TestPathsRefuseCyclesAndHugeClosures(t *testing.T) {
	p := &Instance{Vertices: 5, Arcs: []matching.Edge{{Left: 0, Right: 1}, {Left: 1, Right: 2}, {Left: 2, Right: 1}, {Left: 2, Right: 3}, {Left: 3, Right: 4}}}
	if arc, err := p.Cycle(t.Context()); err != nil || arc != 1 && arc != 2 {
		t.Errorf("arc %d is on no cycle", arc)
	}
	p = &Instance{Vertices: 5, Arcs: slices.Delete(p.Arcs, 2, 3), Overlap: true, MaxEdges: 9}
	if _, err := p.Solve(t.Context()); err == nil || !strings.Contains(err.Error(), "reach each other") {
		t.Errorf("ten pairs with a limit of nine: %v", err)
	}
}
