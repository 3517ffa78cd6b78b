// Package blossom pairs the vertices of any graph along its edges, each at most once.
// They are numbered from 0.
//
// As in a bipartite graph, a matching is a maximum exactly when it has no augmenting path.
// But a search can enter an odd cycle and leave it either way round, and one that marks
// each vertex once tries only one way. Edmonds's cure is to contract the cycle, a blossom,
// into one vertex.
//
// Read edmonds.go first, then matching.go, steps.go, barrier.go and large.go.
package blossom

import "context"

// A search grows a tree from a free vertex, its root. An outer vertex has a path to the
// root that starts with its own matched edge, so it could give up its mate. An inner one has none yet.
const (
	unseen = iota
	outer
	inner
)

// Maximise is the textbook algorithm: each free vertex in turn looks for an augmenting path.
//
// Why it is correct: a graph has an augmenting path exactly when it has one with a blossom
// contracted. A tree that finds none can never be part of one, so it keeps its labels,
// and later searches pass it by.
//
// What it costs: a search looks at each edge that it reaches twice at most, so about vertices × edges at worst.
func (m *Matching) Maximise(ctx context.Context) error {
	for root := range int32(len(m.Mate)) {
		if m.Mate[root] != None || m.label[root] != unseen {
			continue
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if last, found := m.search(root); found {
			m.Pair(m.newPairs(root, last)...)
			m.clearTree()
		}
	}
	return nil
}

// search goes breadth first, and gives the edge by which it reaches another free vertex.
func (m *Matching) search(root int32) (last Edge, found bool) {
	m.tree, m.queue = append(m.tree[:0], root), append(m.queue[:0], root)
	m.label[root] = outer
	for i := 0; i < len(m.queue); i++ {
		v := m.queue[i]
		for _, w := range m.neighbours[v] {
			switch {
			case m.label[w] == inner || m.baseOf(v) == m.baseOf(w): // nothing new
			case m.label[w] == outer: // the edge closes an odd cycle
				m.contract(v, w)
			case m.Mate[w] == None:
				return Edge{v, w}, true
			default: // w is taken, so the search goes on from its mate
				mate := m.Mate[w]
				m.parent[w], m.label[w], m.label[mate] = v, inner, outer
				m.tree, m.queue = append(m.tree, w, mate), append(m.queue, mate)
			}
		}
	}
	return Edge{}, false
}

// contract merges the cycle that the edge v-w closes into its base, the vertex nearest the root.
// Its inner vertices become outer, since each can now be reached the other way round, over that edge.
func (m *Matching) contract(v, w int32) {
	base := m.meeting(v, w)
	for _, bridge := range [...]Edge{{v, w}, {w, v}} {
		for at := m.baseOf(bridge.U); at != base; at = m.above(at) {
			mate := m.Mate[at]
			m.base[at], m.base[mate] = base, base
			m.label[mate], m.bridge[mate], m.queue = outer, bridge, append(m.queue, mate)
		}
	}
	if m.contracted != nil {
		m.contracted(Edge{v, w})
	}
}

// meeting climbs from two outer vertices by turns, so it goes no further than the cycle is long.
func (m *Matching) meeting(v, w int32) int32 {
	m.climbs++
	for v, w = m.baseOf(v), m.baseOf(w); ; v, w = w, v {
		if v == None {
			continue
		}
		if m.climbed[v] == m.climbs {
			return v
		}
		m.climbed[v], v = m.climbs, m.above(v)
	}
}

// above gives the next base on the way from a base to the root, or None.
func (m *Matching) above(base int32) int32 {
	if m.Mate[base] == None {
		return None
	}
	return m.baseOf(m.parent[m.Mate[base]])
}

// baseOf gives the vertex that stands for v's largest blossom. It is the find of a union-find.
func (m *Matching) baseOf(v int32) int32 {
	for m.base[v] != v {
		m.base[v] = m.base[m.base[v]]
		v = m.base[v]
	}
	return v
}

// newPairs follows the augmenting path back from its last edge, through any blossoms, and gives
// the edges that it adds, in no order. A list of stretches to walk stands in for recursion.
func (m *Matching) newPairs(root int32, last Edge) []Edge {
	type stretch struct{ from, to int32 }
	pairs := []Edge{last}
	for todo := []stretch{{last.U, root}}; len(todo) > 0; {
		s := todo[len(todo)-1]
		if todo = todo[:len(todo)-1]; s.from == s.to {
			continue
		}
		mate := m.Mate[s.from]
		if bridge := m.bridge[s.from]; bridge != (Edge{}) { // down one side of the blossom, and up the other
			pairs, todo = append(pairs, bridge), append(todo, stretch{bridge.U, mate}, stretch{bridge.V, s.to})
		} else {
			pairs, todo = append(pairs, Edge{m.parent[mate], mate}), append(todo, stretch{m.parent[mate], s.to})
		}
	}
	return pairs
}

// clearTree resets only what the last search touched, so that a short search is cheap in a large graph.
func (m *Matching) clearTree() {
	for _, v := range m.tree {
		m.label[v], m.base[v], m.bridge[v] = unseen, v, Edge{}
	}
}
