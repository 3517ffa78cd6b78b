package flow

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/internal/mincost"
	"github.com/bombgrid/bombgrid/solver/internal/preflow"
)

// smallNetwork is the most arcs for which Dinic's algorithm gives the flow. It sends only along
// shortest paths, so its flows are easier to follow than those of push-relabel, which is faster.
const smallNetwork = 5000

// Max finds a greatest flow.
func (n Network) Max(ctx context.Context) (Flow, error) { return n.Grow(ctx, nil) }

// Grow is Max from a flow, which may be nil.
func (n Network) Grow(ctx context.Context, start Flow) (Flow, error) {
	if len(n.Arcs) <= smallNetwork {
		return n.dinic(ctx, start)
	}
	return preflow.Grow(ctx, n.Vertices, n.Arcs, n.Source, n.Sink, start)
}

// MaxValue is the value of a greatest flow, which takes less work than the flow itself.
func (n Network) MaxValue(ctx context.Context) (int64, error) {
	return preflow.Value(ctx, n.Vertices, n.Arcs, n.Source, n.Sink)
}

// Cheapest sends as much of an amount as it can, at the least cost.
// A network that has a cycle of negative cost gives a NegativeCycle.
func (n Costed) Cheapest(ctx context.Context, amount int64) (Flow, error) {
	if err := n.CheckCycles(ctx); err != nil {
		return nil, err
	}
	return mincost.Network[Arc]{Vertices: n.Vertices, Source: n.Source, Sink: n.Sink, Arcs: n.Arcs, Costs: n.Costs}.Cheapest(ctx, amount)
}

// CheckCycles gives a NegativeCycle if the network has one.
func (n Costed) CheckCycles(ctx context.Context) error {
	if !slices.ContainsFunc(n.Costs, func(cost int64) bool { return cost < 0 }) {
		return ctx.Err()
	}
	_, err := n.Prices(ctx, make(Flow, len(n.Arcs)))
	return err
}
