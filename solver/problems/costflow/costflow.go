// Package costflow is the problem of the cheapest flow from a source to a sink.
package costflow

import (
	"context"
	"errors"
	"io"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Instance asks for as much of an amount as can be sent, at the least cost. Its value is that cost.
// The network is as it was written, perhaps with loops and parallel arcs.
//
// Why nothing is better: two flows of one value differ by cycles in the residual graph,
// and there are prices under which none of its edges costs less than nothing.
type Instance struct {
	network.Network
	Amount int64 // flow.Unlimited asks for a greatest flow
}

func costed(n network.Network) flow.Costed { return flow.Costed{Network: n.Network, Costs: n.Costs} }

// sendable is how much a best flow sends.
func (in *Instance) sendable(ctx context.Context) (int64, error) {
	most, err := in.MaxValue(ctx)
	return min(most, in.Amount), err
}

// Solve implements problem.Instance.
func (in *Instance) Solve(ctx context.Context) (problem.Solution, error) {
	if problem.Textbook(ctx) {
		r, err := in.Rules(ctx)
		if err != nil {
			return nil, err
		}
		return r.(rules).shown(ctx)
	}
	return solve(ctx, in.Simplified(), in.Amount)
}

type solution struct {
	network      network.Network
	flow         flow.Flow
	amount, cost int64
}

// arcFault is a mistake in a network, and an arc that shows it.
type arcFault struct {
	why message.Message
	arc int
}

func (f arcFault) Error() string { return f.why.Error() }
func (f arcFault) Unwrap() error { return f.why }

func solve(ctx context.Context, n network.Network, amount int64) (s solution, err error) {
	s = solution{network: n, amount: amount}
	if s.flow, err = costed(n).Cheapest(ctx, amount); err != nil {
		return s, worded(n, err)
	}
	var overflow int
	if s.cost, overflow = costed(n).Cost(s.flow); overflow >= 0 {
		return s, arcFault{message.New("costflow.huge_cost"), overflow}
	}
	return s, nil
}

// worded tells of a negative cycle at its last arc, which closes it.
func worded(n network.Network, err error) error {
	cycle, ok := errors.AsType[flow.NegativeCycle](err)
	if !ok {
		return err
	}
	last := 0
	for _, m := range cycle.Moves {
		last = max(last, m.Arc)
	}
	return arcFault{message.New("costflow.negative_cycle", n.Route(cycle.Moves), cycle.Cost), last}
}

func (s solution) Value() int64 { return s.cost }
func (s solution) sent() int64  { return s.network.Value(s.flow) }

func (s solution) Answer(context.Context) (problem.Answer, error) {
	return network.AnswerOf(s.flow), nil
}

// WriteJSON has a cut only if the network, and not the amount, is what bounds the flow.
func (s solution) WriteJSON(ctx context.Context, w io.Writer) error {
	prices, err := costed(s.network).Prices(ctx, s.flow)
	if err != nil {
		return err
	}
	var cut []int64
	if s.sent() < s.amount {
		for _, v := range s.network.Reached(s.flow) {
			cut = append(cut, s.network.Number(v))
		}
	}
	return problem.WriteJSON(w, struct {
		Flow   int64      `json:"flow"`
		Cost   int64      `json:"cost"`
		Arcs   [][3]int64 `json:"arcs"`
		Cut    []int64    `json:"cut,omitempty"`
		Prices []int64    `json:"prices"`
	}{s.sent(), s.cost, s.network.Triples(s.flow), cut, prices})
}
