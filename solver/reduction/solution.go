package reduction

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Solution is a Graph with a maximum matching. A problem.Solution that embeds it
// has only its JSON left to write, if its answer is the matching itself.
type Solution struct {
	*Graph
	*matching.Matching
	of Reducible
}

// Solve reduces an instance and matches its graph.
func Solve(ctx context.Context, in Reducible) (Solution, error) {
	g, err := in.Reduce(ctx)
	if err != nil {
		return Solution{}, err
	}
	if problem.Textbook(ctx) && hasSteps(in) {
		empty, err := matching.FromPairs(g.Graph, nil)
		return Solution{g, empty.AfterSteps(), in}, err
	}
	m, err := matching.Maximum(ctx, g.Graph)
	return Solution{g, m, in}, err
}

// Value implements problem.Solution.
func (s Solution) Value() int64 { return int64(s.of.Answer(s.Count())) }

// Answer implements problem.Solution.
func (s Solution) Answer(context.Context) (problem.Answer, error) {
	return AnswerOf(slices.Collect(s.Pairs())), nil
}

// CoverJSON is König's cover, with the vertices called as in the input.
type CoverJSON[V any] struct {
	Left  []V `json:"left"`
	Right []V `json:"right"`
}

// CoverOf gives a solution's cover.
func CoverOf[V any](ctx context.Context, s Solution, left, right func(int32) V) (CoverJSON[V], error) {
	out := CoverJSON[V]{[]V{}, []V{}}
	cover, err := s.Cover(ctx)
	if err != nil {
		return out, err
	}
	lefts, rights := s.Size()
	for v := range int32(max(lefts, rights)) {
		if int(v) < lefts && cover.HasLeft(v) {
			out.Left = append(out.Left, left(v))
		}
		if int(v) < rights && cover.HasRight(v) {
			out.Right = append(out.Right, right(v))
		}
	}
	return out, nil
}

// PairsOf gives a solution's pairs, with the vertices called as in the input.
func PairsOf[V any](s Solution, left, right func(int32) V) [][2]V {
	pairs := make([][2]V, 0, s.Count())
	for e := range s.Pairs() {
		pairs = append(pairs, [2]V{left(e.Left), right(e.Right)})
	}
	return pairs
}

// CountFrom calls vertices by their numbers.
func CountFrom(first int) func(int32) int { return func(v int32) int { return first + int(v) } }
