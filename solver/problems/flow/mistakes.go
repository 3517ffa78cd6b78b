package flow

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/network"
)

// The classic mistakes. Each format lists those that it invites.
var (
	noReverseArcs       = judge.NewMistake("maxflow_no_reverse", greedySolvers()...)
	overflow            = judge.NewMistake("maxflow_overflow", in32Bits).Needing(judge.LargeNumbers)
	parallelOverwritten = judge.NewMistake("maxflow_overwritten", lastOfParallel).Needing(judge.Repeats)
	bothWays            = judge.NewMistake("maxflow_both_ways", undirected)
)

// greedySolvers meet a vertex's arcs as lists give them, as linked lists do, and as a table does.
func greedySolvers() (solvers []func(*Instance) int64) {
	for _, depthFirst := range [...]bool{true, false} {
		solvers = append(solvers,
			func(in *Instance) int64 { return greedy(in.Network.Network, depthFirst) },
			func(in *Instance) int64 { return greedy(backwards(in).Network.Network, depthFirst) },
			func(in *Instance) int64 { return greedy(in.Simplified().Network, depthFirst) })
	}
	return solvers
}

func (in *Instance) withArcs(arcs []flow.Arc) *Instance {
	other := *in
	other.Arcs = arcs
	return &other
}

func backwards(in *Instance) *Instance {
	other := in.withArcs(slices.Clone(in.Arcs))
	slices.Reverse(other.Arcs)
	return other
}

func in32Bits(in *Instance) int64 { return int64(int32(judge.Best(in))) }

func lastOfParallel(in *Instance) int64 {
	seen := map[[2]int32]bool{}
	return judge.Best(in.withArcs(slices.DeleteFunc(backwards(in).Arcs, func(arc flow.Arc) bool {
		again := seen[[2]int32{arc.From, arc.To}]
		seen[[2]int32{arc.From, arc.To}] = true
		return again
	})))
}

func undirected(in *Instance) int64 {
	return judge.Best(in.withArcs(slices.Concat(in.Arcs, network.Reversed(in.Network.Network).Arcs)))
}
