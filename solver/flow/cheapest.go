package flow

import (
	"context"
	"iter"
	"math"
	"slices"
)

// Costed is a network in which each unit on an arc has a cost, which may be negative.
// The costs, without their signs, add up to MaxCosts at most.
//
// Read this file first, then cheapest_prices.go and cheapest_simplex.go.
type Costed struct {
	Network
	Costs []int64 // of each arc, in the same order
}

const (
	// MaxCosts leaves room to add and compare the costs of paths.
	MaxCosts = math.MaxInt64 / 4
	// Unlimited is the amount that asks for a greatest flow.
	Unlimited = math.MaxInt64

	infinite = math.MaxInt64 // a distance
)

// CostedPath is a path or a cycle in a residual graph.
type CostedPath struct {
	Edges  []int32 // 2i runs along arc i, and 2i+1 back against it
	Amount int64   // to send along it
	Cost   int64   // of each unit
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
			path := CostedPath{Amount: left, Cost: distance[n.Sink]}
			for v := n.Sink; v != n.Source; v = r.tail(via[v]) {
				path.Edges, path.Amount = append(path.Edges, via[v]), min(path.Amount, r.edges[via[v]].spare)
			}
			slices.Reverse(path.Edges)
			for _, e := range path.Edges {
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
			if r.edges[e].spare > 0 && distance[from] != infinite && distance[from]+n.EdgeCost(e) < distance[to] {
				distance[to], via[to], changed = distance[from]+n.EdgeCost(e), e, true
			}
		}
	}
	return distance, via
}

// EdgeCost is the cost of a unit on an edge of the residual graph. Undoing flow gives its cost back.
func (n Costed) EdgeCost(e int32) int64 {
	if e&1 == 1 {
		return -n.Costs[e/2]
	}
	return n.Costs[e/2]
}

// Apply gives the flow after the path's amount is sent along it.
func (p CostedPath) Apply(f Flow) Flow {
	f = slices.Clone(f)
	for _, e := range p.Edges {
		f[e/2] += p.Amount * int64(1-e&1*2)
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

// Improvement gives a cycle of negative cost in a flow's residual graph or, if there is none, a cheapest
// augmenting path towards the amount. It has no edges if the flow is a best one.
func (n Costed) Improvement(ctx context.Context, f Flow, amount int64) (CostedPath, error) {
	r := newResidual(n.Network, f)
	t, cycle, err := n.cheapestTree(ctx, r, n.everyVertex())
	if err != nil || cycle != nil {
		return n.along(r, cycle, Unlimited), err
	}
	left := amount - max(n.Value(f), 0)
	if t, _, err = n.cheapestTree(ctx, r, []int32{n.Source}); err != nil || left <= 0 || t.distance[n.Sink] == infinite {
		return CostedPath{}, err
	}
	return n.along(r, t.path(r, n.Source, n.Sink), left), nil
}

// along sends as much as the edges can take, up to a limit.
func (n Costed) along(r residual, edges []int32, most int64) CostedPath {
	p := CostedPath{Edges: edges, Amount: most}
	for _, e := range edges {
		p.Amount, p.Cost = min(p.Amount, r.edges[e].spare), p.Cost+n.EdgeCost(e)
	}
	return p
}
