package blossom

import "slices"

// Step is a search as far as its next blossom, or its end. With neither a Bridge nor a Path, the search has failed.
type Step struct {
	Root   int32
	Pairs  []Edge  // the matching during the search
	Tried  []Edge  // the unmatched edges that have grown the tree or closed a blossom
	Base   []int32 // of each vertex's blossom in this tree, or else the vertex itself
	Bridge *Edge   // the edge that has just closed a blossom
	Path   []int32 // the augmenting path, from the root
}

// Steps does what [Matching.Maximise] does, and tells of it. Each step has a copy of the state, so it is for small graphs.
func (m *Matching) Steps() (steps []Step) {
	defer func() { m.contracted = nil }()
	for root := range int32(len(m.Mate)) {
		if m.Mate[root] != None || m.label[root] != unseen {
			continue
		}
		m.contracted = func(bridge Edge) {
			steps = append(steps, m.step(root))
			steps[len(steps)-1].Bridge = &bridge
		}
		last, found := m.search(root)
		step := m.step(root)
		if found {
			step.Path = m.path(root, last)
			m.Pair(m.newPairs(root, last)...)
			m.clearTree()
		}
		steps = append(steps, step)
	}
	return steps
}

func (m *Matching) step(root int32) Step {
	s := Step{Root: root, Pairs: m.Pairs(), Base: make([]int32, len(m.Mate))}
	for v := range s.Base {
		s.Base[v] = int32(v)
	}
	for i, v := range m.tree {
		if s.Base[v] = m.baseOf(v); i%2 == 1 { // after the root, they came as an inner vertex and its mate
			s.Tried = append(s.Tried, Edge{m.parent[v], v})
		}
	}
	for _, v := range m.tree {
		if b := m.bridge[v]; b != (Edge{}) && !slices.Contains(s.Tried, b) && !slices.Contains(s.Tried, Edge{b.V, b.U}) {
			s.Tried = append(s.Tried, b)
		}
	}
	return s
}
