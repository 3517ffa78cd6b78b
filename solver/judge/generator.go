package judge

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// Source is what a generator draws from: random numbers, and the bounds to keep within.
type Source struct {
	seeded.Stream
	problem.Bounds
}

// A Generator adds inputs to a test set.
type Generator[I problem.Instance] func(*TestSet[I])

// TestSet is a test set while it is being generated.
type TestSet[I problem.Instance] struct {
	Source
	Seed   int64
	Inputs [][]I // the cases of each

	output problem.Output
	tests  Tests[I]
}

// Add adds one input that holds these cases.
func (t *TestSet[I]) Add(cases ...I) { t.Inputs = append(t.Inputs, cases) }

// AddEach adds an input for each instance that the judge allows.
func (t *TestSet[I]) AddEach(instances ...I) {
	for _, in := range instances {
		if t.tests.Allowed(in, t.Bounds) {
			t.Add(in)
		}
	}
}

// AddTiny fills a few inputs with tiny cases, so that each meets what others left behind.
// It adds none if the judge takes one case at a time.
func (t *TestSet[I]) AddTiny() {
	const total, mostInputs = 200, 4
	each := min(t.Cases, total/2)
	for range min(total/each, mostInputs, t.Cases-1) {
		cases := make([]I, each)
		for i := range cases {
			cases[i] = t.tests.Tiny(t.Source)
		}
		t.Add(cases...)
	}
}

// Generators are the parts of the usual test set.
type Generators[I problem.Instance] struct {
	// Draw makes a random instance with sides of that length or a little less. It is called until the judge allows one.
	Draw func(s Source, side int, with Feature) I
	// Corners are the least and the thinnest instances. The judge need not allow them all.
	Corners func(Source) []I
	// Hard are the shapes that are hard at the judge's limits.
	Hard func(Source) []I
}

// Generate is a Generator. It adds a small test for each mistake, then tests that
// climb in size, the corners, an input of many cases, and last the hard shapes.
func (g Generators[I]) Generate(t *TestSet[I]) {
	t.Add(g.allowedDraw(t, 2, NoFeature))
	for _, m := range t.tests.Mistakes {
		t.Add(g.catching(t, m)...)
	}
	for _, side := range [...]int{5, 7, 10, 16, 30} {
		t.Add(g.allowedDraw(t, side, NoFeature))
	}
	t.AddEach(g.Corners(t.Source)...)
	if t.Cases > 1 {
		many := make([]I, min(t.Cases, 20))
		for i := range many {
			many[i] = g.allowedDraw(t, 3+t.Below(20), NoFeature)
		}
		t.Add(many...)
	}
	for _, in := range g.Hard(t.Source) {
		t.Add(in)
	}
}

func (g Generators[I]) allowedDraw(t *TestSet[I], side int, with Feature) I {
	for {
		if in := g.Draw(t.Source, side, with); t.tests.Allowed(in, t.Bounds) {
			return in
		}
	}
}

// catching draws until every wrong solver of the mistake is wrong, and allows larger draws as it goes.
func (g Generators[I]) catching(t *TestSet[I], m Mistake[I]) []I {
	for try := 0; ; try++ {
		side := 4 + min(try/100, 6)
		cases := []I{g.allowedDraw(t, side, m.Needs)}
		if m.Needs == SeveralCases {
			cases = append(cases, g.allowedDraw(t, side, NoFeature))
		}
		right := Solver(Best[I]).Claims(t.output, cases)
		if !slices.ContainsFunc(m.Solvers, func(wrong WrongSolver[I]) bool { return slices.Equal(wrong.Claims(t.output, cases), right) }) {
			return cases
		}
	}
}

// Sides draws two sizes of that length or a little less, within the bounds.
func (s Source) Sides(side int) (rows, cols int) {
	rows, cols = min(side-s.Below(min(side, 3)), s.Rows), min(side-s.Below(min(side, 3)), s.Cols)
	if s.Square {
		cols = rows
	}
	return rows, cols
}
