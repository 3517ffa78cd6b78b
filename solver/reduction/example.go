package reduction

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Example has the facts and views that a lesson can use of any instance that reduces to a
// matching. A problem's own examples add to them.
type Example struct {
	*problem.Example
	Solution
	// Edges are all the graph's. Best is a maximum matching, and Greedy takes each edge that it can.
	Edges, Best, Greedy []matching.Edge

	in Instance
}

// NewExample solves a random instance of the level. The generator must make Instances.
func NewExample(ctx context.Context, random problem.Generator, level problem.Level, seed int64) (*Example, error) {
	in, err := random(level, problem.Size{}, seed)
	if err != nil {
		return nil, err
	}
	e := &Example{in: in.(Instance)}
	if e.Solution, err = Solve(ctx, e.in); err != nil {
		return nil, err
	}
	cover, err := e.Cover(ctx)
	if err != nil {
		return nil, err
	}
	covered, _ := e.Split(cover)
	e.Best = slices.Collect(e.Pairs())
	lefts, rights := e.Size()
	for left := range int32(lefts) {
		for _, right := range e.Neighbours(left) {
			edge := matching.Edge{Left: left, Right: right}
			e.Edges = append(e.Edges, edge)
			if !slices.ContainsFunc(e.Greedy, func(taken matching.Edge) bool { return taken.Left == left || taken.Right == right }) {
				e.Greedy = append(e.Greedy, edge)
			}
		}
	}
	e.Example = &problem.Example{
		Instance: in,
		Facts: map[string]any{
			"lefts": lefts, "rights": rights, "vertices": lefts + rights, "pairs": len(e.Best),
			"greedy": len(e.Greedy), "greedy_answer": e.in.Answer(len(e.Greedy)),
		},
		Views: map[string]problem.Figure{
			"": e.View(Marks{}), "graph": e.View(Marks{WithGraph: true}), "cover": e.View(Marks{Cover: covered}),
			"best": e.View(Marks{Pairs: e.Best}), "greedy": e.View(Marks{Pairs: e.Greedy}),
		},
		Questions: map[string][]problem.Option{},
		Exercises: map[string]*problem.Exercise{},
	}
	return e, nil
}

// View shows the instance with those marks.
func (e *Example) View(m Marks) problem.Figure {
	return problem.Figure{Scene: e.in.Scene(e.Graph, m)}
}

// NameCover adds the fact "cover_names", for an instance on that field.
func (e *Example) NameCover(ctx context.Context, f Field) error {
	cover, _, err := f.Split(ctx, e.Solution)
	e.Facts["cover_names"] = problem.ListFact(cover)
	return err
}
