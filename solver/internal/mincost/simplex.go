package mincost

// The network simplex method.
//
// Why it is correct: a spanning tree gives prices under which its own edges cost nothing. Any other edge that
// then costs less than nothing closes a negative cycle with the tree, and a pivot fills that cycle.
// When no such edge is left, the prices are the proof.
//
// What it costs: no good bound is known, but in practice a few pivots for each arc at most, each of
// which searches one block of arcs, and walks one cycle and one subtree.

import (
	"errors"

	"github.com/bombgrid/bombgrid/solver/internal/preflow"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// simplex is a flow and a tree. Every edge down the tree has capacity to spare,
// which keeps pivots that send nothing from going round for ever (Cunningham).
type simplex struct {
	spanningTree
	offers   []offer // of each arc
	capacity []int64
	origin   []int32 // each arc's index in the network, or none
	block    int     // how many arcs are searched at a time for one to enter
	scan     int     // the arc at which that search goes on
	down, up []int32 // room for each pivot's cycle
}

// offer is the edge by which an arc could enter the tree. An arc outside the tree is empty or full,
// so only one of its edges has capacity to spare.
type offer struct {
	from, to int32
	cost     int64
}

func (o offer) reducedCost(price []int64) int64 { return o.cost + price[o.from] - price[o.to] }

// leaving gives the arc's edge that leaves a vertex.
func (o offer) leaving(v int32) offer {
	if o.from == v {
		return o
	}
	return offer{o.to, o.from, -o.cost}
}

// flowOf reads the amounts off the offers and the tree.
func (n Network[A]) flowOf(s *simplex, flow []int64) []int64 {
	clear(flow)
	for v := s.after[s.root]; v != s.root; v = s.after[v] {
		b := s.branch[v]
		if i := s.origin[b.arc]; i != none && preflow.Arc(n.Arcs[i]).From == v {
			flow[i] += b.down
		} else if i != none {
			flow[i] += b.up
		}
		s.origin[b.arc] = none
	}
	for a, i := range s.origin {
		if i != none && s.offers[a].from != preflow.Arc(n.Arcs[i]).From {
			flow[i] += s.capacity[a]
		}
	}
	return flow
}

var errSpent = errors.New("the simplex method has spent its budget")

// run pivots until it is done, or has spent a budget of steps.
func (s *simplex) run(watch *work.Watch, budget int) error {
	for budget > 0 {
		arc, seen := s.entering()
		if arc == none {
			return nil
		}
		steps := s.pivot(arc)
		budget -= steps + seen/4
		if err := watch.After(steps + seen); err != nil {
			return err
		}
	}
	return errSpent
}

// stepsForPrice is what one change of price counts for. A tree of over 2^16 vertices misses the cache at most of them.
func (s *simplex) stepsForPrice() int {
	size := min(max(len(s.price)>>15, 1), 4)
	return size * size
}

// entering gives the arc with the cheapest offer, in the next block that has one which costs less than nothing.
func (s *simplex) entering() (best int32, seen int) {
	least := int64(0)
	for best = none; seen < len(s.offers) && best == none; {
		offers := s.offers[s.scan:min(s.scan+s.block, len(s.offers))]
		for i := nextBelow(offers, 0, s.price, least); i < len(offers); i = nextBelow(offers, i+1, s.price, least) {
			best, least = int32(s.scan+i), offers[i].reducedCost(s.price)
		}
		if seen, s.scan = seen+len(offers), s.scan+len(offers); s.scan == len(s.offers) {
			s.scan = 0
		}
	}
	return best, seen
}

// Apart from its caller, the loop has the registers to itself.
//
//go:noinline
func nextBelow(offers []offer, i int, price []int64, bar int64) int {
	for uint(i) < uint(len(offers)) && offers[i].reducedCost(price) >= bar {
		i++
	}
	return i
}

// pivot fills the cycle that an arc's offer closes, and swaps that arc for the first one that is then full.
// The cycle leads from the nearest common ancestor of the offer's ends down to it, along it, and up again.
func (s *simplex) pivot(arc int32) (steps int) {
	o, branches := s.offers[arc], s.branch
	s.down, s.up = s.climb(o.from, o.to, s.down[:0], s.up[:0])
	steps = 4 * (len(s.down) + len(s.up))
	amount, top, rising := s.capacity[arc], none, false
	for i, v := range s.down { // listed from below, so a later one comes first in the cycle
		if spare := branches[v].down; spare <= amount {
			amount, top = spare, i
		}
	}
	for i, v := range s.up {
		if spare := branches[v].up; spare < amount {
			amount, top, rising = spare, i, true
		}
	}
	if amount > 0 {
		for _, v := range s.down {
			branches[v].down -= amount
			branches[v].up += amount
		}
		for _, v := range s.up {
			branches[v].down += amount
			branches[v].up -= amount
		}
	}
	entered := branch{s.capacity[arc] - amount, amount, arc}
	switch { // the edge that is full can come back only as its reverse
	case top == none:
		s.offers[arc] = o.leaving(o.to)
	case rising:
		left := &s.offers[branches[s.up[top]].arc]
		*left = left.leaving(s.parent[s.up[top]])
		steps += s.stepsForPrice() * int(s.move(s.up, s.down, top, o.from, entered, o.reducedCost(s.price)))
	default:
		left := &s.offers[branches[s.down[top]].arc]
		*left = left.leaving(s.down[top])
		steps += s.stepsForPrice() * int(s.move(s.down, s.up, top, o.to, entered.turned(), -o.reducedCost(s.price)))
	}
	return steps
}
