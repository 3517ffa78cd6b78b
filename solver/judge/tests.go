// Package judge makes test sets, judges what a program printed on them, shrinks an input on
// which it fails, and names the classic mistake behind its answers. It knows no problem: each
// format lists its own Tests, and a Suite puts them to work.
//
// What a seed gives never changes, since chat makes a test set again to judge the answers
// to one that was downloaded from an earlier release.
package judge

import (
	"iter"

	"github.com/bombgrid/bombgrid/solver/problem"
)

// Tests is what a format lists in problem.Format.Tests. I is its problem's type of instance.
type Tests[I problem.Instance] struct {
	// Seeded adds the tests that depend on the seed, smallest first.
	Seeded Generator[I]
	// Fixed adds those that end every test set. They are the same for every seed, so that it is never
	// left to luck to catch a bound that is off by one, or a reset that is missing. A new test goes last.
	Fixed Generator[I]
	// Tiny draws an instance of any shape that the judge allows, a few vertices large.
	Tiny func(Source) I
	// Random makes a graded instance. The zero Size leaves that to the level.
	Random func(b problem.Bounds, level problem.Level, size problem.Size, seed int64) (I, error)

	// Allowed tells whether a judge could give the instance.
	Allowed func(I, problem.Bounds) bool
	// Size gives the two numbers by which people know how large it is. A graph with no sides has only Rows.
	Size func(I) problem.Size
	// Smaller gives what is left after each of many cuts, the largest cut first.
	Smaller func(I, problem.Bounds) iter.Seq[I]
	// Rewrite says that a person's own file may be in any shape, and must be rewritten as the judge would give it.
	Rewrite bool

	// Mistakes are those that the format invites. Tests are drawn against them, so their order is part of what a seed gives.
	Mistakes []Mistake[I]
	// Heuristics are tried in order, if no mistake fits.
	Heuristics []Heuristic[I]
	// FewestToDiagnose is how many results it takes to tell the mistakes apart, if more than five.
	FewestToDiagnose int
}

// Allows implements problem.Tests.
func (t Tests[I]) Allows(in problem.Instance, b problem.Bounds) bool { return t.Allowed(in.(I), b) }

// general lets a Suite hold any problem's Tests. The functions that it gives take only instances of type I.
func (t Tests[I]) general() Tests[problem.Instance] {
	type anyInstance = problem.Instance
	generator := func(generate Generator[I]) Generator[anyInstance] {
		return func(set *TestSet[anyInstance]) {
			own := &TestSet[I]{Source: set.Source, Seed: set.Seed, output: set.output, tests: t}
			generate(own)
			for _, cases := range own.Inputs {
				set.Add(convert[anyInstance](cases)...)
			}
		}
	}
	g := Tests[anyInstance]{
		Seeded: generator(t.Seeded),
		Fixed:  generator(t.Fixed),
		Tiny:   func(s Source) anyInstance { return t.Tiny(s) },
		Random: func(b problem.Bounds, level problem.Level, size problem.Size, seed int64) (anyInstance, error) {
			return t.Random(b, level, size, seed)
		},
		Allowed: t.Allows,
		Size:    func(in anyInstance) problem.Size { return t.Size(in.(I)) },
		Smaller: func(in anyInstance, b problem.Bounds) iter.Seq[anyInstance] {
			return func(yield func(anyInstance) bool) {
				for less := range t.Smaller(in.(I), b) {
					if !yield(less) {
						return
					}
				}
			}
		},
		Rewrite:          t.Rewrite,
		FewestToDiagnose: t.FewestToDiagnose,
	}
	for _, m := range t.Mistakes {
		g.Mistakes = append(g.Mistakes, m.general())
	}
	for _, h := range t.Heuristics {
		g.Heuristics = append(g.Heuristics, h.general())
	}
	return g
}

func convert[To, From problem.Instance](instances []From) []To {
	converted := make([]To, len(instances))
	for i, in := range instances {
		converted[i] = problem.Instance(in).(To)
	}
	return converted
}
