package stories

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// routesRules take whole routes, such as 1-3-4, or their teleporters. A Choice's
// Amount counts the earlier choices with the same ends.
type routesRules struct{ mapRules }

func (r routesRules) Wording() problem.Wording {
	w := r.mapRules.Wording()
	w.Items = func(_ context.Context, a problem.Answer) (spelled []string, _ error) {
		for _, route := range routesOf(r.net, r.flowOf(a)) {
			spelled = append(spelled, spell(route))
		}
		return spelled, nil
	}
	return w
}

func (r routesRules) Parse(text string) (a problem.Answer, _ error) {
	chains, err := r.parseChains(text)
	uses := map[int]int64{}
	for _, chain := range chains {
		for i, to := range chain[1:] {
			c, err := r.edge(chain[i], to)
			if err != nil {
				return nil, err
			}
			c.Amount = uses[r.arcOf(c)]
			uses[r.arcOf(c)], a = c.Amount+1, append(a, c)
		}
	}
	return a, err
}

func (r routesRules) flowOf(a problem.Answer) flow.Flow {
	f := make(flow.Flow, len(r.net.Arcs))
	for _, c := range a {
		f[r.arcOf(c)]++
	}
	return f
}

// teleportersOf undoes flowOf.
func teleportersOf(n flow.Network, f flow.Flow) (a problem.Answer) {
	for i, arc := range n.Arcs {
		for use := range f[i] {
			a = append(a, problem.Choice{A: arc.From, B: arc.To, Amount: use})
		}
	}
	return a
}

// Check counts no route until all the teleporters join up.
func (r routesRules) Check(a problem.Answer) (int64, *problem.Fault) {
	for _, c := range a {
		if c.Amount >= r.net.Arcs[r.arcOf(c)].Capacity {
			return 0, &problem.Fault{Text: message.New("routes.twice", c.A+1, c.B+1), At: problem.Answer{c}}
		}
	}
	surplus := r.net.Surplus(r.flowOf(a))
	if v := slices.IndexFunc(surplus[1:], func(s int64) bool { return s != 0 }) + 1; v > 0 && v < r.in.Vertices-1 {
		return 0, r.looseEnd(a, int32(v), surplus[v])
	} else if surplus[r.net.Sink] < 0 {
		return 0, r.looseEnd(a, r.net.Source, 1)
	}
	return surplus[r.net.Sink], nil
}

func (r routesRules) looseEnd(a problem.Answer, room int32, surplus int64) *problem.Fault {
	text := message.New("routes.stops", room+1, r.in.Vertices)
	if surplus < 0 {
		text = message.New("routes.starts", room+1)
	}
	at := slices.DeleteFunc(slices.Clone(a), func(c problem.Choice) bool { return c.A != room && c.B != room })
	return &problem.Fault{Text: text, At: at, Unfinished: true}
}

// Complete first joins up the fixed teleporters, as for any flow with lower bounds, and then
// adds what it can. If no routes use them all, it gives them back as they are.
func (r routesRules) Complete(ctx context.Context, fixed problem.Answer) (problem.Answer, error) {
	if len(fixed) == 0 {
		s, err := r.in.solve(ctx)
		return teleportersOf(s.Network, s.amounts), err
	}
	f, n := r.flowOf(fixed), r.net
	joining := flow.Network{Vertices: n.Vertices + 2, Source: int32(n.Vertices), Sink: int32(n.Vertices + 1)}
	for i, arc := range n.Arcs {
		joining.Arcs = append(joining.Arcs, flow.Arc{From: arc.From, To: arc.To, Capacity: arc.Capacity - f[i]})
	}
	joining.Arcs = append(joining.Arcs, flow.Arc{From: n.Sink, To: n.Source, Capacity: int64(len(r.in.Edges))})
	var loose int64
	for v, surplus := range n.Surplus(f) {
		loose += max(surplus, 0)
		joining.Arcs = append(joining.Arcs,
			flow.Arc{From: joining.Source, To: int32(v), Capacity: max(surplus, 0)}, flow.Arc{From: int32(v), To: joining.Sink, Capacity: max(-surplus, 0)})
	}
	joined, err := maximise(ctx, joining)
	if err != nil || joined.Value() < loose {
		return slices.Clone(fixed), err
	}
	residual := flow.Network{Vertices: n.Vertices, Source: n.Source, Sink: n.Sink}
	for i, arc := range joining.Arcs[:len(n.Arcs)] {
		residual.Arcs = append(residual.Arcs,
			flow.Arc{From: arc.From, To: arc.To, Capacity: arc.Capacity - joined.amounts[i]}, flow.Arc{From: arc.To, To: arc.From, Capacity: joined.amounts[i]})
	}
	more, err := residual.Max(ctx)
	if err != nil {
		return nil, err
	}
	for i := range f {
		f[i] += joined.amounts[i] + more[2*i] - more[2*i+1]
	}
	return teleportersOf(n, f), nil
}

// Improve follows a shortest augmenting path.
func (r routesRules) Improve(_ context.Context, a problem.Answer) (problem.Change, error) {
	return changeBetween(a, teleportersOf(r.net, r.net.Augment(r.flowOf(a)).After)), nil
}

// Grade implements problem.Grader, since it is routes that count and not teleporters.
func (r routesRules) Grade(a problem.Answer, best int64) problem.Grade {
	routes, _ := r.Check(a)
	return gradeOf(routes, best)
}

// Scene gives each route a colour, once they all join up.
func (r routesRules) Scene(v problem.View) scene.Scene {
	f, colours := r.flowOf(v.Answer), map[int]int{}
	if _, fault := r.Check(v.Answer); fault == nil && len(v.Change.Add)+len(v.Change.Drop) == 0 && scene.Layers.Holds(r.in.Vertices, len(r.in.Edges)) {
		for number, route := range routesOf(r.net, f) {
			for i, to := range route[1:] {
				colours[r.arcOf(problem.Choice{A: route[i], B: to})] = number + 1
			}
		}
	}
	var reached []int32
	if v.Best {
		reached = r.net.Reached(f)
	}
	return r.draw(v, reached, colours)
}
