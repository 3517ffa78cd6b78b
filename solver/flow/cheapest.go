package flow

import (
	"context"
	"iter"
	"math"
	"slices"

	"github.com/bombgrid/bombgrid/solver/internal/mincost"
)

// Costed is a network in which each unit on an arc has a cost, which may be negative.
// Along any path, the costs without their signs add up to MaxCosts at most.
//
// Read this file first, then cheapest_prices.go and large.go.
type Costed struct {
	Network
	Costs []int64 // of each arc, in the same order
}

const (
	// MaxCosts leaves room to add and compare the costs of paths.
	MaxCosts = mincost.MaxPath
	// Unlimited is the amount that asks for a greatest flow.
	Unlimited = math.MaxInt64

	infinite = math.MaxInt64 // a distance
)

// CostedPath is a path or a cycle in a residual graph.
type CostedPath struct {
	Moves  []Move
	Amount int64 // to send along it
	Cost   int64 // of each unit
}

// CheapestPaths is the textbook algorithm, to copy in a contest. It sends as much of an amount
// as it can, always along a cheapest augmenting path, and gives each path in turn.
// The network has no cycle of negative cost.
//
// Why it is correct: a flow is the cheapest of its value exactly when its residual graph has no
// cycle of negative cost. The empty flow has none. Sending along a cheapest path makes none,
// since a negative cycle that used the path's reverse edges would have been a shortcut for it.
//
// What it costs: vertices × edges for each path, and there may be a path for each unit.
// [Costed.Cheapest] is for large networks.
func (n Costed) CheapestPaths(amount int64) iter.Seq[CostedPath] {
	return func(yield func(CostedPath) bool) {
		r := newResidual(n.Network, make(Flow, len(n.Arcs)))
		for left := amount; left > 0; {
			distance, via := n.bellmanFord(r)
			if distance[n.Sink] == infinite {
				return
			}
			var edges []int32
			for v := n.Sink; v != n.Source; v = r.tail(via[v]) {
				edges = append(edges, via[v])
			}
			slices.Reverse(edges)
			path := n.along(r, edges, left)
			for _, e := range edges {
				r.edges[e].spare -= path.Amount
				r.edges[e^1].spare += path.Amount // so that a later path can undo this one
			}
			if left -= path.Amount; !yield(path) {
				return
			}
		}
	}
}

// bellmanFord gives the least cost from the source to each vertex, and the last edge on the way.
// Dijkstra's algorithm will not do, since reverse edges have negative costs.
func (n Costed) bellmanFord(r residual) (distance []int64, via []int32) {
	distance, via = slices.Repeat([]int64{infinite}, n.Vertices), make([]int32, n.Vertices)
	distance[n.Source] = 0
	for changed := true; changed; {
		changed = false
		for e := range int32(len(r.edges)) {
			from, to := r.tail(e), r.edges[e].to
			if r.edges[e].spare > 0 && distance[from] != infinite && distance[from]+n.edgeCost(e) < distance[to] {
				distance[to], via[to], changed = distance[from]+n.edgeCost(e), e, true
			}
		}
	}
	return distance, via
}

// edgeCost is the cost of a unit on an edge of the residual graph. Undoing flow gives its cost back.
func (n Costed) edgeCost(e int32) int64 {
	if e&1 == 1 {
		return -n.Costs[e/2]
	}
	return n.Costs[e/2]
}

// Apply gives the flow after the path's amount is sent along it.
func (p CostedPath) Apply(f Flow) Flow {
	f = slices.Clone(f)
	for _, m := range p.Moves {
		if m.Back {
			f[m.Arc] -= p.Amount
		} else {
			f[m.Arc] += p.Amount
		}
	}
	return f
}

// Cost gives a flow's total cost. If a sum on the way would pass 64 bits, it gives the arc at which, and else -1.
func (n Costed) Cost(f Flow) (total int64, overflow int) {
	var gained, paid int64 // apart, so that the arcs' order does not matter
	for i, cost := range n.Costs {
		sum := &paid
		if cost < 0 {
			sum, cost = &gained, -cost
		}
		if cost > 0 && f[i] > (math.MaxInt64-*sum)/cost {
			return 0, i
		}
		*sum += f[i] * cost
	}
	return paid - gained, -1
}

// Augmenting gives a path on which a flow can send more, up to an amount, or one with no moves.
// It is a cheapest path unless the residual graph has a negative cycle, and then a shortest.
func (n Costed) Augmenting(ctx context.Context, f Flow, most int64) (CostedPath, error) {
	r := newResidual(n.Network, f)
	t, cycle, err := n.cheapestTree(ctx, r, []int32{n.Source})
	if cycle != nil {
		t, _, err = Costed{n.Network, make([]int64, len(n.Arcs))}.cheapestTree(ctx, r, []int32{n.Source})
	}
	if err != nil || t.distance[n.Sink] == infinite {
		return CostedPath{}, err
	}
	return n.along(r, t.path(r, n.Source, n.Sink), most), nil
}

// along sends as much as the edges can take, up to a limit.
func (n Costed) along(r residual, edges []int32, most int64) CostedPath {
	p := CostedPath{Amount: most}
	for _, e := range edges {
		p.Moves = append(p.Moves, Move{Arc: int(e / 2), Back: e&1 == 1})
		p.Amount, p.Cost = min(p.Amount, r.edges[e].spare), p.Cost+n.edgeCost(e)
	}
	return p
}
