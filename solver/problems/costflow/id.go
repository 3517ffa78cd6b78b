package costflow

import (
	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/text/idcode"
)

// ID implements problem.Instance.
func (in *Instance) ID() string {
	var b idcode.Bits
	if b.PutFlag(in.hasAmount()); in.hasAmount() {
		b.PutNumber(int(in.Amount))
	}
	in.Put(&b)
	return b.ID(name)
}

// parseID leaves negative cycles to Solve, which can be cancelled.
func parseID(id string, l problem.Limits) (problem.Instance, error) {
	in, err := problem.ParseID(id, name, func(b *idcode.Bits) *Instance {
		in := &Instance{Amount: flow.Unlimited}
		if b.Flag() {
			in.Amount = int64(b.Number())
		}
		in.Network = network.Get(b, true)
		b.Require(!in.FromZero && (!in.hasAmount() || in.Amount <= matching.MaxCost && in.runsFirstToLast()))
		var sum costSum
		for _, cost := range in.Costs {
			b.Require(sum.add(cost))
		}
		return in
	})
	if err != nil {
		return nil, err
	}
	return in, l.CheckGraph(in.Vertices, len(in.Arcs))
}
