package flow

import (
	"math"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/text/idcode"
)

// total adds up capacities. While it fits in 64 bits, so does every amount of flow.
type total int64

func (t *total) add(capacity int64) (fits bool) {
	fits = int64(*t) <= math.MaxInt64-capacity
	*t += total(capacity)
	return fits
}

// ID implements problem.Instance.
func (in *Instance) ID() string {
	var b idcode.Bits
	b.PutNumber(in.Vertices)
	b.PutBelow(int(in.Source), in.Vertices)
	b.PutBelow(int(in.Sink), in.Vertices)
	b.PutNumber(len(in.Arcs))
	for _, arc := range in.Arcs {
		b.PutBelow(int(arc.From), in.Vertices)
		b.PutBelow(int(arc.To), in.Vertices)
		b.PutNumber(int(arc.Capacity))
	}
	return b.ID(name)
}

func parseID(id string, l problem.Limits) (problem.Instance, error) {
	in, err := problem.ParseID(id, name, func(b *idcode.Bits) *Instance {
		n := flow.Network{Vertices: b.Number()}
		vertex := func() int32 { return int32(b.Below(n.Vertices)) }
		n.Source, n.Sink = vertex(), vertex()
		b.Require(n.Source != n.Sink)
		var sum total
		for arcs := b.Number(); len(n.Arcs) < arcs && b.Sound(); {
			arc := flow.Arc{From: vertex(), To: vertex(), Capacity: int64(b.Number())}
			b.Require(arc.Capacity <= matching.MaxCost && sum.add(arc.Capacity))
			n.Arcs = append(n.Arcs, arc)
		}
		return &Instance{n}
	})
	if err != nil {
		return nil, err
	}
	return in, l.CheckGraph(in.Vertices, len(in.Arcs))
}
