package flow

import (
	"context"
	"math"
	"slices"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/flow/stories"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

func random(level problem.Level, size problem.Size, seed int64) (problem.Instance, error) {
	return ofLevel(level, size, seed)
}

// ofLevel gives the draw that misses a level least. A size's rows are the vertices.
func ofLevel(level problem.Level, size problem.Size, seed int64) (*Instance, error) {
	const (
		salt   = 23
		budget = 200_000 // in vertices squared, so that a search ends alike on every machine
	)
	if _, err := problem.ParseLevel(level.String()); err != nil {
		return nil, err
	}
	vertices := [...]int{problem.Easy: 6, problem.Medium: 7, problem.Hard: 8, problem.Expert: 11}[level]
	if size != (problem.Size{}) {
		if err := size.Check(); err != nil {
			return nil, err
		}
		vertices = size.Rows
	}
	random := seeded.New(seed, salt, int(level), vertices)
	if level == problem.Expert {
		draw := func() network.Network { return layered(random, vertices) }
		vary := func(n network.Network) network.Network { return varied(random, n) }
		return &Instance{graded.Climb(20*budget/(vertices*vertices), draw, vary, func(n network.Network) int { return flaws(n.Network, level) })}, nil
	}
	var best network.Network
	for left, fewest := budget, math.MaxInt; left > 0 && fewest > 0; left -= vertices * vertices {
		n := layered(random, vertices)
		if count := flaws(n.Network, level); count < fewest {
			best, fewest = n, count
		}
	}
	return &Instance{best}, nil
}

const widest = 6 // of capacities, so that each amount can be tapped

// layered has layers of two or three vertices between the first and the last, and a few arcs
// within a layer or past the next, without which no shortest path would be a mistake.
func layered(random seeded.Stream, vertices int) network.Network {
	n := network.Network{Network: flow.Network{Vertices: vertices, Sink: int32(vertices - 1)}}
	join := func(from, to int) {
		known := func(arc flow.Arc) bool { return int(arc.From) == from && int(arc.To) == to }
		if !slices.ContainsFunc(n.Arcs, known) {
			n.Arcs = append(n.Arcs, flow.Arc{From: int32(from), To: int32(to), Capacity: int64(1 + random.Below(widest))})
		}
	}
	starts := []int{0, 1} // of each layer, and then the end of the last
	for last := 1; last < vertices; starts = append(starts, last) {
		last = max(min(last+2+random.Below(2), vertices-1), last+1)
	}
	within := func(layer int) int { return starts[layer] + random.Below(starts[layer+1]-starts[layer]) }
	for layer := 1; layer < len(starts)-1; layer++ {
		for v := starts[layer]; v < starts[layer+1]; v++ {
			join(within(layer-1), v)
		}
		for v := starts[layer-1]; v < starts[layer]; v++ {
			if !slices.ContainsFunc(n.Arcs, func(arc flow.Arc) bool { return int(arc.From) == v }) {
				join(v, within(layer))
			}
		}
	}
	for len(n.Arcs) < min(vertices*3/2+1, 2*vertices-3) {
		if from, step := random.Below(vertices-1), 1+random.Below(4); from+step < vertices && step < vertices-1 {
			join(from, from+step)
		}
	}
	return n.Simplified()
}

// flaws counts the ways in which a network misses a level. At Easy any greedy search finds the
// greatest flow. At Medium a depth-first one gets stuck, and at Hard shortest paths do too.
func flaws(n flow.Network, level problem.Level) (count int) {
	steps := slices.Collect(n.Steps(nil))
	value := n.Value(steps[len(steps)-1].After)
	var out, in int64
	for _, arc := range n.Arcs {
		if arc.From == n.Source {
			out += arc.Capacity
		} else if arc.To == n.Sink {
			in += arc.Capacity
		}
	}
	for _, flaw := range [...]struct {
		has    bool
		weight int
	}{
		{(greedy(n, false) < value) != (level >= problem.Hard), 8},
		{(greedy(n, true) < value) != (level > problem.Easy), 4},
		{value == min(out, in), 2}, // the cut would take no thought
		{len(steps) <= 3, 1},
	} {
		if flaw.has {
			count += flaw.weight
		}
	}
	if level >= problem.Hard {
		count += graded.Flaws(network.Effort(n), level)
	}
	return count
}

func greedy(n flow.Network, depthFirst bool) int64 {
	return n.Value(network.Greedy{DepthFirst: depthFirst}.Send(n))
}

// Effort implements problem.Measurable.
func (r rules) Effort() problem.Effort { return network.Effort(r.Network.Network) }

// varied changes one arc's capacity or, if its ends keep other arcs, where it leads.
func varied(random seeded.Stream, n network.Network) network.Network {
	n.Arcs = slices.Clone(n.Arcs)
	arc := &n.Arcs[random.Below(len(n.Arcs))]
	arc.Capacity = int64(1 + random.Below(widest))
	to := min(arc.From+int32(1+random.Below(4)), n.Sink)
	rival := func(other flow.Arc) bool { return other.To == arc.To && other.From != arc.From }
	if first, end := n.Between(arc.From, to); first == end && to-arc.From < n.Sink && slices.ContainsFunc(n.Arcs, rival) && random.Below(2) == 0 {
		arc.To = to
	}
	return n.Simplified()
}

// stuckStart is a flow that greedy cannot add to.
func stuckStart(ctx context.Context, in problem.Instance, number int) (problem.Answer, error) {
	n, isNetwork := in.(*Instance)
	if !isNetwork {
		return stories.Stuck(ctx, in, number)
	}
	f := network.Stuck(n.Simplified().Network)
	if f == nil {
		return nil, message.New("problem.unfit_improve", number)
	}
	return network.AnswerOf(f), nil
}
