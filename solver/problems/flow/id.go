package flow

import (
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/flow/stories"
	"github.com/bombgrid/bombgrid/solver/text/idcode"
)

// networkKind starts a network's id. Other kinds of instance start theirs with other numbers.
const networkKind = 1

// ID implements problem.Instance.
func (in *Instance) ID() string {
	var b idcode.Bits
	b.PutNumber(networkKind)
	in.Put(&b)
	return b.ID(name)
}

func parseID(id string, l problem.Limits) (problem.Instance, error) {
	if stories.IsID(id) {
		return stories.ParseID(id, l)
	}
	in, err := problem.ParseID(id, name, func(b *idcode.Bits) *Instance {
		b.Require(b.Number() == networkKind)
		return &Instance{network.Get(b, false)}
	})
	if err != nil {
		return nil, err
	}
	return in, l.CheckGraph(in.Vertices, len(in.Arcs))
}
