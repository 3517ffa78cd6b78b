package network

import (
	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/text/idcode"
)

// Put writes all but the names into an id.
func (n Network) Put(b *idcode.Bits) {
	b.PutFlag(n.FromZero)
	b.PutNumber(n.Vertices)
	b.PutBelow(int(n.Source), n.Vertices)
	b.PutBelow(int(n.Sink), n.Vertices)
	b.PutNumber(len(n.Arcs))
	for i, arc := range n.Arcs {
		b.PutBelow(int(arc.From), n.Vertices)
		b.PutBelow(int(arc.To), n.Vertices)
		b.PutNumber(int(arc.Capacity))
		if n.Costs != nil {
			b.PutSigned(n.Costs[i])
		}
	}
}

// Get undoes Put. The caller holds the network to its limits.
func Get(b *idcode.Bits, costs bool) (n Network) {
	n.FromZero = b.Flag()
	n.Vertices = b.Number()
	vertex := func() int32 { return int32(b.Below(n.Vertices)) }
	n.Source, n.Sink = vertex(), vertex()
	b.Require(n.Source != n.Sink)
	if costs {
		n.Costs = []int64{}
	}
	var sum Total
	for arcs := b.Number(); len(n.Arcs) < arcs && b.Sound(); {
		arc := flow.Arc{From: vertex(), To: vertex(), Capacity: int64(b.Number())}
		b.Require(arc.Capacity <= matching.MaxCost && sum.Add(arc.Capacity))
		if n.Arcs = append(n.Arcs, arc); costs {
			cost := b.Signed()
			b.Require(max(cost, -cost) <= matching.MaxCost)
			n.Costs = append(n.Costs, cost)
		}
	}
	return n
}
