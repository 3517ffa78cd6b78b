package paths

import (
	"cmp"
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// closure has an edge from each vertex to every one that it reaches.
func (p *Instance) closure(ctx context.Context, arcs *matching.Graph) (edges []matching.Edge, _ error) {
	reachedFrom, limit := p.reach(arcs), cmp.Or(p.MaxEdges, matching.MaxEdges)
	// The first pass only counts, so that a closure past the limit takes no memory.
	for _, counting := range [...]bool{true, false} {
		pairs := 0
		for from := range int32(p.Vertices) {
			reached := reachedFrom(from)
			if pairs += len(reached); pairs > limit {
				return nil, message.New("paths.closure_too_large", message.Count(limit))
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			for i := 0; i < len(reached) && !counting; i++ {
				edges = append(edges, matching.Edge{Left: from, Right: reached[i]})
			}
		}
		edges = slices.Grow(edges, pairs-len(edges))
	}
	return edges, nil
}

// reach gives a function that lists what a vertex reaches. Each list is valid until the next.
//
// A search lists the nearest first, which is the order of the steps that people see. But it
// meets every arc again from every vertex, so a large, dense graph gets a table.
func (p *Instance) reach(arcs *matching.Graph) func(from int32) []int32 {
	const denseDegree, mostRows = 4, 1 << 14 // such a table takes 32 MiB
	var table []vertexSet
	if p.Weight() > problem.MaxRoundWeight && len(p.Arcs) >= denseDegree*p.Vertices && p.Vertices <= mostRows {
		table = p.reachTable(arcs)
	}
	if table == nil {
		s := newSearch(arcs)
		return func(from int32) []int32 { return s.from(from, matching.None) }
	}
	var list []int32
	return func(from int32) []int32 {
		list = table[from].appendTo(list[:0])
		return list
	}
}

// reachTable works back from the last vertices. An arc to what is reached already adds nothing.
// It gives nil for a graph with a cycle, which a wrong solver can make.
func (p *Instance) reachTable(arcs *matching.Graph) []vertexSet {
	order, _ := p.peel(arcs)
	if len(order) < p.Vertices {
		return nil
	}
	table := make([]vertexSet, p.Vertices)
	for _, v := range slices.Backward(order) {
		table[v] = newVertexSet(p.Vertices)
		for _, to := range arcs.Neighbours(v) {
			if !table[v].has(to) {
				table[v].add(to)
				table[v].addAll(table[to])
			}
		}
	}
	return table
}
