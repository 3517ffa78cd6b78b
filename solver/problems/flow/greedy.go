package flow

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/flow"
)

// greedy sends flow along one path after another, and never takes any back. Its search tries
// arcs in their order, depth first or breadth first.
func greedy(n flow.Network, depthFirst bool) (value int64) {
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
			if seen[to], via[to] = true, i; depthFirst {
				pending = slices.Concat(leaving[to], pending)
			} else {
				pending = append(pending, leaving[to]...)
			}
		}
		if !seen[n.Sink] {
			return value
		}
		amount := arcs[via[n.Sink]].Capacity
		for v := n.Sink; v != n.Source; v = arcs[via[v]].From {
			amount = min(amount, arcs[via[v]].Capacity)
		}
		for v := n.Sink; v != n.Source; v = arcs[via[v]].From {
			arcs[via[v]].Capacity -= amount
		}
		value += amount
	}
}
