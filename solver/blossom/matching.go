package blossom

import (
	"context"
	"slices"
)

// None stands for no vertex.
const None = -1

// Edge joins two vertices.
type Edge struct{ U, V int32 }

// Matching is some pairs in a graph, and the state of the search for more.
type Matching struct {
	Mate       []int32 // of each vertex, or None
	neighbours [][]int32

	label  []uint8
	parent []int32 // of an inner vertex, the outer one that reached it
	base   []int32 // leads towards the base of a vertex's blossom
	bridge []Edge  // of an inner vertex that became outer, the edge that closed its blossom, with U on its side

	tree, queue []int32 // the vertices of the last search, and its outer ones
	climbed     []int   // the last climb that passed each vertex
	climbs      int
	contracted  func(bridge Edge) // for Steps
}

// New gives the empty matching of a graph, which lists each edge at both its ends. Loops and repeats do no harm.
func New(neighbours [][]int32) *Matching {
	n := len(neighbours)
	m := &Matching{Mate: slices.Repeat([]int32{None}, n), neighbours: neighbours, label: make([]uint8, n),
		parent: make([]int32, n), base: make([]int32, n), bridge: make([]Edge, n), climbed: make([]int, n)}
	for v := range m.base {
		m.base[v] = int32(v)
	}
	return m
}

// Pair makes the ends of each edge mates. Call it before any search, with edges that share no vertex.
func (m *Matching) Pair(edges ...Edge) {
	for _, e := range edges {
		m.Mate[e.U], m.Mate[e.V] = e.V, e.U
	}
}

// Pairs lists the matched edges in order, each with its lower end first.
func (m *Matching) Pairs() (pairs []Edge) {
	for v, mate := range m.Mate {
		if int32(v) < mate {
			pairs = append(pairs, Edge{int32(v), mate})
		}
	}
	return pairs
}

// AugmentingPath gives the vertices along the shortest of the first few paths that it finds,
// or none if the matching is a maximum. It changes no pair.
func (m *Matching) AugmentingPath(ctx context.Context) (shortest []int32, _ error) {
	const enough = 16
	for root, paths := int32(0), 0; int(root) < len(m.Mate) && paths < enough && ctx.Err() == nil; root++ {
		if m.Mate[root] != None || m.label[root] != unseen {
			continue
		}
		if last, found := m.search(root); found {
			if path := m.path(root, last); shortest == nil || len(path) < len(shortest) {
				shortest = path
			}
			m.clearTree()
			paths++
		}
	}
	return shortest, ctx.Err()
}

// path lists the vertices of the augmenting path that a search has just found, from its root.
func (m *Matching) path(root int32, last Edge) (path []int32) {
	next := map[int32]int32{}
	for _, e := range m.newPairs(root, last) {
		next[e.U], next[e.V] = e.V, e.U
	}
	for v := root; v != None; v = m.Mate[next[v]] {
		path = append(path, v, next[v])
	}
	return path
}
