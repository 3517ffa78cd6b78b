package flow

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Improve sends more along a shortest augmenting path. What is out of balance has none, and gives way to a greatest flow.
func (r rules) Improve(ctx context.Context, a problem.Answer) (problem.Change, error) {
	if _, fault := r.Check(a); fault != nil {
		f, err := r.Greatest(ctx, nil)
		return network.ChangeTo(a, f), err
	}
	step := r.Augment(r.FlowOf(a))
	c := network.ChangeTo(a, step.After)
	c.Text = message.New("flow.augment", step.Amount, r.Route(step.Path))
	return c, nil
}

// NextMove mends an answer that is no flow, and otherwise gives an augmenting path.
func (r rules) NextMove(ctx context.Context, a problem.Answer, _, _ int64) (problem.Change, error) {
	_, fault := r.Check(a)
	if fault == nil {
		step := r.Augment(r.FlowOf(a))
		c := network.ChangeTo(a, step.After)
		c.Text = message.Sentences(message.New("flow.hint_path", step.Amount, r.Route(step.Path)), r.TakenBack(step), r.told(c))
		return c, nil
	}
	f, balanced, err := r.balance(ctx, a)
	if err == nil && (!balanced || !fault.Unfinished) {
		f, err = r.trim(ctx, a)
	}
	if err != nil {
		return problem.Change{}, err
	}
	c := network.ChangeTo(a, f)
	c.Text = message.Sentences(message.New("flow.hint_mend"), r.told(c))
	return c, nil
}

func (r rules) told(c problem.Change) message.Message {
	switch {
	case len(c.Drop) == 0:
		return message.New("hint.pick", problem.Told(r, c.Add))
	case len(c.Add) == 0:
		return message.New("hint.drop", problem.Told(r, c.Drop))
	}
	return message.New("hint.pick_instead", problem.Told(r, c.Add), problem.Told(r, c.Drop))
}

// trim gives as much of an answer as gets through.
func (r rules) trim(ctx context.Context, a problem.Answer) (flow.Flow, error) {
	n := r.Network.Network
	n.Arcs = slices.Clone(n.Arcs)
	for arc, amount := range r.FlowOf(a) {
		n.Arcs[arc].Capacity = min(n.Arcs[arc].Capacity, amount)
	}
	return n.Max(ctx)
}

// without is the network in which the arcs of an answer can carry nothing.
func without(n network.Network, a problem.Answer) network.Network {
	n.Arcs = slices.Clone(n.Arcs)
	for _, c := range a {
		n.Arcs[c.A].Capacity = 0
	}
	return n
}

// balance adds amounts on the arcs that an answer leaves out, so as to make it a flow.
// That is a flow itself, from the vertices with a surplus to those that fall short.
func (r rules) balance(ctx context.Context, a problem.Answer) (f flow.Flow, balanced bool, _ error) {
	f = r.FlowOf(a)
	n := flow.Network{Vertices: r.Vertices + 2, Source: int32(r.Vertices), Sink: int32(r.Vertices + 1), Arcs: without(r.Network, a).Arcs}
	// The old source and sink need no balance of their own, so they become one vertex.
	for i := range n.Arcs {
		for _, end := range [...]*int32{&n.Arcs[i].From, &n.Arcs[i].To} {
			if *end == r.Sink {
				*end = r.Source
			}
		}
	}
	surpluses := r.Surplus(f)
	surpluses[r.Source], surpluses[r.Sink] = surpluses[r.Source]+surpluses[r.Sink], 0
	var due int64
	for v, surplus := range surpluses {
		if surplus > 0 {
			n.Arcs, due = append(n.Arcs, flow.Arc{From: n.Source, To: int32(v), Capacity: surplus}), due+surplus
		} else {
			n.Arcs = append(n.Arcs, flow.Arc{From: int32(v), To: n.Sink, Capacity: -surplus})
		}
	}
	more, err := n.Max(ctx)
	if err != nil {
		return nil, false, err
	}
	for arc := range f {
		f[arc] += more[arc]
	}
	return f, n.Value(more) == due, nil
}

// Complete implements problem.Playable. If no flow has the fixed amounts, it gives just those.
func (r rules) Complete(ctx context.Context, fixed problem.Answer) (problem.Answer, error) {
	if len(fixed) == 0 {
		f, err := r.Greatest(ctx, nil)
		return network.AnswerOf(f), err
	}
	f, balanced, err := r.balance(ctx, fixed)
	if err != nil || !balanced {
		return fixed, err
	}
	for _, c := range fixed {
		f[c.A] = 0
	}
	f, err = without(r.Network, fixed).Grow(ctx, f)
	return slices.Concat(fixed, network.AnswerOf(f)), err
}
