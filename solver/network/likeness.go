package network

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Flowing Rules are those of an instance that a greatest flow settles or shows, whatever story it tells.
type Flowing interface {
	ArcCount() int
	// AsFlow has one arc for each pair of ends.
	AsFlow() flow.Network
}

// ArcCount implements Flowing.
func (n Network) ArcCount() int { return len(n.Arcs) }

// AsFlow implements Flowing. It leaves the costs out.
func (n Network) AsFlow() flow.Network { return Network{Network: n.Network}.Simplified().Network }

// BipartiteEdges gives the edges of the graph whose matchings a simplified network's flows are, or none.
func BipartiteEdges(n flow.Network) (edges []matching.Edge) {
	left, right := make([]bool, n.Vertices), make([]bool, n.Vertices)
	for _, arc := range n.Arcs {
		if arc.From == n.Source && arc.Capacity == 1 {
			left[arc.To] = true
		} else if arc.To == n.Sink && arc.Capacity == 1 {
			right[arc.From] = true
		} else {
			edges = append(edges, matching.Edge{Left: arc.From, Right: arc.To})
		}
		if arc.Capacity == 0 {
			return nil
		}
	}
	for v := range int32(n.Vertices) {
		if left[v] && right[v] || (left[v] || right[v]) && (v == n.Source || v == n.Sink) {
			return nil
		}
	}
	if slices.ContainsFunc(edges, func(e matching.Edge) bool { return !left[e.Left] || !right[e.Right] }) {
		return nil
	}
	return edges
}

// Components are those of a network's bipartite graph, if it has one.
func Components(n flow.Network) problem.Components {
	edges := BipartiteEdges(n)
	if edges == nil {
		return nil
	}
	g, err := matching.NewGraph(context.Background(), n.Vertices, n.Vertices, edges)
	if err != nil {
		return nil
	}
	return g.Components()
}

// The sizes of network, in arcs, between which a copy is known with one arc changed as well as
// its numbering. Strangers' smaller networks often differ in just one, and larger ones take too long.
const (
	leastForNearCopy = 8
	mostForNearCopy  = 64
)

// Other gives the network of other rules, unless they have none or it is far too large to be a copy of n.
func Other(n flow.Network, other problem.Rules) (_ flow.Network, ok bool) {
	o, ok := other.(Flowing)
	if !ok || o.ArcCount() > 100*len(n.Arcs) {
		return flow.Network{}, false
	}
	return o.AsFlow(), true
}

// Resembles tells whether a network is a near copy of another. It looks only at the arcs that flow can use.
func Resembles(ours, theirs flow.Network) bool {
	ours, theirs = usable(ours), usable(theirs)
	if len(ours.Arcs) >= leastForNearCopy && fewArcsDiffer(ours, theirs) {
		return true
	}
	if more := len(ours.Arcs) - len(theirs.Arcs); max(more, -more) > 1 {
		return false
	}
	own := shapes(ours)
	return slices.ContainsFunc(slices.Concat(shapes(theirs), shapes(Reversed(theirs))), func(s uint64) bool { return slices.Contains(own, s) })
}

// Same is Resembles with no arc changed, for networks that are mostly alike by their nature.
func Same(ours, theirs flow.Network) bool {
	ours, theirs = usable(ours), usable(theirs)
	return len(ours.Arcs) == len(theirs.Arcs) && (shape(ours) == shape(theirs) || shape(ours) == shape(Reversed(theirs)))
}

// usable keeps the arcs that lie on some way from the source to the sink.
func usable(n flow.Network) flow.Network {
	n.Arcs = slices.DeleteFunc(slices.Clone(n.Arcs), func(arc flow.Arc) bool {
		return arc.Capacity == 0 || arc.From == arc.To || arc.To == n.Source || arc.From == n.Sink
	})
	none := make(flow.Flow, len(n.Arcs))
	reached, reaching := n.Reached(none), Reversed(n).Reached(none)
	n.Arcs = slices.DeleteFunc(n.Arcs, func(arc flow.Arc) bool {
		_, after := slices.BinarySearch(reached, arc.From)
		_, before := slices.BinarySearch(reaching, arc.To)
		return !after || !before
	})
	return withoutDeadEnds(n)
}

// withoutDeadEnds takes off the vertices that have only one neighbour, as at the end of a two-way street.
func withoutDeadEnds(n flow.Network) flow.Network {
	const mostPasses = 16
	for pass, before := 0, -1; pass < mostPasses && before != len(n.Arcs); pass++ {
		neighbour, passable := map[int32]int32{}, map[int32]bool{n.Source: true, n.Sink: true}
		for _, arc := range n.Arcs {
			for _, ends := range [...][2]int32{{arc.From, arc.To}, {arc.To, arc.From}} {
				if other, met := neighbour[ends[0]]; met && other != ends[1] {
					passable[ends[0]] = true
				}
				neighbour[ends[0]] = ends[1]
			}
		}
		before = len(n.Arcs)
		n.Arcs = slices.DeleteFunc(n.Arcs, func(arc flow.Arc) bool { return !passable[arc.From] || !passable[arc.To] })
	}
	return n
}

// Tightened lowers each capacity to what can reach the arc and leave it, so that all ways of writing "no bound" agree.
func Tightened(n flow.Network) flow.Network {
	in, out := map[int32]int64{}, map[int32]int64{}
	for _, arc := range n.Arcs {
		in[arc.To] += arc.Capacity
		out[arc.From] += arc.Capacity
	}
	n.Arcs = slices.Clone(n.Arcs)
	for i, arc := range n.Arcs {
		if arc.From != n.Source && arc.To != n.Sink {
			n.Arcs[i].Capacity = min(arc.Capacity, in[arc.From], out[arc.To])
		}
	}
	return n
}

// Reversed has every arc the other way, and so the same greatest flow.
func Reversed(n flow.Network) flow.Network {
	n.Source, n.Sink, n.Arcs = n.Sink, n.Source, slices.Clone(n.Arcs)
	for i, arc := range n.Arcs {
		n.Arcs[i].From, n.Arcs[i].To = arc.To, arc.From
	}
	return n
}

// fewArcsDiffer tells whether each network has, under the same numbers, all but a quarter of the other's arcs.
func fewArcsDiffer(a, b flow.Network) bool {
	inA, shared := map[flow.Arc]bool{}, 0
	for _, arc := range a.Arcs {
		inA[arc] = true
	}
	for _, arc := range b.Arcs {
		if inA[arc] {
			shared++
		}
	}
	return 4*shared >= 3*max(len(a.Arcs), len(b.Arcs))
}

// shapes are those of a network and, if its size suits, of what is left without each arc.
func shapes(n flow.Network) []uint64 {
	all := []uint64{shape(n)}
	if len(n.Arcs) >= leastForNearCopy && len(n.Arcs) <= mostForNearCopy {
		for i := range n.Arcs {
			less := n
			less.Arcs = slices.Concat(n.Arcs[:i], n.Arcs[i+1:])
			all = append(all, shape(less))
		}
	}
	return all
}

// shape is a hash that is the same however the vertices are numbered, and whatever unit the
// capacities are in. It is colour refinement, as in matching.Graph.Components.
func shape(n flow.Network) (sum uint64) {
	const refinements = 6
	var unit int64
	for _, arc := range n.Arcs {
		for rest := arc.Capacity; rest > 0; {
			unit, rest = rest, unit%rest
		}
	}
	colour := map[int32]uint64{n.Source: 1, n.Sink: 2}
	for range refinements {
		next := map[int32]uint64{n.Source: 1, n.Sink: 2}
		for _, arc := range n.Arcs {
			hash := matching.Mix(matching.Mix(matching.Mix(uint64(arc.Capacity/unit))+colour[arc.From]) + colour[arc.To])
			next[arc.From] += hash
			next[arc.To] += matching.Mix(hash)
			sum += hash
		}
		colour = next
	}
	return sum
}
