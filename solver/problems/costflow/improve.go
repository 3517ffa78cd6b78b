package costflow

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Complete gives the best flow that is nearest to the fixed amounts. All best flows have the same
// prices, and differ only on arcs that cost nothing under them. So it looks for the cheapest
// flow again on those arcs alone, where a unit costs 1 if it leads away from a fixed amount.
func (r rules) Complete(ctx context.Context, fixed problem.Answer) (problem.Answer, error) {
	s, err := r.shown(ctx)
	if err != nil || len(fixed) == 0 {
		return network.AnswerOf(s.flow), err
	}
	prices, err := costed(r.Network).Prices(ctx, s.flow)
	if err != nil {
		return nil, err
	}
	wanted, away := r.FlowOf(fixed), make([]int64, len(r.Arcs))
	for _, c := range fixed {
		away[c.A] = 1
	}
	// Each such arc is split in two, up to its fixed amount and beyond it.
	var split flow.Costed
	var f flow.Flow
	var arcOf []int
	split.Vertices = r.Vertices
	for i, arc := range r.Arcs {
		if r.reducedCost(prices, i) == 0 {
			below, beyond := arc, arc
			below.Capacity = min(wanted[i], arc.Capacity)
			beyond.Capacity -= below.Capacity
			split.Arcs, split.Costs = append(split.Arcs, below, beyond), append(split.Costs, -away[i], away[i])
			f, arcOf = append(f, min(s.flow[i], below.Capacity), max(s.flow[i]-below.Capacity, 0)), append(arcOf, i)
		}
	}
	for {
		cycle, err := split.Cycle(ctx, f)
		if err != nil {
			return nil, err
		} else if cycle.Moves == nil {
			break
		}
		f = cycle.Apply(f)
	}
	for i, arc := range arcOf {
		s.flow[arc] = f[2*i] + f[2*i+1]
	}
	return network.AnswerOf(s.flow), nil
}

func (r rules) reducedCost(prices []int64, arc int) int64 {
	return r.Costs[arc] + prices[r.Arcs[arc].From] - prices[r.Arcs[arc].To]
}

// Improve gives an augmenting path if the flow sends too little, and else a cycle of negative cost.
// What is not yet a flow becomes the nearest best one.
func (r rules) Improve(ctx context.Context, a problem.Answer) (problem.Change, error) {
	if _, fault := r.Check(a); fault != nil && !fault.Improvable {
		best, err := r.Complete(ctx, a)
		return network.ChangeTo(a, r.FlowOf(best)), err
	}
	n, f := costed(r.Network), r.FlowOf(a)
	var p flow.CostedPath
	var err error
	key := "costflow.path"
	if lacking := r.goal - r.Value(f); lacking > 0 {
		p, err = n.Augmenting(ctx, f, lacking)
	} else {
		p, err = n.Cycle(ctx, f)
		key = "costflow.cycle"
	}
	if err != nil || p.Moves == nil {
		return problem.Change{}, err
	}
	change := network.ChangeTo(a, p.Apply(f))
	change.Text = message.Sentences(message.New(key, p.Amount, r.Route(p.Moves), p.Cost), r.takenBack(p))
	return change, nil
}

// NextMove improves a flow. What is not yet one has an arc mended, on the way to the nearest best flow.
func (r rules) NextMove(ctx context.Context, a problem.Answer, _, _ int64) (problem.Change, error) {
	change, err := r.Improve(ctx, a)
	if err != nil || !change.Text.IsZero() {
		return change, err
	}
	f, best := r.FlowOf(a), r.FlowOf(change.Apply(a))
	wrong := slices.DeleteFunc(slices.Concat(change.Drop, change.Add), func(c problem.Choice) bool { return f[c.A] == best[c.A] })
	if len(wrong) == 0 {
		return change, message.New("hint.enough")
	}
	arc := int(wrong[0].A)
	f[arc] = best[arc]
	change = network.ChangeTo(a, f)
	change.Text = message.New("costflow.set_arc", r.Arc(arc), f[arc])
	return change, nil
}

// Grade takes a flow as one off if a single cycle makes it a cheapest one.
func (r rules) Grade(a problem.Answer, _ int64) problem.Grade {
	if _, fault := r.Check(a); fault != nil {
		return problem.Nothing
	}
	best, err := r.Complete(context.Background(), a)
	if err != nil || !r.differByOneCycle(r.FlowOf(a), r.FlowOf(best)) {
		return problem.Weak
	}
	return problem.Near
}

// differByOneCycle follows the residual edges that lead from one flow to another of the same value.
func (r rules) differByOneCycle(f, to flow.Flow) bool {
	next, start, edges := map[int32]int32{}, int32(0), 0
	for i, arc := range r.Arcs {
		if to[i] < f[i] {
			arc.From, arc.To = arc.To, arc.From
		}
		if to[i] != f[i] {
			next[arc.From], start, edges = arc.To, arc.From, edges+1
		}
	}
	if len(next) < edges {
		return false
	}
	for v := next[start]; v != start; v = next[v] {
		edges--
	}
	return edges == 1
}
