// Package network is what the problems about flows share: how a network is read and spelled in
// an id, how people write an amount for each arc, and how that is checked and drawn.
package network

import (
	"cmp"
	"embed"
	"slices"
	"strconv"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
)

//go:embed *.toml
var messages embed.FS

func init() { message.Register(messages) }

// Network is a network as people see it. Whatever takes or gives an answer needs a Simplified one.
type Network struct {
	flow.Network
	Costs []int64 // of a unit on each arc, or nil if the problem has none
	// Names are a few ASCII letters and digits for each vertex. If nil, vertices are numbered.
	Names    []string
	FromZero bool // and not from 1
	// Unbounded, if not 0, is the capacity that stands for no bound. No flow can fill it.
	Unbounded int64
}

// Weight is about how many bytes its text takes.
func (n Network) Weight() int { return n.Vertices + 8*len(n.Arcs) + 2*len(n.Costs) }

// Cost is that of a unit on an arc.
func (n Network) Cost(arc int) int64 {
	if n.Costs == nil {
		return 0
	}
	return n.Costs[arc]
}

func (n Network) isUnbounded(arc int) bool {
	return n.Unbounded > 0 && n.Arcs[arc].Capacity >= n.Unbounded
}

// Simplified has its arcs in order, and one for each pair of ends and cost, so that people can
// name an arc by these. Parallel arcs of one cost add their capacities.
func (n Network) Simplified() Network {
	order, ends := make([]int32, len(n.Arcs)), make([]int32, n.Vertices+1)
	compare := func(i, j int32) int {
		if c := ByEnds(n.Arcs[i], n.Arcs[j]); c != 0 {
			return c
		}
		return cmp.Compare(n.Cost(int(i)), n.Cost(int(j)))
	}
	// Each vertex's arcs are sorted apart, since one sort of them all would take longer than finding the flow.
	for _, arc := range n.Arcs {
		ends[arc.From+1]++
	}
	for v := range n.Vertices {
		ends[v+1] += ends[v]
	}
	for i, arc := range n.Arcs {
		order[ends[arc.From]] = int32(i)
		ends[arc.From]++
	}
	for v, first := 0, int32(0); v < n.Vertices; v, first = v+1, ends[v] {
		slices.SortFunc(order[first:ends[v]], compare)
	}
	simple := n
	simple.Arcs, simple.Costs = make([]flow.Arc, 0, len(n.Arcs)), slices.Clone(n.Costs[:0])
	for at, i := range order {
		if at > 0 && compare(order[at-1], i) == 0 {
			simple.Arcs[len(simple.Arcs)-1].Capacity += n.Arcs[i].Capacity
		} else if simple.Arcs = append(simple.Arcs, n.Arcs[i]); n.Costs != nil {
			simple.Costs = append(simple.Costs, n.Costs[i])
		}
	}
	return simple
}

// ByEnds orders arcs by the vertex that they leave, and then by the one that they enter.
func ByEnds(a, b flow.Arc) int { return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To)) }

// Between gives the range of the arcs that lead from one vertex to another.
func (n Network) Between(from, to int32) (first, end int) {
	first, _ = slices.BinarySearchFunc(n.Arcs, flow.Arc{From: from, To: to}, ByEnds)
	end, _ = slices.BinarySearchFunc(n.Arcs, flow.Arc{From: from, To: to + 1}, ByEnds)
	return first, end
}

// Number is what the input calls a vertex.
func (n Network) Number(v int32) int64 {
	if n.FromZero {
		return int64(v)
	}
	return int64(v) + 1
}

// Vertex names a vertex.
func (n Network) Vertex(v int32) string {
	if n.Names != nil {
		return n.Names[v]
	}
	return strconv.FormatInt(n.Number(v), 10)
}

// Arc names an arc by its ends, as 1-2, and by its cost too if it has a parallel one, as 1-2$7.
func (n Network) Arc(arc int) string {
	a := n.Arcs[arc]
	name := n.Vertex(a.From) + "-" + n.Vertex(a.To)
	if first, end := n.Between(a.From, a.To); end-first > 1 {
		name += "$" + strconv.FormatInt(n.Cost(arc), 10)
	}
	return name
}
