package mincost

// The first tree of the simplex method, for an empty flow or for a rough one.
//
// Why it is correct: any tree of edges with capacity to spare will do. No such edge leads to a
// vertex that it misses, so those vertices have no part in the flow, and their arcs are left empty.
// An arc outside the tree that is partly full counts as two, one full and one empty.
//
// What it costs: one search by Dijkstra's algorithm, so that the tree's prices are nearly right.

import (
	"math"
	"slices"

	"github.com/bombgrid/bombgrid/solver/internal/preflow"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// rough is a flow, and for each arc about what a unit costs beyond the prices of its ends.
type rough struct{ flow, reduced []int64 }

// newSimplex starts from a flow, with a tree of all that the root can reach.
func (n Network[A]) newSimplex(watch *work.Watch, start rough, root int32) (*simplex, error) {
	tree, err := n.cheapestTree(watch, start, root)
	if err != nil {
		return nil, err
	}
	room, side := len(n.Arcs)+n.Vertices, int(math.Sqrt(float64(len(n.Arcs))))
	s := &simplex{spanningTree: tree, offers: make([]offer, 0, room), capacity: make([]int64, 0, room), origin: make([]int32, 0, room), block: side + 1}
	// In sorted arcs, each block would lie in one corner of the network, which takes many times as long.
	for first := range side {
		for i := first; i < len(n.Arcs); i += side {
			if arc := preflow.Arc(n.Arcs[i]); arc.From != arc.To && s.has(arc.From) && s.has(arc.To) {
				s.addArc(int32(i), offer{arc.From, arc.To, n.Costs[i]}, arc.Capacity, start.flow[i])
			}
		}
		if err := watch.After(side); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *simplex) addArc(origin int32, along offer, capacity, flow int64) {
	for _, end := range [...]int32{along.to, along.from} {
		if b := &s.branch[end]; b.arc == ^origin {
			b.arc, flow = int32(len(s.offers)), 0 // the branch has the amount
		}
	}
	s.addOffer(origin, along, capacity-flow)
	s.addOffer(origin, along.leaving(along.to), flow)
}

func (s *simplex) addOffer(origin int32, o offer, capacity int64) {
	if capacity > 0 {
		s.offers, s.capacity, s.origin = append(s.offers, o), append(s.capacity, capacity), append(s.origin, origin)
	}
}

// cheapestTree takes an arc that is partly full as soon as it can, and counts a gain as nothing.
// Its branches have the complement of their arc's index.
func (n Network[A]) cheapestTree(watch *work.Watch, start rough, root int32) (spanningTree, error) {
	first, leaving := n.residualArcs(start.flow)
	t, distance := newSpanningTree(n.Vertices, root), slices.Repeat([]int64{math.MaxInt64}, n.Vertices)
	for queue := (heap{{vertex: root}}); len(queue) > 0; {
		next := queue.pop()
		v, reach := next.vertex, next.key/2
		if v != root && !t.has(v) {
			arc, flow, cost := preflow.Arc(n.Arcs[next.arc]), start.flow[next.arc], n.Costs[next.arc]
			if b := (branch{arc.Capacity - flow, flow, ^next.arc}); arc.To == v {
				t.sprout(v, arc.From, b, cost)
			} else {
				t.sprout(v, arc.To, b.turned(), -cost)
			}
		} else if v != root {
			continue
		}
		for _, i := range leaving[first[v]:first[v+1]] {
			arc, reduced := preflow.Arc(n.Arcs[i]), start.reduced[i]
			if arc.From != v {
				arc.To, reduced = arc.From, -reduced
			}
			key := 2*(reach+max(reduced, 0)) + 1
			if flow := start.flow[i]; flow > 0 && flow < arc.Capacity {
				key = 2 * reach
			}
			if key < distance[arc.To] && !t.has(arc.To) {
				distance[arc.To] = key
				queue.push(candidate{key, arc.To, i})
			}
		}
		if err := watch.After(int(1 + first[v+1] - first[v])); err != nil {
			return t, err
		}
	}
	t.measure()
	return t, nil
}

// residualArcs lists the arcs by which each vertex can send more: those of v are from first[v] up to first[v+1].
func (n Network[A]) residualArcs(flow []int64) (first, arcs []int32) {
	first = make([]int32, n.Vertices+1)
	each := func(visit func(v, arc int32)) {
		for i, arc := range n.Arcs {
			if flow[i] < preflow.Arc(arc).Capacity {
				visit(preflow.Arc(arc).From, int32(i))
			}
			if flow[i] > 0 {
				visit(preflow.Arc(arc).To, int32(i))
			}
		}
	}
	each(func(v, _ int32) { first[v]++ })
	for v := range n.Vertices {
		first[v+1] += first[v]
	}
	arcs = make([]int32, first[n.Vertices])
	each(func(v, arc int32) {
		first[v]--
		arcs[first[v]] = arc
	})
	return first, arcs
}

// candidate is an arc by which a vertex could join the tree.
type candidate struct {
	key         int64
	vertex, arc int32
}

// heap gives the least key first. Package container/heap would allocate for each.
type heap []candidate

func (h *heap) push(c candidate) {
	*h = append(*h, c)
	h.lift(len(*h)-1, c)
}

func (h *heap) pop() candidate {
	all, size, hole := *h, len(*h)-1, 0
	least := all[0]
	for child := 1; child < size; hole, child = child, 2*child+1 {
		if all[child+1].key < all[child].key {
			child++
		}
		all[hole] = all[child]
	}
	h.lift(hole, all[size])
	*h = all[:size]
	return least
}

// lift puts a candidate into a hole, or as far above it as it belongs.
func (h *heap) lift(hole int, c candidate) {
	all := *h
	for ; hole > 0 && c.key < all[(hole-1)/2].key; hole = (hole - 1) / 2 {
		all[hole] = all[(hole-1)/2]
	}
	all[hole] = c
}
