package graded

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// enoughPaths ends a count. No level and no estimate tells more from that many.
const enoughPaths = 8

// EffortOf measures an instance whose Rules are Measurable.
func EffortOf[I problem.Instance](in I) problem.Effort {
	return Must(in.Rules(context.Background())).(problem.Measurable).Effort()
}

// ForcedThenGreedy matches each vertex that has one edge left, for as long as there is one, and then takes
// every edge that it can, in order. The graph may be any, with both ends of an edge among the same vertices.
func ForcedThenGreedy(vertices int, edges []matching.Edge) (taken []matching.Edge, allForced bool) {
	used, degree := make([]bool, vertices), make([]int, vertices)
	takeEach := func(wanted func(matching.Edge) bool) {
		for _, e := range edges {
			if !used[e.Left] && !used[e.Right] && wanted(e) {
				used[e.Left], used[e.Right], taken = true, true, append(taken, e)
			}
		}
	}
	for before := -1; before < len(taken); {
		before = len(taken)
		clear(degree)
		for _, e := range edges {
			if !used[e.Left] && !used[e.Right] {
				degree[e.Left]++
				degree[e.Right]++
			}
		}
		takeEach(func(e matching.Edge) bool { return degree[e.Left] == 1 || degree[e.Right] == 1 })
	}
	forced := len(taken)
	takeEach(func(matching.Edge) bool { return true })
	return taken, len(taken) == forced
}

// OfMatching measures a bipartite graph, whose edges are listed once each, as greedy meets them.
func OfMatching(lefts, rights int, edges []matching.Edge) problem.Effort {
	shifted := func(edges []matching.Edge, by int) []matching.Edge {
		edges = slices.Clone(edges)
		for i := range edges {
			edges[i].Right += int32(by)
		}
		return edges
	}
	pairs, forced := ForcedThenGreedy(lefts+rights, shifted(edges, lefts))
	e := problem.Effort{Choices: len(edges), Forced: forced}
	if forced {
		return e
	}
	g := Must(matching.NewGraph(context.Background(), lefts, rights, edges))
	for pairs = shifted(pairs, -lefts); e.Paths < enoughPaths; {
		var moves int
		if pairs, moves = Augment(g, pairs); moves == 0 {
			break
		}
		e = e.With(2*moves - 1)
	}
	return e
}

// Augment changes the pairs along a shortest augmenting path, and counts the edges that it adds.
func Augment(g *matching.Graph, pairs []matching.Edge) (_ []matching.Edge, moves int) {
	path := Must(Must(matching.FromPairs(g, pairs)).AugmentingPath(context.Background()))
	for i := range path.Len() {
		add := path.At(i).Add
		pairs = append(slices.DeleteFunc(pairs, func(e matching.Edge) bool { return e.Right == add.Right }), add)
	}
	return pairs, path.Len()
}

// Mending adds to an effort the changes that take greedy's answer to the best value.
func Mending(e problem.Effort, r interface {
	problem.Rules
	problem.Improver
}, a problem.Answer, best int64) problem.Effort {
	for value, _ := r.Check(a); value != best && e.Paths < enoughPaths; value, _ = r.Check(a) {
		change := Must(r.Improve(context.Background(), a))
		e, a = e.With(len(change.Add)+len(change.Drop)), change.Apply(a)
	}
	return e
}
