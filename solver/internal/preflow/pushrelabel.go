// Package preflow finds a greatest flow by the push-relabel method of Goldberg and Tarjan.
//
// The source fills all its arcs, and each vertex that then has an excess pushes it on. A vertex's
// label is never more than its distance from the sink, and excess moves only to a label that is one
// lower. A vertex that has no such edge raises its label. The highest excess moves first.
//
// Why it is correct: the source never has a path to the sink, and at the end no excess has one. So
// the vertices without one are a full cut, and all that crosses it has arrived. What is left goes
// back to the source in the same way, which changes nothing on the cut.
//
// What it costs: vertices² × edges at worst, and in practice a few dozen passes over the edges.
// No excess is more than all the capacities together.
package preflow

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// stride is how many edges an excess moves at a time.
const stride = 8

const none = -1

// Value gives how much a greatest flow sends.
func Value[A AnyArc](ctx context.Context, vertices int, arcs []A, source, sink int32) (int64, error) {
	p := flood(ctx, newGraph(vertices, arcs, nil), source)
	err := p.drain(sink, source)
	return p.excess[sink], err
}

// Grow gives a greatest flow, from a flow that may be nil.
func Grow[A AnyArc](ctx context.Context, vertices int, arcs []A, source, sink int32, start []int64) ([]int64, error) {
	p := flood(ctx, newGraph(vertices, arcs, start), source)
	if err := p.drain(sink, source); err != nil {
		return nil, err
	}
	if err := p.drain(source, sink); err != nil {
		return nil, err
	}
	return p.flow(), nil
}

type preflow struct {
	graph
	labels
	watch   *work.Watch
	excess  []int64
	current []int32 // no earlier edge of the vertex leads one label down
	budget  int     // of work, until all labels are made exact again
	pushes  int     // since they were
}

// flood fills every edge that leaves the source.
func flood(ctx context.Context, g graph, source int32) *preflow {
	vertices := len(g.first) - 1
	p := &preflow{graph: g, labels: newLabels(vertices), watch: work.NewWatch(ctx), excess: make([]int64, vertices), current: make([]int32, vertices)}
	for i := g.first[source]; i < g.first[source+1]; i++ {
		if e := &g.edges[i]; e.to != source {
			p.excess[e.to] += e.spare
			g.edges[e.reverse].spare += e.spare
			e.spare = 0
		}
	}
	return p
}

// drain moves to the target all the excess that can get there without passing the other end.
func (p *preflow) drain(target, other int32) error {
	for {
		if err := p.relabelAll(target, other); err != nil {
			return err
		}
		budget := 12*len(p.label) + len(p.edges)
		for p.budget, p.pushes = budget, 0; p.budget > 0; {
			v, before := p.take(), p.budget
			if v == none {
				return nil
			}
			p.discharge(v, target)
			if err := p.watch.After(before - p.budget); err != nil {
				return err
			}
		}
		// With many pushes and few changes of label, small excesses are going down a long path one by one.
		// Each of the two orders has networks that do this to it, and the other lets the excesses join.
		p.inWaves = !p.inWaves && p.pushes > budget/2
	}
}

// discharge moves a vertex's excess a few edges at a time, and only once it has found them all.
// So little is pushed into a dead end and then back (Goldberg's partial augment-relabel).
func (p *preflow) discharge(start, target int32) {
	var path, tails [stride]int32
	edges, label := p.edges, p.label
	for v, length := start, 0; ; {
		e, end, below := p.current[v], p.first[v+1], label[v]-1
		for e < end && (edges[e].spare == 0 || label[edges[e].to] != below) {
			e++
		}
		if e == end {
			if p.relabel(v); label[start] == p.cutOff || p.budget < 0 {
				return
			} else if length > 0 {
				length--
				v = tails[length]
			}
			continue
		}
		p.current[v], path[length], tails[length] = e, e, v
		v, length = edges[e].to, length+1
		if length == stride || v == target || p.excess[v] > 0 {
			if p.push(start, path[:length], target); p.excess[start] == 0 {
				return
			}
			v, length = start, 0
		}
	}
}

// push sends as much as each edge of a path can take, and leaves the rest on the way.
func (p *preflow) push(v int32, path []int32, target int32) {
	p.pushes, p.budget = p.pushes+len(path), p.budget-len(path)
	carried := min(p.excess[v], p.edges[path[0]].spare)
	p.excess[v] -= carried
	for _, i := range path {
		e := &p.edges[i]
		if carried > e.spare {
			p.excess[v], carried = carried-e.spare, e.spare
			p.activate(v)
		}
		e.spare -= carried
		p.edges[e.reverse].spare += carried
		v = e.to
	}
	if p.excess[v] == 0 && v != target {
		p.activate(v)
	}
	p.excess[v] += carried
}

// relabel puts a vertex just above its lowest neighbour.
func (p *preflow) relabel(v int32) {
	first, label := p.first[v], p.label
	edges, lowest, at := p.edges[first:p.first[v+1]], p.cutOff-1, 0
	for i, e := range edges {
		l := label[e.to]
		if e.spare == 0 {
			l = p.cutOff
		}
		if l < lowest {
			lowest, at = l, i
		}
	}
	p.current[v], p.budget = first+int32(at), p.budget-12-len(edges)
	p.raise(v, lowest+1)
}

// relabelAll makes every label exact, by a search back from the target.
func (p *preflow) relabelAll(target, other int32) error {
	p.reset()
	copy(p.current, p.first)
	edges, label := p.edges, p.label
	label[other] = 0 // so that the search passes it by
	p.place(target, 0)
	for i := 0; i < len(p.placed); i++ {
		v := p.placed[i].vertex
		above, leaving := label[v]+1, edges[p.first[v]:p.first[v+1]]
		for _, e := range leaving {
			if label[e.to] == p.cutOff && edges[e.reverse].spare > 0 {
				if p.place(e.to, above); p.excess[e.to] > 0 {
					p.activate(e.to)
				}
			}
		}
		if err := p.watch.After(1 + len(leaving)); err != nil {
			return err
		}
	}
	label[other] = p.cutOff
	return nil
}
