package pairs

import (
	"iter"

	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// Instance is an instance that a List spells out. I is its own type.
type Instance[I any] interface {
	problem.Instance
	reduction.Reducible
	// List gives the instance as its input lists it.
	List() List
	// WithList asks the same question, in the same numbering, of another list.
	WithList(List) I
}

// Generators make the lists of a problem's test sets. See judge.Generators and judge.Tests for each one's job.
type Generators struct {
	Draw                 func(s Source, rows, cols int) List
	Tiny                 func(Source) List
	Corners, Hard, Fixed func(Source) []List
	// OnField says that the pairs are blocked cells. A judge that lists those promises a free one.
	OnField bool
}

// Tests gives the tests of a format that asks the same question as like.
func Tests[I Instance[I]](like I, g Generators, search graded.Search[I], mistakes []judge.Mistake[I]) judge.Tests[I] {
	each := func(generate func(Source) []List) func(judge.Source) []I {
		return func(s judge.Source) []I { return Instances(like, generate(Source{s})) }
	}
	draw := func(s judge.Source, side int, with judge.Feature) I {
		rows, cols := s.Sides(side)
		l := g.Draw(Source{s}, rows, cols)
		if with == judge.Repeats && len(l.Pairs) > 0 {
			l.Pairs = append(l.Pairs, l.Pairs[s.Below(len(l.Pairs))])
		}
		return like.WithList(l)
	}
	return judge.Tests[I]{
		Seeded: judge.Generators[I]{Draw: draw, Corners: each(g.Corners), Hard: each(g.Hard)}.Generate,
		Fixed: func(t *judge.TestSet[I]) {
			t.AddEach(each(g.Fixed)(t.Source)...)
			t.AddTiny()
		},
		Tiny: func(s judge.Source) I {
			for {
				if l := g.Tiny(Source{s}); g.allowed(l, s.Bounds) {
					return like.WithList(l)
				}
			}
		},
		Random:     search.Within,
		Allowed:    func(in I, b problem.Bounds) bool { return g.allowed(in.List(), b) },
		Size:       func(in I) problem.Size { return problem.Size{Rows: in.List().Rows, Cols: in.List().Cols} },
		Smaller:    smaller[I],
		Mistakes:   mistakes,
		Heuristics: heuristics[I](g.OnField),
	}
}

// Instances asks like's question of each list.
func Instances[I Instance[I]](like I, lists []List) []I {
	instances := make([]I, len(lists))
	for i, l := range lists {
		instances[i] = like.WithList(l)
	}
	return instances
}

func (g Generators) allowed(l List, b problem.Bounds) bool {
	return l.Within(b) && (!g.OnField || len(l.Pairs) < l.Rows*l.Cols)
}

func smaller[I Instance[I]](in I, b problem.Bounds) iter.Seq[I] {
	return func(yield func(I) bool) {
		for less := range in.List().smaller(b) {
			if !yield(in.WithList(less)) {
				return
			}
		}
	}
}
