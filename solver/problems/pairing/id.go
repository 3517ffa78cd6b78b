package pairing

import (
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/text/idcode"
)

// ID implements problem.Instance.
func (g *Instance) ID() string {
	var b idcode.Bits
	b.PutBelow(g.First, 2)
	b.PutNumber(g.Vertices)
	reduction.PutEdges(&b, g.Vertices, g.Vertices, g.Edges)
	return b.ID(name)
}

func parseID(id string, l problem.Limits) (problem.Instance, error) {
	g, err := problem.ParseID(id, name, func(b *idcode.Bits) *Instance {
		g := &Instance{First: b.Below(2), Vertices: b.Number()}
		b.Require(g.Vertices > 0)
		g.Edges = reduction.ReadEdges(b, g.Vertices, g.Vertices)
		return g
	})
	if err != nil {
		return nil, err
	}
	return g, g.within(l, len(g.Edges))
}
