package graph

import (
	"context"
	"fmt"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/scene"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// twoEach gives each left vertex two neighbours.
func twoEach(_ problem.Level, _ problem.Size, seed int64) (problem.Instance, error) {
	const side = 8
	g, random := &Instance{Left: Side{Size: side, First: 1}, Right: Side{Size: side, First: 1}}, seeded.New(seed)
	for left := range int32(side) {
		for _, right := range slices.Sorted(slices.Values(random.Order(side)[:2])) {
			g.Edges = append(g.Edges, matching.Edge{Left: left, Right: right})
		}
	}
	return g, nil
}

// phasesExample is a graph on which Hopcroft–Karp, after greedy, finds several paths in one phase and stops its layers early.
func phasesExample(ctx context.Context, seed int64) (*problem.Example, error) {
	e, err := reduction.NewExample(ctx, twoEach, problem.Easy, seed)
	if err != nil {
		return nil, err
	}
	greedy, err := matching.FromPairs(e.Graph.Graph, e.Greedy)
	if err != nil {
		return nil, err
	}
	phase, all := greedy.HopcroftKarp()[0], e.All()
	if len(phase.Paths) < 2 || len(phase.Layers) != 4 || len(phase.Layers[1]) > 4 {
		return nil, problem.ErrUnsuitable
	}
	page := reduction.Phases{Drawn: e.Views["greedy"].Scene.Panels[0].(*scene.Graph)}
	for i, view := range []string{"layers", "paths"} {
		shown, err := page.Explain(ctx, i+1)
		if err != nil {
			return nil, err
		}
		e.Views[view] = problem.Figure{Scene: shown.Scene}
	}
	name := func(onLeft bool, v int32) string {
		if onLeft {
			return fmt.Sprint("L", v+1)
		}
		return fmt.Sprint("R", v+1)
	}
	layers := [...]reduction.Vertices{{Left: phase.Layers[0]}, {Right: phase.Layers[1]}, {Left: phase.Layers[2]}, {Right: phase.Layers[3]}}
	for i, layer := range layers {
		e.Facts[[...]string{"roots", "first", "second", "third"}[i]] = problem.ListFact(layer.Names(name))
		e.AskVertices(fmt.Sprint("layer", i), name, layer, all, reduction.Marks{Pairs: e.Greedy})
	}
	e.AskVertices("deep", name, reduction.Vertices{Left: phase.Layers[2], Right: phase.Layers[3]}, all, reduction.Marks{Pairs: e.Greedy})
	added, dropped := reduction.Changes(slices.Concat(phase.Paths...))
	askEdges(e, "phase", slices.Concat(added, dropped), e.Greedy).Fault = func(picks []string) message.Message {
		return phaseFault(e, pickedEdges(e, picks), len(phase.Layers)-1)
	}
	return e.Example, nil
}

// phaseFault takes any shortest augmenting paths for the greedy matching, if they share no vertex and no more fit.
func phaseFault(e *reduction.Example, flipped []matching.Edge, shortest int) message.Message {
	pairs := problem.Flipped(e.Edges, e.Greedy, flipped)
	if two, _ := reduction.Sharing(reduction.AnswerOf(pairs)); two != nil {
		return message.New("graph.exercise_shared", edgeName(reduction.EdgeOf(two[0])), edgeName(reduction.EdgeOf(two[1])))
	}
	// Each pair that is gained takes a path of at least that length, so with no edge to spare there is nothing else.
	if len(flipped) != shortest*(len(pairs)-len(e.Greedy)) {
		return message.New("graph.exercise_not_shortest", shortest)
	}
	after, _ := matching.FromPairs(e.Graph.Graph, pairs) // they share no vertex
	if next := after.HopcroftKarp()[0]; len(next.Paths) > 0 && len(next.Layers)-1 == shortest {
		return message.New("graph.exercise_more_fit", shortest)
	}
	return message.Message{}
}
