package graph

import (
	"context"
	"fmt"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// examples are for the lessons.
var examples = map[string]problem.ExampleMaker{"hall": hallExample, "classes": classesExample, "many_classes": manyClassesExample, "trace": traceExample, "phases": phasesExample}

// hallExample is a graph in which some left vertices, but not all, have too few neighbours.
func hallExample(ctx context.Context, seed int64) (*problem.Example, error) {
	e, err := reduction.NewExample(ctx, random, problem.Medium, seed)
	if err != nil {
		return nil, err
	}
	set, neighbours, err := e.HallSet(ctx)
	if err != nil {
		return nil, err
	}
	if lefts, _ := e.Size(); len(neighbours) < 2 || len(set) == lefts {
		return nil, problem.ErrUnsuitable
	}
	e.Facts["group"], e.Facts["neighbours"], e.Facts["left_out"] = len(set), len(neighbours), len(set)-len(neighbours)
	e.Facts["group_names"], e.Facts["neighbour_names"] = problem.ListFact(vertexNames(set)), problem.ListFact(vertexNames(neighbours))
	e.Views["group"] = e.View(reduction.Marks{Ring: reduction.Vertices{Left: set}, RingMeans: message.New("graph.ring_group")})
	e.Views["hall"] = e.View(reduction.Marks{Ring: reduction.Vertices{Left: set, Right: neighbours}, RingMeans: message.New("reduction.ring_hall")})
	askHall(e, set, neighbours)
	return e.Example, nil
}

// classesExample is a graph with edges of all three classes, on which greedy leaves an augmenting path.
func classesExample(ctx context.Context, seed int64) (*problem.Example, error) {
	e, err := reduction.NewExample(ctx, random, problem.Easy, seed)
	if err != nil {
		return nil, err
	}
	class, err := e.Classes(ctx)
	if err != nil {
		return nil, err
	}
	greedy, err := matching.FromPairs(e.Graph.Graph, e.Greedy)
	if err != nil {
		return nil, err
	}
	path, err := greedy.AugmentingPath(ctx)
	if err != nil {
		return nil, err
	}
	var always, movable, never, usable []matching.Edge
	for _, edge := range e.Edges {
		switch matched := slices.Contains(e.Best, edge); {
		case class.Of(edge) == matching.Always:
			always = append(always, edge)
		case class.Of(edge) == matching.Never:
			never = append(never, edge)
		case matched:
			movable = append(movable, edge)
		default:
			usable = append(usable, edge)
		}
	}
	if len(always) == 0 || len(never) == 0 || len(movable) < 2 || len(usable) < 2 || path.Len() == 0 {
		return nil, problem.ErrUnsuitable
	}
	marks := reduction.Marks{Pairs: e.Greedy}
	for i := range path.Len() {
		move := path.At(i)
		if marks.Added = append(marks.Added, move.Add); move.Pushes != matching.None {
			marks.Dropped = append(marks.Dropped, matching.Edge{Left: move.Pushes, Right: move.Add.Right})
		}
	}
	e.Facts["path_length"] = len(marks.Added) + len(marks.Dropped)
	e.Facts["added"], e.Facts["dropped"] = problem.ListFact(edgeNames(marks.Added)), problem.ListFact(edgeNames(marks.Dropped))
	e.Views["path"], e.Views["classes"] = e.View(marks), e.View(reduction.Marks{Class: class.Of})
	e.Questions["always"], e.Questions["never"] = problem.Options(edgeNames(always)[0], edgeNames(movable)), problem.Options(edgeNames(never)[0], edgeNames(usable))
	return e.Example, nil
}

func vertexNames(vertices []int32) (names []int32) {
	for _, v := range vertices {
		names = append(names, v+1)
	}
	return names
}

func edgeNames(edges []matching.Edge) (names []string) {
	for _, e := range edges {
		names = append(names, edgeName(e))
	}
	return names
}

func edgeName(e matching.Edge) string { return fmt.Sprint(e.Left+1, "-", e.Right+1) }
