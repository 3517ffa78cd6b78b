package flow

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
)

// Cheapest sends as much of an amount as it can, at the least cost, by the network simplex method.
// A network that has a cycle of negative cost gives a NegativeCycle.
//
// Why it is correct: an extra arc leads from the sink back to the source, and gains more than any
// path costs, so the cheapest circulation is the flow that is wanted. A spanning tree gives prices
// under which its own edges cost nothing. Any other edge that then costs less than nothing closes
// a negative cycle with the tree. When no such edge is left, the prices are the proof.
//
// What it costs: no good bound is known, but in practice a few pivots for each arc, each of which
// walks one cycle and one subtree. Augmenting paths would search the whole network for each cost of path.
func (n Costed) Cheapest(ctx context.Context, amount int64) (Flow, error) {
	empty := make(Flow, len(n.Arcs))
	if _, err := n.Prices(ctx, empty); err != nil {
		return nil, err
	}
	n, order := n.mixed()
	start, _, err := n.cheapestTree(ctx, newResidual(n.Network, empty), []int32{n.Source})
	if err != nil || start.distance[n.Sink] == infinite {
		return empty, err
	}
	s := newSimplex(n, amount, start)
	for e := s.entering(); e != none; e = s.entering() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		s.pivot(e)
	}
	f := make(Flow, len(order))
	for i, amount := range s.flow()[:len(order)] {
		f[order[i]] = amount
	}
	return f, nil
}

// mixed shuffles the arcs, always alike, and gives where each came from. In sorted arcs, each block
// that is searched for a pivot would lie in one corner of the network, which takes many times as long.
func (n Costed) mixed() (_ Costed, order []int) {
	order = rand.New(rand.NewPCG(1, 2)).Perm(len(n.Arcs))
	arcs, costs := make([]Arc, len(order)), make([]int64, len(order))
	for i, from := range order {
		arcs[i], costs[i] = n.Arcs[from], n.Costs[from]
	}
	n.Arcs, n.Costs = arcs, costs
	return n, order
}

// simplex is a circulation, and a tree whose root is the source. Every edge down the tree has
// capacity to spare, which keeps pivots that send nothing from going round for ever (Cunningham).
type simplex struct {
	residual
	pathTree         // its distances are the prices
	cost     []int64 // of each edge
	scan     int32   // the edge at which the search for one to enter goes on
	room     []int32 // for each pivot's cycle
}

// newSimplex starts with no flow, and the tree of cheapest paths.
func newSimplex(n Costed, amount int64, start pathTree) *simplex {
	gain := int64(1)
	for _, cost := range n.Costs {
		gain += max(cost, -cost)
	}
	n.Arcs, n.Costs = append(slices.Clip(n.Arcs), Arc{From: n.Sink, To: n.Source, Capacity: amount}), append(slices.Clip(n.Costs), -gain)
	s := &simplex{residual: newResidual(n.Network, make(Flow, len(n.Arcs))), pathTree: start, cost: make([]int64, 2*len(n.Arcs))}
	for e := range int32(len(s.edges)) {
		if s.cost[e] = n.edgeCost(e); start.distance[s.tail(e)] == infinite { // no flow can get there
			s.edges[e].spare = 0
		}
	}
	return s
}

func (s *simplex) reducedCost(e int32) int64 {
	return s.cost[e] + s.distance[s.tail(e)] - s.distance[s.edges[e].to]
}

// entering gives the cheapest edge of the next block that has one which costs less than nothing.
func (s *simplex) entering() int32 {
	best, least, block := int32(none), int64(0), int(math.Sqrt(float64(len(s.edges))))
	for seen := 0; seen < len(s.edges) && best == none; seen += block {
		for range block {
			if e := s.scan; s.edges[e].spare > 0 && s.reducedCost(e) < least {
				best, least = e, s.reducedCost(e)
			}
			if s.scan++; int(s.scan) == len(s.edges) {
				s.scan = 0
			}
		}
	}
	return best
}

// pivot fills the cycle that an edge closes, and swaps that edge for the first one that is then full.
func (s *simplex) pivot(e int32) {
	cycle, entered := s.cycle(e)
	switch full := s.augment(cycle); {
	case full < entered:
		s.move(s.edges[cycle[full]].to, e^1)
	case full > entered:
		s.move(s.tail(cycle[full]), e)
	}
}

// cycle leads from the nearest common ancestor of an edge's ends down to it, along it, and up again.
func (s *simplex) cycle(e int32) (edges []int32, entered int) {
	from, to := s.tail(e), s.edges[e].to
	edges = s.room[:0]
	for v := to; from != v; {
		if s.depth[from] > s.depth[v] {
			edges, from = append(edges, s.via[from]), s.tail(s.via[from])
		} else {
			v = s.tail(s.via[v])
		}
	}
	slices.Reverse(edges)
	edges, entered = append(edges, e), len(edges)
	for ; to != from; to = s.tail(s.via[to]) {
		edges = append(edges, s.via[to]^1)
	}
	s.room = edges
	return edges, entered
}

// move cuts off a vertex's subtree and hangs it from an edge into it, with prices that make that edge free.
// The path from that edge up to the old top turns over, so each vertex on it moves with what is left below it.
func (s *simplex) move(top, e int32) {
	rise, depth, after, price := s.reducedCost(e), s.depth, s.after, s.distance
	for v := int32(none); v != top; e, s.via[v] = s.via[v]^1, e {
		v = s.edges[e].to
		parent, last, was := s.tail(e), v, depth[v]
		deeper := depth[parent] + 1 - was
		for below := v; below == v || depth[below] > was; last, below = below, after[below] {
			depth[below] += deeper
			price[below] += rise
		}
		s.chain(s.before[v], after[last])
		s.chain(last, after[parent])
		s.chain(parent, v)
	}
}
