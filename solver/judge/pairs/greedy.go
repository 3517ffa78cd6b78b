package pairs

import (
	"cmp"
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// GraphOf reduces a generated instance.
func GraphOf(in reduction.Reducible) *reduction.Graph {
	return graded.Must(in.Reduce(context.Background()))
}

// Edges lists a graph's edges as greedy meets them: by left vertex, or on a field in reading order.
func Edges(g *reduction.Graph) (edges []matching.Edge) {
	lefts, _ := g.Size()
	for left := range int32(lefts) {
		for _, right := range g.Neighbours(left) {
			edges = append(edges, matching.Edge{Left: left, Right: right})
		}
	}
	if g.LeftCells != nil {
		slices.SortFunc(edges, func(a, b matching.Edge) int {
			a1, a2, b1, b2 := g.LeftCells[a.Left], g.RightCells[a.Right], g.LeftCells[b.Left], g.RightCells[b.Right]
			return cmp.Or(cmp.Compare(min(a1, a2), min(b1, b2)), cmp.Compare(max(a1, a2), max(b1, b2)))
		})
	}
	return edges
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
	edges := Edges(g)
	greedy := Greedy(g, edges)
	maximum, longest := augment(g.Graph, greedy)
	return graded.Difficulty{Choices: len(edges), BeatsGreedy: maximum > len(greedy), Moves: longest, PlainProof: maximum == SmallerSide(edges)}, maximum
}

// Difficulty is Grade for an instance whose answer is the matching itself.
func Difficulty[I reduction.Reducible](in I) graded.Difficulty {
	d, _ := Grade(GraphOf(in))
	return d
}

// augment follows shortest augmenting paths to a maximum, and gives its size and the longest of them.
func augment(g *matching.Graph, pairs []matching.Edge) (count, longest int) {
	pairs = slices.Clone(pairs)
	for {
		path := graded.Must(graded.Must(matching.FromPairs(g, pairs)).AugmentingPath(context.Background()))
		if path.Len() == 0 {
			return len(pairs), longest
		}
		longest = max(longest, path.Len())
		for i := range path.Len() {
			add := path.At(i).Add
			pairs = append(slices.DeleteFunc(pairs, func(e matching.Edge) bool { return e.Right == add.Right }), add)
		}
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
