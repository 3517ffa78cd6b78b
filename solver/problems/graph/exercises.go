package graph

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// askEdges adds an exercise that asks for some edges. The picks show on top of a matching.
func askEdges(e *reduction.Example, name string, answer, pairs []matching.Edge) *problem.Exercise {
	x := problem.Exactly(edgeNames(answer), edgeNames(e.Edges))
	x.Draw = func(picks []string) scene.Scene {
		m := reduction.Marks{Pairs: pairs, Tried: pickedEdges(e, picks)}
		s := e.View(m).Scene
		s.Key = m.On(e.Graph).Used().Key(scene.Meanings{scene.Tried: message.New("exercise.key_picked_edges")})
		return s
	}
	e.Exercises[name] = x
	return x
}

func pickedEdges(e *reduction.Example, picks []string) []matching.Edge {
	return problem.Where(e.Edges, func(edge matching.Edge) bool { return slices.Contains(picks, edgeName(edge)) })
}

// askHall asks for the neighbours of a Hall set, and for a group that is as short of neighbours as any.
func askHall(e *reduction.Example, set, neighbours []int32) {
	all := e.All()
	e.Exercises["neighbours"] = problem.Exactly(vertexNames(neighbours), vertexNames(all.Right))
	people := reduction.Vertices{Left: all.Left}
	e.AskVertices("worst", reduction.ByNumber, reduction.Vertices{Left: set}, people, reduction.Marks{}).Fault = func(picks []string) message.Message {
		group := people.Picked(reduction.ByNumber, picks).Left
		switch jobs := e.NeighboursOf(group); {
		case len(jobs) >= len(group):
			return message.New("graph.exercise_enough", len(group), problem.ListFact(vertexNames(jobs)))
		case len(group)-len(jobs) < len(set)-len(neighbours):
			return message.New("graph.exercise_worse", len(group)-len(jobs), len(set)-len(neighbours))
		case len(group) > len(set):
			return message.New("graph.exercise_smaller", len(group), len(set))
		}
		return message.Message{}
	}
}

// traceExample is a graph on which one turn of Kuhn's algorithm sees several right vertices, but not all.
func traceExample(ctx context.Context, seed int64) (*problem.Example, error) {
	e, err := reduction.NewExample(ctx, random, problem.Medium, seed)
	if err != nil {
		return nil, err
	}
	none, err := matching.FromPairs(e.Graph.Graph, nil)
	if err != nil {
		return nil, err
	}
	var before []matching.Edge
	for step := range none.Steps() {
		after := slices.Collect(step.After.Pairs())
		if len(step.Tried) >= 3 && len(step.Moves) >= 2 {
			var seen []int32
			for _, edge := range step.Tried {
				seen = append(seen, edge.Right)
			}
			added, dropped := reduction.Changes(step.Moves)
			e.Facts["turn"], e.Facts["tried"] = step.Left+1, problem.ListFact(edgeNames(step.Tried))
			e.Views["turn"] = e.View(reduction.Marks{Pairs: before})
			e.Views["turn_after"] = e.View(reduction.Marks{Pairs: before, Tried: step.Tried, Added: added, Dropped: dropped})
			e.Exercises["seen"] = problem.Exactly(vertexNames(seen), vertexNames(e.All().Right))
			askEdges(e, "mates", after, before)
		}
		before = after
	}
	if e.Exercises["seen"] == nil {
		return nil, problem.ErrUnsuitable
	}
	e.Views["end"] = e.View(reduction.Marks{Pairs: before})
	askEdges(e, "end", before, nil)
	return e.Example, nil
}

// manyClassesExample is a graph with several edges of each class, both among the matched edges and among the others.
func manyClassesExample(ctx context.Context, seed int64) (*problem.Example, error) {
	e, err := reduction.NewExample(ctx, twoEach, problem.Easy, seed)
	if err != nil {
		return nil, err
	}
	class, err := e.Classes(ctx)
	if err != nil {
		return nil, err
	}
	always := problem.Where(e.Edges, func(edge matching.Edge) bool { return class.Of(edge) == matching.Always })
	never := problem.Where(e.Edges, func(edge matching.Edge) bool { return class.Of(edge) == matching.Never })
	if min(len(always), len(never), len(e.Best)-len(always)) < 2 {
		return nil, problem.ErrUnsuitable
	}
	e.Views["classes"] = e.View(reduction.Marks{Class: class.Of})
	askEdges(e, "always", always, e.Best)
	askEdges(e, "never", never, e.Best)
	return e.Example, nil
}
