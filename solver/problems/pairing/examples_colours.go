package pairing

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/scene"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// breadthFirst gives a shortest way back to the root from each vertex that it reaches.
func (g *Instance) breadthFirst(root int32) map[int32][]int32 {
	neighbours := g.neighbours()
	reached, ways := []int32{root}, map[int32][]int32{root: {root}}
	for i := 0; i < len(reached); i++ {
		for _, to := range neighbours[reached[i]] {
			if ways[to] == nil {
				reached, ways[to] = append(reached, to), append([]int32{to}, ways[reached[i]]...)
			}
		}
	}
	return ways
}

func bipartiteExample(ctx context.Context, seed int64) (*problem.Example, error) {
	return colouredExample(ctx, seed, 0)
}

func oddExample(ctx context.Context, seed int64) (*problem.Example, error) {
	return colouredExample(ctx, seed, 1)
}

// eitherExample is bipartite half of the time.
func eitherExample(ctx context.Context, seed int64) (*problem.Example, error) {
	return colouredExample(ctx, seed, seeded.New(seed, 1).Below(2))
}

// colouredExample is a graph in which colouring from the first vertex leaves so many edges, one or none,
// with both ends alike. Both kinds have equally many edges and no triangle, so a glance does not tell.
func colouredExample(ctx context.Context, seed int64, clashes int) (*problem.Example, error) {
	for random := seeded.New(seed); ; {
		e, err := newExample(ctx, shortEdges(random, exampleVertices, problem.Medium))
		if err != nil {
			return nil, err
		}
		ways := e.in.breadthFirst(0)
		alike := problem.Where(e.all, func(c problem.Choice) bool { return len(ways[c.A]) == len(ways[c.B]) })
		triangle := slices.ContainsFunc(e.all, func(c problem.Choice) bool {
			return slices.ContainsFunc(e.vertices, func(v int32) bool {
				return slices.Contains(e.all, choice(c.A, v)) && slices.Contains(e.all, choice(c.B, v))
			})
		})
		if len(e.all) == exampleVertices+1 && len(alike) == clashes && !triangle {
			e.askColours(ways, alike)
			return e.Example, nil
		}
	}
}

func (e *example) askColours(ways map[int32][]int32, alike problem.Answer) {
	side := problem.Where(e.vertices, func(v int32) bool { return len(ways[v])%2 == 1 })
	meanings := scene.Meanings{scene.Ringed: message.New("pairing.key_colour"), scene.Tried: message.New("exercise.key_picked_edges")}
	vertices, edges := e.labels(e.vertices), problem.Names(e, e.all)
	e.Views["coloured"] = e.view(nil, side, 0, nil, meanings)
	e.ask("second", nil, e.labels(problem.Where(e.vertices, func(v int32) bool { return len(ways[v]) == 2 })), vertices)
	proof := e.labels(side)
	if len(alike) == 0 {
		e.ask("side", nil, proof, vertices)
	} else {
		// The two ways back are equally long, so with the edge between their starts they close an odd cycle.
		cycle := slices.Clone(alike)
		for a, b := ways[alike[0].A], ways[alike[0].B]; a[0] != b[0]; a, b = a[1:], b[1:] {
			cycle = append(cycle, choice(a[0], a[1]), choice(b[0], b[1]))
		}
		proof = problem.Names(e, cycle)
		e.Facts["clash"], e.Views["clash"] = e.Name(alike[0]), e.view(nil, side, scene.Wrong, alike, meanings)
		e.Exercises["clash"] = problem.Exactly(problem.Names(e, alike), edges)
		e.Exercises["cycle"] = &problem.Exercise{Picks: [][]string{edges}, Answer: proof, Fault: e.proofFault, Draw: func(picks []string) scene.Scene {
			_, picked := e.picked(picks)
			return e.view(nil, side, scene.Tried, picked, meanings).Scene
		}}
	}
	e.ask("decide", nil, proof, vertices, edges).Fault = e.proofFault
}

// proofFault takes either one side of a bipartite graph, or the edges of an odd cycle.
func (e *example) proofFault(picks []string) message.Message {
	side, cycle := e.picked(picks)
	if len(cycle) == 0 {
		if i := slices.IndexFunc(e.all, func(c problem.Choice) bool { return slices.Contains(side, c.A) == slices.Contains(side, c.B) }); i >= 0 {
			return message.New("pairing.exercise_alike", e.Name(e.all[i]))
		}
		return message.Message{}
	}
	neighbours := e.in.with(e.in.Vertices, reduction.EdgesOf(cycle)).neighbours()
	forksOrEnds := func(c problem.Choice) bool { return len(neighbours[c.A]) != 2 || len(neighbours[c.B]) != 2 }
	switch {
	case len(side) > 0:
		return message.New("pairing.exercise_both")
	case !problem.Connected(cycle, shareAnEnd) || slices.ContainsFunc(cycle, forksOrEnds):
		return message.New("pairing.exercise_no_cycle")
	case len(cycle)%2 == 0:
		return message.New("pairing.exercise_even", len(cycle))
	}
	return message.Message{}
}
