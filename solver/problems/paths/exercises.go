package paths

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/scene"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// askStarts asks where the paths start, given only the matching in the split graph.
func askStarts(e *reduction.Example) {
	all := e.All().Left
	starts := problem.Where(all, func(v int32) bool {
		return !slices.ContainsFunc(e.Best, func(pair matching.Edge) bool { return pair.Right == v })
	})
	s := e.View(reduction.Marks{Pairs: e.Best}).Scene
	split := reduction.Marks{Pairs: e.Best}.On(e.Graph).TwoColumns(func(_ scene.Side, v int32) string { return reduction.ByNumber(true, v) })
	e.Views["split"] = problem.Figure{Scene: scene.Scene{Panels: []scene.Panel{split}, Text: s.Text, Key: scene.Paired.Key(nil)}}
	e.Exercises["starts"] = problem.Exactly(reduction.Vertices{Left: starts}.Names(reduction.ByNumber), reduction.Vertices{Left: all}.Names(reduction.ByNumber))
}

// unevenLayers has narrow layers, which paths must share, between wide ones.
func unevenLayers(_ problem.Level, _ problem.Size, seed int64) (problem.Instance, error) {
	const vertices = 11
	random := seeded.New(seed)
	var arcs []matching.Edge
	for first, end := 0, 1+random.Below(2); end < vertices; {
		next := min(end+1+random.Below(3), vertices)
		for v := end; v < next; v++ {
			arcs = append(arcs, pairs.Pair(first+random.Below(end-first), v))
		}
		for v := first; v < end; v++ {
			if random.Below(3) > 0 {
				arcs = append(arcs, pairs.Pair(v, end+random.Below(next-end)))
			}
		}
		first, end = end, next
	}
	names := random.Order(vertices)
	return &Instance{Vertices: vertices, Arcs: pairs.Distinct(pairs.Renumbered(arcs, names, names)), Overlap: true}, nil
}

// chainsExample is an order that takes fewer chains than its arcs take paths, and whose largest
// antichains are neither its first vertices nor its last.
func chainsExample(ctx context.Context, seed int64) (*problem.Example, error) {
	e, err := reduction.NewExample(ctx, unevenLayers, problem.Easy, seed)
	if err != nil {
		return nil, err
	}
	in, all := e.Instance.(*Instance), reduction.Vertices{Left: e.All().Left}
	disjoint, err := reduction.Solve(ctx, &Instance{Vertices: in.Vertices, Arcs: in.Arcs})
	if err != nil {
		return nil, err
	}
	cover, err := e.Cover(ctx)
	if err != nil {
		return nil, err
	}
	antichain := problem.Where(all.Left, func(v int32) bool { return !cover.HasLeft(v) && !cover.HasRight(v) })
	firsts := in.Vertices - len(e.NeighboursOf(all.Left))
	lasts := len(problem.Where(all.Left, func(v int32) bool { return len(e.Neighbours(v)) == 0 }))
	from := slices.IndexFunc(all.Left, func(v int32) bool { n := len(e.Neighbours(v)); return n >= 4 && n <= in.Vertices-4 })
	if disjoint.Value() == e.Value() || len(antichain) == max(firsts, lasts) || from < 0 {
		return nil, problem.ErrUnsuitable
	}
	e.Facts["from"], e.Facts["disjoint"] = from+1, int(disjoint.Value())
	ask := func(name string, answer []int32) *problem.Exercise {
		x := e.AskVertices(name, reduction.ByNumber, reduction.Vertices{Left: answer}, all, reduction.Marks{})
		x.Draw = func(picks []string) scene.Scene { // both halves of a vertex
			picked := all.Picked(reduction.ByNumber, picks).Left
			return e.View(reduction.Marks{Ring: reduction.Vertices{Left: picked, Right: picked}, RingMeans: message.New("exercise.key_picked")}).Scene
		}
		return x
	}
	ask("reach", e.NeighboursOf(all.Left[from:from+1]))
	ask("outside", antichain).Draw = nil
	ask("antichain", antichain).Fault = func(picks []string) message.Message {
		picked := all.Picked(reduction.ByNumber, picks).Left
		for _, edge := range e.Edges {
			if slices.Contains(picked, edge.Left) && slices.Contains(picked, edge.Right) {
				return message.New("paths.exercise_comparable", edge.Left+1, edge.Right+1)
			}
		}
		if len(picked) < len(antichain) {
			return message.New("paths.exercise_small", len(picked), len(antichain))
		}
		return message.Message{}
	}
	return e.Example, nil
}
