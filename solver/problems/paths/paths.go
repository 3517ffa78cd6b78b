// Package paths is the problem of the fewest paths through every vertex of a graph with no cycle.
package paths

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// Instance asks for the fewest paths that take in every vertex of a graph with no cycle.
// Each vertex is split: its left copy picks the next vertex, and its right copy the
// one before. Every matched arc joins two paths into one.
//
// Why nothing is better: the arcs of k paths are a matching of Vertices - k edges,
// which König's cover bounds.
type Instance struct {
	Vertices int
	Arcs     []matching.Edge // from Left to Right
	// Overlap lets paths share vertices. The graph then has an edge to each vertex that
	// can be reached, and the vertices with neither copy in the cover need a path each (Dilworth).
	Overlap bool
	// MaxEdges bounds that graph. Zero means matching.MaxEdges.
	MaxEdges int
}

// Reduce implements reduction.Reducible.
func (p *Instance) Reduce(ctx context.Context) (*reduction.Graph, error) {
	arcs, err := reduction.Plain(ctx, p.Vertices, p.Vertices, p.Arcs)
	if err != nil || !p.Overlap {
		return arcs, err
	}
	limit := p.MaxEdges
	if limit == 0 {
		limit = matching.MaxEdges
	}
	// The first pass only counts, so that a closure past the limit takes no memory.
	var edges []matching.Edge
	for _, counting := range [...]bool{true, false} {
		s, pairs := newSearch(arcs.Graph), 0
		for from := range int32(p.Vertices) {
			reached := s.from(from, matching.None)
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
	return reduction.Plain(ctx, p.Vertices, p.Vertices, edges)
}

// Answer implements reduction.Reducible.
func (p *Instance) Answer(pairs int) int { return p.Vertices - pairs }

// Paths gives the paths of a matching in the instance's graph, by their first vertices.
// With Overlap, it fills in the vertices that a matched edge passes over.
func (p *Instance) Paths(ctx context.Context, m *matching.Matching) (paths [][]int32, _ error) {
	next, follows := slices.Repeat([]int32{matching.None}, p.Vertices), make([]bool, p.Vertices)
	for e := range m.Pairs() {
		next[e.Left], follows[e.Right] = e.Right, true
	}
	between := func(_, _ int32) []int32 { return nil }
	if p.Overlap {
		arcs, err := matching.NewGraph(ctx, p.Vertices, p.Vertices, p.Arcs)
		if err != nil {
			return nil, err
		}
		between = newSearch(arcs).between
	}
	for v := range int32(p.Vertices) {
		if follows[v] {
			continue
		}
		path := []int32{v}
		for ; next[v] != matching.None && ctx.Err() == nil; v = next[v] {
			path = append(append(path, between(v, next[v])...), next[v])
		}
		paths = append(paths, path)
	}
	return paths, ctx.Err()
}

// Cycle gives the index of an arc that lies on a cycle, or -1 if there is none. It peels
// off the vertices that nothing leads to; whatever is left has an arc in from what is left.
func (p *Instance) Cycle(ctx context.Context) (int, error) {
	g, err := matching.NewGraph(ctx, p.Vertices, p.Vertices, p.Arcs)
	if err != nil {
		return -1, err
	}
	in := make([]int32, p.Vertices)
	for _, arc := range p.Arcs {
		in[arc.Right]++
	}
	var peeled []int32
	for v, n := range in {
		if n == 0 {
			peeled = append(peeled, int32(v))
		}
	}
	for i := 0; i < len(peeled); i++ {
		for _, to := range g.Neighbours(peeled[i]) {
			if in[to]--; in[to] == 0 {
				peeled = append(peeled, to)
			}
		}
	}
	arcIn, arc := make([]int32, p.Vertices), -1
	for i, a := range p.Arcs {
		if in[a.Left] > 0 {
			arcIn[a.Right], arc = int32(i), i
		}
	}
	// Walking back for as many steps as there are vertices must end on a cycle.
	for step := 0; arc >= 0 && step < p.Vertices; step++ {
		arc = int(arcIn[p.Arcs[arc].Left])
	}
	return arc, nil
}

// search goes breadth first along arcs, and is used again and again without clearing.
type search struct {
	arcs         *matching.Graph
	seen, parent []int32
	queue        []int32
	turn         int32
}

func newSearch(arcs *matching.Graph) *search {
	n, _ := arcs.Size()
	return &search{arcs: arcs, seen: make([]int32, n), parent: make([]int32, n)}
}

// from lists what a vertex reaches, and may stop once it has reached the goal.
func (s *search) from(start, goal int32) []int32 {
	s.turn++
	s.queue = append(s.queue[:0], start)
	for i := 0; i < len(s.queue) && (goal == matching.None || s.seen[goal] != s.turn); i++ {
		for _, to := range s.arcs.Neighbours(s.queue[i]) {
			if s.seen[to] != s.turn {
				s.seen[to], s.parent[to], s.queue = s.turn, s.queue[i], append(s.queue, to)
			}
		}
	}
	return s.queue[1:]
}

// between gives the inner vertices of a shortest way to a goal that can be reached.
func (s *search) between(start, goal int32) (inner []int32) {
	s.from(start, goal)
	for v := s.parent[goal]; v != start; v = s.parent[v] {
		inner = append(inner, v)
	}
	slices.Reverse(inner)
	return inner
}
