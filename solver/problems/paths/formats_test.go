package paths

import (
	"bytes"
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/graded"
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

// wantPaths checks the paths themselves, which only one format lists, and their proof.
func wantPaths(t *testing.T, p *Instance, count int) {
	var text bytes.Buffer
	var got struct {
		Paths [][]int32
		Cover reduction.CoverJSON[int32]
	}
	if err := cmp.Or(graded.Must(p.Solve(t.Context())).WriteJSON(t.Context(), &text), json.Unmarshal(text.Bytes(), &got)); err != nil {
		t.Fatal(err)
	}
	s := graded.Must(reduction.Solve(t.Context(), p))
	missed := func(e matching.Edge) bool {
		return !slices.Contains(got.Cover.Left, e.Left+1) && !slices.Contains(got.Cover.Right, e.Right+1)
	}
	if len(got.Cover.Left)+len(got.Cover.Right) != p.Vertices-count || slices.ContainsFunc(s.Edges(), missed) {
		t.Fatalf("%+v: %+v is no proof", p, got.Cover)
	}
	for _, path := range got.Paths {
		for i := range path {
			path[i]--
		}
	}
	wantCovering(t, p, got.Paths, count)
}

func wantCovering(t *testing.T, p *Instance, paths [][]int32, count int) {
	visits := make([]int, p.Vertices)
	for _, path := range paths {
		for j, v := range path {
			if visits[v]++; j > 0 && !slices.Contains(p.Arcs, matching.Edge{Left: path[j-1], Right: v}) {
				t.Fatalf("%+v: %v is no path", p, path)
			}
		}
	}
	if len(paths) != count || slices.Min(visits) == 0 || !p.Overlap && slices.Max(visits) > 1 {
		t.Fatalf("%+v: %v; want %d paths", p, paths, count)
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

func TestTheTableAgreesWithTheSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		p := drawFor(random, treasureFormat, 150, 0, random.IntN(3000)).(*Instance)
		arcs := graded.Must(matching.NewGraph(t.Context(), p.Vertices, p.Vertices, p.Arcs))
		table, search := p.reachTable(arcs), newSearch(arcs)
		for v := range int32(p.Vertices) {
			if got, want := table[v].appendTo(nil), slices.Sorted(slices.Values(search.from(v, matching.None))); !slices.Equal(got, want) {
				t.Fatalf("%s: %d reaches %v, want %v", p.ID(), v, got, want)
			}
		}
		wantPaths(t, p, int(graded.Must(p.Solve(t.Context())).Value()))
	}
}

func BenchmarkDenseTreasure(b *testing.B) {
	p := drawFor(rand.New(rand.NewPCG(1, 2)), treasureFormat, 2000, 0, 1_000_000)
	for b.Loop() {
		graded.Must(p.Solve(b.Context()))
	}
}
