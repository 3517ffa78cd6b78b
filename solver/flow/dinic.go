package flow

import (
	"context"
	"slices"
)

// dinic grows a flow by Dinic's algorithm, in O(V²E) time at worst. Each phase fills all
// the shortest augmenting paths, so the sink is further away in the next one.
func (n Network) dinic(ctx context.Context, start Flow) (Flow, error) {
	d := newDinic(n, n.orEmpty(start))
	for d.findLevels(n.Source, n.Sink) {
		if err := d.fillShortestPaths(ctx, n.Source, n.Sink); err != nil {
			return nil, err
		}
	}
	f := make(Flow, len(n.Arcs))
	for i, e := range d.back {
		f[i] = d.edges[e].spare
	}
	return f, nil
}

// dinic is a residual graph with each vertex's edges side by side, in the arcs' order. Every phase
// reads them again, and in a large network a linked list would miss the cache at each one.
type dinic struct {
	first []int32 // the edges of v are those from first[v] up to first[v+1]
	edges []dinicEdge
	back  []int32 // the edge that runs back along each arc
	level []int32 // each vertex's distance from the source
	queue []int32
}

type dinicEdge struct {
	to, reverse int32
	spare       int64
}

func newDinic(n Network, f Flow) *dinic {
	first, edges, back := make([]int32, n.Vertices+1), make([]dinicEdge, 2*len(n.Arcs)), make([]int32, len(n.Arcs))
	for _, arc := range n.Arcs {
		first[arc.From]++
		first[arc.To]++
	}
	for v := range n.Vertices {
		first[v+1] += first[v]
	}
	for i, arc := range slices.Backward(n.Arcs) { // each vertex's edges are filled in from their end
		first[arc.To]--
		back[i] = first[arc.To]
		first[arc.From]--
		along := first[arc.From]
		edges[along], edges[back[i]] = dinicEdge{arc.To, back[i], arc.Capacity - f[i]}, dinicEdge{arc.From, along, f[i]}
	}
	return &dinic{first, edges, back, make([]int32, n.Vertices), make([]int32, 0, n.Vertices)}
}

// findLevels searches breadth first until it reaches the sink, and tells whether it did.
func (d *dinic) findLevels(source, sink int32) bool {
	level, queue := d.level, append(d.queue, source)
	for v := range level {
		level[v] = unreached
	}
	level[source] = 0
	for ; len(queue) > 0 && level[sink] == unreached; queue = queue[1:] {
		v := queue[0]
		for _, e := range d.edges[d.first[v]:d.first[v+1]] {
			if e.spare > 0 && level[e.to] == unreached {
				level[e.to], queue = level[v]+1, append(queue, e.to)
			}
		}
	}
	for _, v := range queue {
		if v != sink && level[v] == level[sink] { // too far to be on a shortest path
			level[v] = unreached
		}
	}
	return level[sink] != unreached
}

// fillShortestPaths searches depth first, along only the edges that lead one level further from the
// source. The path is its own stack, since recursion would go as deep as the network is long.
func (d *dinic) fillShortestPaths(ctx context.Context, source, sink int32) error {
	current := slices.Clone(d.first) // an edge that has failed once fails for the rest of the phase
	var path []int32
	for v := source; ; {
		e, end, next := current[v], d.first[v+1], d.level[v]+1
		for e < end && (d.edges[e].spare <= 0 || d.level[d.edges[e].to] != next) {
			e++
		}
		switch current[v] = e; {
		case v == sink:
			if err := ctx.Err(); err != nil {
				return err
			}
			full := d.augment(path)
			v, path = d.tail(path[full]), path[:full]
		case e < end:
			v, path = d.edges[e].to, append(path, e)
		case v == source:
			return nil
		default: // a dead end: step back, and never come here again
			d.level[v] = unreached
			v, path = d.tail(path[len(path)-1]), path[:len(path)-1]
		}
	}
}

// augment sends as much as a path can take, and gives the index in it of the first edge that fills.
func (d *dinic) augment(path []int32) (full int) {
	for i, e := range path {
		if d.edges[e].spare < d.edges[path[full]].spare {
			full = i
		}
	}
	amount := d.edges[path[full]].spare
	for _, e := range path {
		d.edges[e].spare -= amount
		d.edges[d.edges[e].reverse].spare += amount
	}
	return full
}

func (d *dinic) tail(e int32) int32 { return d.edges[d.edges[e].reverse].to }
