package paths

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/text/idcode"
)

// ID implements problem.Instance.
func (p *Instance) ID() string {
	var b idcode.Bits
	b.PutFlag(p.Overlap)
	b.PutNumber(p.Vertices)
	reduction.PutEdges(&b, p.Vertices, p.Vertices, p.Arcs)
	return b.ID(name)
}

func parseID(id string, l problem.Limits) (problem.Instance, error) {
	p, err := problem.ParseID(id, name, func(b *idcode.Bits) *Instance {
		p := &Instance{Overlap: b.Flag(), Vertices: b.Number(), MaxEdges: l.Edges}
		if p.Arcs = reduction.ReadEdges(b, p.Vertices, p.Vertices); b.Require(p.Vertices > 0) {
			arc, err := p.withoutIsolated().Cycle(context.Background())
			b.Require(err == nil && arc < 0)
		}
		return p
	})
	if err != nil {
		return nil, err
	}
	return p, l.CheckGraph(p.Vertices, len(p.Arcs))
}

// withoutIsolated leaves out the vertices that have no arc, if they are the most: a short id can claim many.
func (p *Instance) withoutIsolated() *Instance {
	if p.Vertices <= 4*len(p.Arcs) {
		return p
	}
	numbers, arcs := map[int32]int32{}, slices.Clone(p.Arcs)
	for i := range arcs {
		for _, end := range [...]*int32{&arcs[i].Left, &arcs[i].Right} {
			if _, seen := numbers[*end]; !seen {
				numbers[*end] = int32(len(numbers))
			}
			*end = numbers[*end]
		}
	}
	return &Instance{Vertices: len(numbers), Arcs: arcs}
}
