package costflow

import (
	"context"
	"errors"
	"slices"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// examples are for the lessons.
var examples = map[string]problem.ExampleMaker{"undo": undoExample}

// undoExample is a network in which a cheapest path takes flow back, with a greatest flow that costs too much.
func undoExample(ctx context.Context, seed int64) (*problem.Example, error) {
	random := seeded.New(seed)
	in := shortArcs(random, 6)
	in.Network = in.Shuffled(random)
	n := in.Network
	paths := slices.Collect(costed(n).CheapestPaths(in.Amount))
	at := slices.IndexFunc(paths, func(p flow.CostedPath) bool {
		return slices.ContainsFunc(p.Moves, func(m flow.Move) bool { return m.Back })
	})
	if at < 0 {
		return nil, problem.ErrUnsuitable
	}
	dear, err := n.Greatest(ctx, nil)
	if err != nil {
		return nil, err
	}
	_, err = costed(n).Prices(ctx, dear)
	cycle, found := errors.AsType[flow.NegativeCycle](err)
	if !found {
		return nil, problem.ErrUnsuitable
	}
	none := make(flow.Flow, len(n.Arcs))
	before := none
	for _, p := range paths[:at] {
		before = p.Apply(slices.Clone(before))
	}
	atMost := func(most int64, id string) func([]flow.Move) message.Message {
		return func(moves []flow.Move) message.Message {
			var cost int64
			for _, m := range moves {
				if m.Back {
					cost -= n.Costs[m.Arc]
				} else {
					cost += n.Costs[m.Arc]
				}
			}
			if cost > most {
				return message.New(id, cost)
			}
			return message.Message{}
		}
	}
	first, undo, moves := paths[0], paths[at], n.Moves()
	return &problem.Example{Instance: in,
		Facts: map[string]any{"source": n.Vertex(n.Source), "sink": n.Vertex(n.Sink), "first_path": n.Route(first.Moves), "first_unit": int(first.Cost),
			"first_amount": int(first.Amount), "first_cost": int(first.Cost * first.Amount), "unit": int(undo.Cost)},
		Views: map[string]problem.Figure{"first": n.PathFigure(none, first.Moves), "flow": n.PathFigure(before, nil), "undo": n.PathFigure(before, undo.Moves),
			"dear": n.PathFigure(dear, nil), "cycle": n.PathFigure(dear, cycle.Moves)},
		Exercises: map[string]*problem.Exercise{
			"first": n.AskWalk(none, first.Moves, moves[:len(n.Arcs)], atMost(first.Cost, "costflow.exercise_dear")),
			"undo":  n.AskWalk(before, undo.Moves, moves, atMost(undo.Cost, "costflow.exercise_dear")),
			"cycle": n.AskWalk(dear, cycle.Moves, moves, atMost(-1, "costflow.exercise_no_saving")),
		}}, nil
}
