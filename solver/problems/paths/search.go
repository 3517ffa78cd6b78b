package paths

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
)

// search goes breadth first along arcs, and is used again and again.
type search struct {
	arcs          *matching.Graph
	parent, queue []int32
	seen          vertexSet
	// heads are where a vertex's arcs lead, if it has more arcs than such a set has words.
	// In a dense graph most vertices lead nowhere new, and this shows it 64 arcs at a time.
	heads []vertexSet
}

func newSearch(arcs *matching.Graph) *search {
	n, _ := arcs.Size()
	s := &search{arcs: arcs, parent: make([]int32, n), seen: newVertexSet(n), heads: make([]vertexSet, n)}
	for v := range int32(n) {
		if len(arcs.Neighbours(v)) > len(s.seen) {
			s.heads[v] = newVertexSet(n)
			for _, to := range arcs.Neighbours(v) {
				s.heads[v].add(to)
			}
		}
	}
	return s
}

// from lists what a vertex reaches, and may stop once it has reached the goal.
func (s *search) from(start, goal int32) []int32 {
	for _, v := range s.queue {
		s.seen[v/64] = 0
	}
	s.queue = append(s.queue[:0], start)
	for i := 0; i < len(s.queue) && (goal == matching.None || !s.seen.has(goal)); i++ {
		v := s.queue[i]
		if s.heads[v] != nil && s.heads[v].within(s.seen) {
			continue
		}
		for _, to := range s.arcs.Neighbours(v) {
			if !s.seen.has(to) {
				s.seen.add(to)
				s.parent[to], s.queue = v, append(s.queue, to)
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
