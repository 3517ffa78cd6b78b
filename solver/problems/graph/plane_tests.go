package graph

import (
	"iter"
	"slices"

	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// planeTests is what the test sets of a format of points are made from.
type planeTests struct {
	draw    func(random seeded.Stream, lefts, rights int) *Plane
	hard    func(judge.Source) []*Plane // at the judge's limits
	allowed func(*Plane) bool           // whatever its size
	tidy    func(*Plane) *Plane         // makes it allowed again after a cut
}

// The mistakes of graphs that need no list of edges.
var (
	noAugmentingInPlane = onGraph(noAugmenting)
	notClearedInPlane   = onGraph(notCleared)
)

// onGraph keeps only a mistake's first solver, since all programs try the pairs of points in one order.
func onGraph(m judge.Mistake[*Instance]) judge.Mistake[*Plane] {
	wrong := func(p *Plane, before []*Plane) int64 {
		earlier := make([]*Instance, len(before))
		for i, old := range before {
			earlier[i] = old.graph(old.joins)
		}
		return m.Solvers[0](p.graph(p.joins), earlier)
	}
	return judge.Mistake[*Plane]{Name: m.Name, Needs: m.Needs, Solvers: []judge.WrongSolver[*Plane]{wrong}}
}

func (t planeTests) with(mistakes ...judge.Mistake[*Plane]) judge.Tests[*Plane] {
	draw := func(s judge.Source, side int, _ judge.Feature) *Plane {
		rows, cols := s.Sides(side)
		return t.draw(s.Stream, rows, cols)
	}
	search := graded.Search[*Plane]{Sizes: pairs.GradedGraphs.Sizes, Grade: pairs.Difficulty[*Plane], Effort: pairs.Effort[*Plane],
		Draw: func(random seeded.Stream, _ problem.Level, size problem.Size) *Plane {
			return t.draw(random, size.Rows, size.Cols)
		}}
	return judge.Tests[*Plane]{
		Seeded: judge.Generators[*Plane]{Draw: draw, Corners: t.corners, Hard: t.hard}.Generate,
		Fixed:  t.fixed,
		Tiny:   t.tiny,
		Random: search.Within,
		Allowed: func(p *Plane, b problem.Bounds) bool {
			return pairs.List{Rows: len(p.left), Cols: len(p.right)}.Within(b) && t.allowed(p)
		},
		Size:       func(p *Plane) problem.Size { return problem.Size{Rows: len(p.left), Cols: len(p.right)} },
		Smaller:    t.smaller,
		Mistakes:   mistakes,
		Heuristics: judge.UsualHeuristics(judge.LargeOnly(func(p *Plane) bool { return max(len(p.left), len(p.right)) > judge.SmallSide })),
	}
}

func (t planeTests) tiny(s judge.Source) *Plane {
	l := pairs.Source{Source: s}.Tiny()
	return t.draw(s.Stream, l.Rows, l.Cols)
}

func (t planeTests) corners(s judge.Source) []*Plane {
	all := []*Plane{t.draw(s.Stream, 1, 1)}
	if !s.Square {
		all = append(all, t.draw(s.Stream, 1, s.Cols), t.draw(s.Stream, s.Rows, 1))
	}
	return all
}

// fixed has graphs on which a search must move other pairs, for bounds that are off by one and resets that are missing.
func (t planeTests) fixed(set *judge.TestSet[*Plane]) {
	for _, size := range (pairs.Source{Source: set.Source}).BothWaysUp([2]int{3, 4}, [2]int{4, 5}, [2]int{4, 6}, [2]int{5, 7}, [2]int{6, 9}, [2]int{8, 12}) {
		p := t.draw(set.Stream, size.Rows, size.Cols)
		for !pairs.Difficulty(p).BeatsGreedy {
			p = t.draw(set.Stream, size.Rows, size.Cols)
		}
		set.Add(p)
	}
	set.AddTiny()
}

// smaller takes out points: as many of each side, if the judge has that.
func (t planeTests) smaller(p *Plane, b problem.Bounds) iter.Seq[*Plane] {
	return func(yield func(*Plane) bool) {
		cuts := []iter.Seq[pairs.Cut]{pairs.Cuts(len(p.left), len(p.right))}
		if b.Square {
			cuts = slices.Insert(cuts, 0, pairs.SquareCuts(len(p.left)))
		}
		for _, kind := range cuts {
			for c := range kind {
				less := *p
				less.left, less.right = judge.Without(p.left, c.Rows), judge.Without(p.right, c.Cols)
				if !yield(t.tidy(&less)) {
					return
				}
			}
		}
	}
}
