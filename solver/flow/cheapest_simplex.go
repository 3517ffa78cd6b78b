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
	spanningTree
	offers   []offer // of each arc
	scan     int     // the arc at which the search for an edge to enter goes on
	down, up []int32 // room for each pivot's cycle
}

// offer is the edge by which an arc could enter the tree. An arc outside the tree is empty or full,
// so only one of its edges has capacity to spare. If neither has, its offer is a loop that costs nothing.
type offer struct {
	from, to int32
	cost     int64
}

func (o offer) reducedCost(price []int64) int64 { return o.cost + price[o.from] - price[o.to] }

// newSimplex starts with no flow, and the tree of cheapest paths.
func newSimplex(n Costed, amount int64, start pathTree) *simplex {
	gain := int64(1)
	for _, cost := range n.Costs {
		gain += max(cost, -cost)
	}
	n.Arcs, n.Costs = append(slices.Clip(n.Arcs), Arc{From: n.Sink, To: n.Source, Capacity: amount}), append(slices.Clip(n.Costs), -gain)
	r, offers := newResidual(n.Network, make(Flow, len(n.Arcs))), make([]offer, len(n.Arcs))
	for i, arc := range n.Arcs {
		if arc.Capacity > 0 && start.distance[arc.From] != infinite { // or else no flow can use it
			offers[i] = offer{arc.From, arc.To, n.Costs[i]}
		}
	}
	return &simplex{residual: r, spanningTree: newSpanningTree(r, start, n.Source), offers: offers}
}

// entering gives the cheapest edge of the next block that has one which costs less than nothing.
func (s *simplex) entering() int32 {
	best, least, price := none, int64(0), s.price
	block := int(math.Sqrt(float64(len(s.offers))))
	for seen := 0; seen < len(s.offers) && best == none; {
		offers := s.offers[s.scan:min(s.scan+block, len(s.offers))]
		for i, o := range offers {
			if cost := o.reducedCost(price); cost < least {
				best, least = s.scan+i, cost
			}
		}
		seen, s.scan = seen+len(offers), (s.scan+len(offers))%len(s.offers)
	}
	if best == none {
		return none
	} else if s.edges[2*best].spare > 0 {
		return int32(2 * best)
	}
	return int32(2*best + 1)
}

// pivot fills the cycle that an edge closes, and swaps that edge for the first one that is then full.
// The cycle leads from the nearest common ancestor of the edge's ends down to it, along it, and up again.
func (s *simplex) pivot(e int32) {
	o := s.offers[e/2]
	s.down, s.up = s.climb(o.from, o.to, s.down[:0], s.up[:0])
	full, amount, top, rising := e, s.edges[e].spare, 0, false
	for i, v := range s.down { // listed from below, so a later one comes first in the cycle
		if spare := s.edges[s.via[v]].spare; spare <= amount {
			full, amount, top = s.via[v], spare, i
		}
	}
	for i, v := range s.up {
		if spare := s.edges[s.via[v]^1].spare; spare < amount {
			full, amount, top, rising = s.via[v]^1, spare, i, true
		}
	}
	if amount > 0 {
		s.send(e, amount)
		for _, v := range s.down {
			s.send(s.via[v], amount)
		}
		for _, v := range s.up {
			s.send(s.via[v]^1, amount)
		}
	}
	if left := &s.offers[full/2]; left.from == s.tail(full) { // only its reverse can enter now
		*left = offer{left.to, left.from, -left.cost}
	}
	if rising {
		s.move(s.up, s.down, top, o.from, e, o.reducedCost(s.price))
	} else if full != e {
		s.move(s.down, s.up, top, o.to, e^1, -o.reducedCost(s.price))
	}
}
