package network

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// Greedy sends flow along one path after another, and never takes any back. Its search tries arcs in their order.
type Greedy struct {
	DepthFirst bool // and not breadth first
	OneWay     bool // an arc that carries flow closes the arcs in the opposite direction
}

// Send gives the flow at which it gets stuck.
func (g Greedy) Send(n flow.Network) flow.Flow {
	f := make(flow.Flow, len(n.Arcs))
	arcs, leaving := slices.Clone(n.Arcs), make([][]int, n.Vertices)
	for i, arc := range arcs {
		leaving[arc.From] = append(leaving[arc.From], i)
	}
	for {
		seen, via := make([]bool, n.Vertices), make([]int, n.Vertices)
		seen[n.Source] = true
		// The arcs still to try are a stack or a queue.
		for pending := slices.Clone(leaving[n.Source]); len(pending) > 0 && !seen[n.Sink]; {
			i := pending[0]
			to := arcs[i].To
			if pending = pending[1:]; seen[to] || arcs[i].Capacity == 0 {
				continue
			}
			if seen[to], via[to] = true, i; g.DepthFirst {
				pending = slices.Concat(leaving[to], pending)
			} else {
				pending = append(pending, leaving[to]...)
			}
		}
		if !seen[n.Sink] {
			return f
		}
		amount := arcs[via[n.Sink]].Capacity
		for v := n.Sink; v != n.Source; v = arcs[via[v]].From {
			amount = min(amount, arcs[via[v]].Capacity)
		}
		for v := n.Sink; v != n.Source; v = arcs[via[v]].From {
			arcs[via[v]].Capacity -= amount
			f[via[v]] += amount
			for _, back := range leaving[v] {
				if g.OneWay && arcs[back].To == arcs[via[v]].From {
					arcs[back].Capacity = 0
				}
			}
		}
	}
}

// Stuck gives a flow that is not the greatest, though no path has room without taking some back. It gives nil if it finds none.
func Stuck(n flow.Network) flow.Flow {
	const orders = 50
	random, order := seeded.New(0), make([]int, len(n.Arcs))
	for i := range order {
		order[i] = i
	}
	for try := range 2 * orders {
		mixed, f := n, make(flow.Flow, len(n.Arcs))
		mixed.Arcs = nil
		for _, arc := range order {
			mixed.Arcs = append(mixed.Arcs, n.Arcs[arc])
		}
		for i, amount := range (Greedy{DepthFirst: try%2 == 1}).Send(mixed) {
			f[order[i]] = amount
		}
		if n.Augment(f).Path != nil {
			return f
		}
		if try%2 == 1 {
			seeded.Shuffle(random, order)
		}
	}
	return nil
}

// Effort counts the augmenting paths that are left after greedy has filled the shortest paths.
// A depth-first search must get stuck too, or none is needed.
func Effort(n flow.Network) problem.Effort {
	e, f := problem.Effort{Choices: len(n.Arcs)}, Greedy{OneWay: true}.Send(n)
	for step := range n.Steps(f) {
		if f = step.After; step.Path != nil {
			e = e.With(len(step.Path))
		}
	}
	if e.Paths > 0 && n.Value(Greedy{DepthFirst: true, OneWay: true}.Send(n)) == n.Value(f) {
		return problem.Effort{Choices: e.Choices}
	}
	return e
}
