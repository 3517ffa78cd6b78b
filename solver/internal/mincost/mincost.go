// Package mincost finds a cheapest flow in a large network.
//
// The network simplex method is the fastest while its pivots are cheap, as in a dense or a shallow network.
// In a deep one, each pivot changes the prices of a good part of all vertices. So it gets a budget, and if that
// runs out, cost scaling finds a flow that is nearly the cheapest. From there the simplex method needs few pivots.
//
// Why it is correct: the simplex method always has the last word, and may start from any flow.
//
// Read simplex.go first, then tree.go, start.go, scaling.go and prices.go.
package mincost

import (
	"context"
	"errors"
	"math"

	"github.com/bombgrid/bombgrid/solver/internal/preflow"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

const none = -1

// MaxPath bounds the cost of a path either way. It leaves room to add and compare a few.
const MaxPath = math.MaxInt64 / 4

// Budgets, in steps of the simplex method for each arc.
const (
	firstBudget = 400 // somewhat less than all of cost scaling takes
	laterBudget = 150 // about as much as one more phase of it
)

// Network has no cycle of negative cost. All its capacities together fit in 64 bits.
type Network[A preflow.AnyArc] struct {
	Vertices     int
	Source, Sink int32
	Arcs         []A
	Costs        []int64
}

// Cheapest sends as much of an amount as it can, at the least cost.
func (n Network[A]) Cheapest(ctx context.Context, amount int64) ([]int64, error) {
	flow, err := n.bySimplex(ctx, amount, firstBudget*len(n.Arcs))
	if errors.Is(err, errSpent) {
		flow, err = n.byScaling(ctx, amount, laterBudget*len(n.Arcs))
	}
	if errors.Is(err, errOverflow) {
		return n.bySimplex(ctx, amount, math.MaxInt)
	}
	return flow, err
}

// bySimplex starts from no flow. An extra arc leads from the sink back to the source, and gains
// more than any path costs, so the cheapest circulation is the flow that is wanted.
func (n Network[A]) bySimplex(ctx context.Context, amount int64, budget int) ([]int64, error) {
	watch, flow := work.NewWatch(ctx), make([]int64, len(n.Arcs))
	s, err := n.newSimplex(watch, rough{flow, n.Costs}, n.Source)
	if err != nil || !s.has(n.Sink) {
		return flow, err
	}
	s.addOffer(none, offer{n.Sink, n.Source, -1 - n.dearestPath()}, amount)
	if err := s.run(watch, budget); err != nil {
		return nil, err
	}
	return n.flowOf(s, flow), nil
}

// byScaling lets the simplex method try to finish after each phase, and after the last with no budget.
func (n Network[A]) byScaling(ctx context.Context, amount int64, budget int) ([]int64, error) {
	most, err := preflow.Value(ctx, n.Vertices, n.Arcs, n.Source, n.Sink)
	if amount = min(amount, most); err != nil || amount == 0 {
		return make([]int64, len(n.Arcs)), err
	}
	watch := work.NewWatch(ctx)
	for r := n.newScaling(watch, amount); ; {
		if err := r.refine(); err != nil {
			return nil, err
		} else if r.shift > firstTry {
			continue
		} else if r.shift == 0 {
			budget = math.MaxInt
		}
		start := r.rough()
		s, err := n.newSimplex(watch, start, n.Sink) // from which the flow can be followed back to the source
		if err != nil {
			return nil, err
		}
		if err := s.run(watch, budget); err == nil {
			return n.flowOf(s, start.flow), nil
		} else if !errors.Is(err, errSpent) {
			return nil, err
		}
	}
}

// dearestPath bounds the cost of a path either way.
func (n Network[A]) dearestPath() (sum int64) {
	var dearest int64
	for _, cost := range n.Costs {
		dearest = max(dearest, cost, -cost)
		sum = min(sum+max(cost, -cost), MaxPath)
	}
	if dearest < sum/int64(n.Vertices) {
		return dearest * int64(n.Vertices)
	}
	return sum
}
