package flow

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/internal/problemtest"
)

// anyNetwork has loops, and parallel and opposite arcs.
func anyNetwork(random *rand.Rand, f *problem.Format, vertices, arcs int, most int64) *Instance {
	n := flow.Network{Vertices: vertices, Sink: int32(vertices - 1)}
	if order := random.Perm(vertices); f == maxflowFormat {
		n.Source, n.Sink = int32(order[0]), int32(order[1])
	}
	for range arcs {
		n.Arcs = append(n.Arcs, arc(random.IntN(vertices), random.IntN(vertices), random.Int64N(most+1)))
	}
	return &Instance{network.Network{Network: n, FromZero: f == aojflowFormat}}
}

// smallestCut tries every set of vertices, each as a bit.
func smallestCut(in *Instance) int64 {
	smallest := int64(math.MaxInt64)
	for set := range 1 << in.Vertices {
		var capacity int64
		for _, arc := range in.Arcs {
			capacity += arc.Capacity * int64(set>>arc.From&^(set>>arc.To)&1)
		}
		if set>>in.Source&^(set>>in.Sink)&1 == 1 {
			smallest = min(smallest, capacity)
		}
	}
	return smallest
}

func TestFormatsAgreeWithBruteForce(t *testing.T) {
	for _, most := range []int64{1, 9, math.MaxInt32} {
		problemtest.AgreeWithBruteForce(t, networkFormats, func(random *rand.Rand, f *problem.Format) (problem.Instance, int64) {
			in := anyNetwork(random, f, 2+random.IntN(7), random.IntN(25), most)
			return in, smallestCut(in)
		})
	}
}

func BenchmarkAtTheJudgesLimits(b *testing.B) {
	problemtest.BenchmarkAtTheJudgesLimits(b, networkFormats, func(random *rand.Rand, f *problem.Format, vertices, _, arcs int) problem.Instance {
		return anyNetwork(random, f, vertices, arcs, f.Bounds().MaxCost)
	})
}
