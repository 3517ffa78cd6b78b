package flow

import (
	"context"
	"fmt"
	"slices"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// shiftsExample has people who can work several shifts, and shifts that take several people.
// Neither total can be reached.
func shiftsExample(ctx context.Context, seed int64) (*problem.Example, error) {
	const people, shifts, most = 3, 3, 3
	random := seeded.New(seed)
	n, allJoined := twoSides(random, people, shifts, 6)
	x := &problem.Exercise{}
	var limits [2][]int64 // of the people, and of the shifts
	var totals [2]int64
	for i, arc := range n.Arcs {
		side := slices.Index([]bool{arc.From == n.Source, arc.To == n.Sink}, true)
		if side < 0 {
			continue
		}
		limit := int64(1 + random.Below(most))
		n.Arcs[i].Capacity, limits[side], totals[side] = limit, append(limits[side], limit), totals[side]+limit
		var group []string
		for amount := range int64(most) {
			group = append(group, n.Name(problem.Choice{A: int32(i), Amount: amount + 1}))
		}
		x.Picks, x.Answer = append(x.Picks, group), append(x.Answer, group[limit-1])
	}
	f, err := n.Greatest(ctx, nil)
	if err != nil {
		return nil, err
	}
	if value := n.Value(f); !allJoined || value == min(totals[0], totals[1]) || value <= people {
		return nil, problem.ErrUnsuitable
	}
	e, bare := newExample(n), n.MarksOf(nil)
	bare.Label = func(int) string { return "" }
	e.Facts["can_work"], e.Facts["can_take"], e.Facts["places"] = problem.ListFact(limits[0]), problem.ListFact(limits[1]), int(totals[1])
	e.Views["bare"], e.Views["network"] = problem.Figure{Scene: n.Draw(bare)}, problem.Figure{Scene: n.Draw(n.MarksOf(nil))}
	e.Exercises["capacities"] = x
	return e, nil
}

// splitExample has a vertex with a capacity of its own, which holds the flow back. A new last vertex becomes its way out.
func splitExample(ctx context.Context, seed int64) (*problem.Example, error) {
	random := seeded.New(seed)
	n := layered(random, exampleVertices).Shuffled(random)
	v, limit, out := int32(1+random.Below(n.Vertices-2)), int64(1+random.Below(3)), int32(n.Vertices)
	split := n
	split.Vertices, split.Arcs = n.Vertices+1, append(slices.Clone(n.Arcs), flow.Arc{From: v, To: out, Capacity: limit})
	name := func(from, to int32) string { return fmt.Sprint(from+1, "-", to+1) }
	answer, offered := []string{name(v, out)}, []string{name(v, out), name(out, v)}
	for i, arc := range n.Arcs {
		switch v {
		case arc.To:
			answer, offered = append(answer, name(arc.From, v)), append(offered, name(arc.From, v), name(arc.From, out))
		case arc.From:
			answer, offered = append(answer, name(out, arc.To)), append(offered, name(v, arc.To), name(out, arc.To))
			split.Arcs[i].From = out
		}
	}
	split = split.Simplified()
	free, err := n.Max(ctx)
	if err != nil {
		return nil, err
	}
	held, err := split.Max(ctx)
	if err != nil {
		return nil, err
	}
	if len(answer) < 5 || split.Value(held) == n.Value(free) {
		return nil, problem.ErrUnsuitable
	}
	slices.Sort(offered)
	e, before, after := newExample(n), n.MarksOf(nil), split.MarksOf(nil)
	before.Vertices[v], after.Vertices[v], after.Vertices[out] = scene.Ringed, scene.Ringed, scene.Ringed
	before.Meanings[scene.Ringed] = message.New("flow.key_limited")
	after.Meanings = before.Meanings
	e.Facts["vertex"], e.Facts["out"], e.Facts["limit"], e.Facts["limited"] = int(v)+1, int(out)+1, int(limit), int(split.Value(held))
	e.Views["limit"], e.Views["split"] = problem.Figure{Scene: n.Draw(before)}, problem.Figure{Scene: split.Draw(after)}
	e.Views["limited"] = problem.Figure{Scene: split.Proof(held).Scene}
	e.Exercises["split"] = problem.Exactly(answer, offered)
	return e, nil
}
