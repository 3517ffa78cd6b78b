package pairs

// The classic mistakes that more than one problem invites.

import (
	"cmp"
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// Matched gives the size of a maximum matching in an instance's graph.
func Matched(in reduction.Reducible) int {
	return graded.Must(reduction.Solve(context.Background(), in)).Count()
}

// WrongSolver gives a solver that misreads the input, and is right about what it has read.
func WrongSolver[I Instance[I]](misread func(List) List) func(I) int64 {
	return func(in I) int64 { return judge.Best(in.WithList(misread(in.List()))) }
}

// NoAugmenting is greedy, in each order in which programs meet the listed edges.
func NoAugmenting[I Instance[I]]() judge.Mistake[I] {
	return NoAugmentingOn(func(in I, _ *reduction.Graph) []matching.Edge { return slices.Clone(in.List().Pairs) })
}

// NoAugmentingOn is NoAugmenting for programs that make their own edges, in the order that edges gives.
func NoAugmentingOn[I Instance[I]](edges func(I, *reduction.Graph) []matching.Edge) judge.Mistake[I] {
	greedyBy := func(order func([]matching.Edge)) func(I) int64 {
		return func(in I) int64 {
			g := GraphOf(in)
			met := edges(in, g)
			order(met)
			return int64(in.Answer(len(Greedy(g, met))))
		}
	}
	return judge.NewMistake("first_pairs", greedyBy(asListed), greedyBy(byLeft), greedyBy(byLeftBackwards), greedyBy(byBothEnds))
}

func asListed([]matching.Edge)         {}
func byBothEnds(edges []matching.Edge) { slices.SortFunc(edges, compare) }

func byLeft(edges []matching.Edge) {
	slices.SortStableFunc(edges, func(a, b matching.Edge) int { return cmp.Compare(a.Left, b.Left) })
}

// byLeftBackwards is the order of linked lists.
func byLeftBackwards(edges []matching.Edge) {
	slices.Reverse(edges)
	byLeft(edges)
}

// NoAugmentingOnField is greedy in reading order.
func NoAugmentingOnField[I Instance[I]]() judge.Mistake[I] {
	return judge.NewMistake("first_pairs", GreedyOnField[I])
}

// GreedyOnField gives the value that greedy's pairs come to.
func GreedyOnField[I Instance[I]](in I) int64 {
	g := GraphOf(in)
	return int64(in.Answer(len(Greedy(g, g.AsMet()))))
}

// LastVertexLeftOut loops from 0 where the judge numbers from 1.
func LastVertexLeftOut[I Instance[I]]() judge.Mistake[I] {
	return judge.NewMistake("from_one", WrongSolver[I](func(l List) List {
		return l.Keeping(func(e matching.Edge) bool { return int(e.Left) < l.Rows-1 })
	}))
}

// BothWays adds each pair in both directions.
func BothWays[I Instance[I]]() judge.Mistake[I] {
	return judge.NewMistake("both_ways", WrongSolver[I](func(l List) List { return l.With(l.Pairs, l.Transposed().Pairs) }))
}

// RepeatedEdges loses the edges that are listed twice.
func RepeatedEdges[I Instance[I]]() judge.Mistake[I] {
	return judge.NewMistake("repeated_edges", WrongSolver[I](WithoutRepeated)).Needing(judge.Repeats)
}

// WithoutRepeated counts each pair in a table, and later looks there for a 1.
func WithoutRepeated(l List) List {
	times := map[matching.Edge]int{}
	for _, e := range l.Pairs {
		times[e]++
	}
	return l.Keeping(func(e matching.Edge) bool { return times[e] == 1 })
}

// SwappedHoles reads each blocked cell the wrong way round, and still takes the number of free cells from the header.
func SwappedHoles[I Instance[I]](in I) int64 {
	l := in.List()
	return int64(in.Answer(Matched(in.WithList(l.With(l.Transposed().Pairs)))))
}

// MatchingPrinted stops at the size of the matching, where that is not the answer.
func MatchingPrinted[I Instance[I]]() judge.Mistake[I] {
	return judge.NewMistake("matching_printed", func(in I) int64 { return int64(Matched(in)) })
}

// LoneVerticesLeftOut counts only the vertices or cells that have an edge.
func LoneVerticesLeftOut[I Instance[I]]() judge.Mistake[I] {
	return judge.NewMistake("lone_vertices", func(in I) int64 {
		g, touched := GraphOf(in), map[int32]bool{}
		for _, e := range g.AsMet() {
			if g.LeftCells != nil {
				e = matching.Edge{Left: g.LeftCells[e.Left], Right: g.RightCells[e.Right]}
			}
			touched[e.Left], touched[e.Right] = true, true
		}
		return int64(len(touched) - Matched(in))
	})
}

// NotCleared keeps the edges of earlier cases.
func NotCleared[I Instance[I]]() judge.Mistake[I] {
	keepsOldEdges := func(in I, before []I) int64 {
		l := in.List()
		for _, old := range before {
			l = l.With(l.Pairs, old.List().Pairs)
		}
		return judge.Best(in.WithList(l))
	}
	return judge.Mistake[I]{Name: "not_cleared", Needs: judge.SeveralCases, Solvers: []judge.WrongSolver[I]{keepsOldEdges}}
}
