package pairs

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// GraphOf reduces a generated instance.
func GraphOf(in reduction.Reducible) *reduction.Graph {
	return graded.Must(in.Reduce(context.Background()))
}

// Greedy takes every edge that it can, in the order given.
func Greedy(g *reduction.Graph, edges []matching.Edge) (taken []matching.Edge) {
	lefts, rights := g.Size()
	leftTaken, rightTaken := make([]bool, lefts), make([]bool, rights)
	for _, e := range edges {
		if !leftTaken[e.Left] && !rightTaken[e.Right] {
			leftTaken[e.Left], rightTaken[e.Right] = true, true
			taken = append(taken, e)
		}
	}
	return taken
}

// Grade measures greedy's matching against a maximum one, whose size it gives too.
func Grade(g *reduction.Graph) (_ graded.Difficulty, maximum int) {
	edges := g.AsMet()
	greedy := Greedy(g, edges)
	maximum, longest := augment(g.Graph, greedy)
	return graded.Difficulty{Choices: len(edges), BeatsGreedy: maximum > len(greedy), Moves: longest, PlainProof: maximum == SmallerSide(edges)}, maximum
}

// Difficulty is Grade for an instance whose answer is the matching itself.
func Difficulty[I reduction.Reducible](in I) graded.Difficulty {
	d, _ := Grade(GraphOf(in))
	return d
}

// Effort measures an instance by its graph alone.
func Effort[I reduction.Reducible](in I) problem.Effort { return GraphOf(in).Effort() }

// augment follows shortest augmenting paths to a maximum, and gives its size and the longest of them.
func augment(g *matching.Graph, pairs []matching.Edge) (count, longest int) {
	pairs = slices.Clone(pairs)
	for {
		var moves int
		if pairs, moves = graded.Augment(g, pairs); moves == 0 {
			return len(pairs), longest
		}
		longest = max(longest, moves)
	}
}

// SmallerSide counts the vertices that have an edge, on the side with fewer of them.
func SmallerSide(edges []matching.Edge) int {
	lefts, rights := map[int32]bool{}, map[int32]bool{}
	for _, e := range edges {
		lefts[e.Left], rights[e.Right] = true, true
	}
	return min(len(lefts), len(rights))
}
