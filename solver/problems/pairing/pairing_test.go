package pairing

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/blossom"
	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/internal/problemtest"
)

func drawFor(random *rand.Rand, f *problem.Format, n, _, edges int) problem.Instance {
	g, _ := f.Input.Accept(&Instance{Vertices: n, Edges: problemtest.Pairs(random, n, n, edges)})
	return g
}

func mostPairs(edges []matching.Edge, taken uint) (most int64) {
	for i, e := range edges {
		if ends := uint(1)<<e.Left | 1<<e.Right; e.Left != e.Right && taken&ends == 0 {
			most = max(most, 1+mostPairs(edges[i+1:], taken|ends))
		}
	}
	return most
}

func TestFormatsAgreeWithBruteForce(t *testing.T) {
	problemtest.AgreeWithBruteForce(t, slices.Repeat(formats, 3), func(random *rand.Rand, f *problem.Format) (problem.Instance, int64) {
		n := 1 + random.IntN(12)
		g := drawFor(random, f, n, n, random.IntN(2*n+1)).(*Instance)
		return g, mostPairs(g.Edges, 0)
	})
}

func BenchmarkAtTheJudgesLimits(b *testing.B) {
	problemtest.BenchmarkAtTheJudgesLimits(b, formats, drawFor)
}

// graphOf takes the ends of each edge in turn, from 1.
func graphOf(n int, ends ...int) *Instance {
	g := &Instance{Vertices: n, First: 1}
	for e := range slices.Chunk(ends, 2) {
		g.Edges = append(g.Edges, pairs.Pair(e[0]-1, e[1]-1))
	}
	return g
}

func rulesOf(t *testing.T, g *Instance) rules { return graded.Must(g.Rules(t.Context())).(rules) }

func TestJSONHasTheBarrier(t *testing.T) {
	for want, g := range map[string]*Instance{
		`{"count":1,"pairs":[[1,2]],"barrier":[2]}`: graphOf(4, 1, 2, 2, 3, 2, 4),
		`{"count":0,"pairs":[],"barrier":[]}`:       graphOf(1, 1, 1),
	} {
		var got strings.Builder
		if err := graded.Must(g.Solve(t.Context())).WriteJSON(t.Context(), &got); err != nil || got.String() != want+"\n" {
			t.Errorf("%s, %v; want %s", &got, err, want)
		}
	}
}

func TestAnswersAsPeopleTypeThem(t *testing.T) {
	r := rulesOf(t, graphOf(4, 1, 2, 2, 3, 3, 4, 1, 3, 4, 4))
	for text, want := range map[string]string{
		"2-1, 3-4 1-2": "1-2 3-4", "2\n1 2\n4 3": "1-2 3-4", "2\n2 1 4 3": "1-2 3-4", "1\n0 3 2 0": "2-3", "2\n3 4 1 2": "3-4 1-2",
		"1-4": "No edge joins 1 and 4.", "4-4": "No edge joins 4 and 4.", "0-1": "No edge joins 0 and 1.", "7-9": "No edge joins 7 and 9.",
		"3-4 1": "1 is left over", "1-x": "`x` is not a number",
	} {
		a, err := r.Parse(text)
		got := strings.Join(problem.Names(r, a), " ")
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestBipartiteComponentsAreThoseOfOtherProblems(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		edges, names := problemtest.Pairs(random, 6, 7, 1+random.IntN(14)), random.Perm(16)
		want := problem.Components(graded.Must(matching.NewGraph(t.Context(), 6, 7, edges)).Components())
		g := &Instance{Vertices: 16}
		for _, e := range edges {
			g.Edges = append(g.Edges, pairs.Pair(names[e.Left], names[6+e.Right]))
		}
		if got := rulesOf(t, g).Components(); !maps.Equal(got, want) {
			t.Fatalf("%v has %v, want %v", edges, got, want)
		}
		g.Edges = append(g.Edges, pairs.Pair(names[13], names[14]), pairs.Pair(names[14], names[15]), pairs.Pair(names[15], names[13]))
		maps.Copy(want, rulesOf(t, graphOf(3, 1, 2, 2, 3, 3, 1)).Components())
		if got := rulesOf(t, g).Components(); !maps.Equal(got, want) {
			t.Fatalf("%v beside a triangle has %v, want %v", edges, got, want)
		}
	}
	triangle, hexagon := rulesOf(t, graphOf(3, 1, 2, 2, 3, 3, 1)), rulesOf(t, graphOf(6, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 1))
	if triangle.Components().HeldBy(hexagon.Components()) {
		t.Error("a triangle is taken for its doubled graph")
	}
}

func TestLevels(t *testing.T) {
	for seed := range int64(60) {
		level := problem.Easy + problem.Level(seed%3)
		g := graded.Must(random(level, problem.Size{}, seed)).(*Instance)
		contracts := slices.ContainsFunc(g.startingFrom(nil).Steps(), func(s blossom.Step) bool { return s.Bridge != nil })
		if best := judge.Best(g); (greedy(g) == best) != (level == problem.Easy) || level == problem.Hard && (!contracts || withoutContracting(g) == best) {
			t.Errorf("%s is not %v", g.ID(), level)
		}
	}
}

func TestStepsShowABlossomContracted(t *testing.T) {
	r := rulesOf(t, graphOf(6, 1, 2, 2, 3, 3, 4, 4, 5, 5, 3, 4, 6))
	attempt := graded.Must(r.Parse("2-3 4-5"))
	first := graded.Must(r.Explain(t.Context(), attempt, problem.StepsPage, 1))
	if line := strings.Split(first.Pseudocode.Listing.Error(), "\n")[first.Pseudocode.Line-1]; !strings.Contains(line, "contract") ||
		!strings.Contains(first.Text.Error(), "their base 3") || len(first.Scene.Beside.Vertices) != 4 {
		t.Errorf("at %q: %v", line, first.Text)
	}
	if last := graded.Must(r.Explain(t.Context(), attempt, problem.StepsPage, 99)).Text.Error(); !strings.Contains(last, "1-2-3-5-4-6") || !strings.Contains(last, "Done: 3 pairs") {
		t.Error(last)
	}
}
