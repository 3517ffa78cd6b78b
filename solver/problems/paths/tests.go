package paths

import (
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/matching"
)

// tests gives the tests of a format that asks the same question as like.
func tests(like Instance, mistakes ...judge.Mistake[*Instance]) judge.Tests[*Instance] {
	return pairs.Tests(&like, generators, gradedSearch(like), mistakes)
}

var generators = pairs.Generators{
	Draw:    func(s pairs.Source, n, _ int) pairs.List { return acyclic(s, s.Scattered(n, n, n+s.Below(n+1))) },
	Tiny:    func(s pairs.Source) pairs.List { return acyclic(s, s.Tiny()) },
	Corners: func(pairs.Source) []pairs.List { return []pairs.List{{Rows: 1, Cols: 1}, {Rows: 3, Cols: 3}} },
	Hard:    hardGraphs,
	Fixed:   fixedGraphs,
}

// List implements pairs.Instance.
func (p *Instance) List() pairs.List {
	return pairs.List{Rows: p.Vertices, Cols: p.Vertices, Pairs: p.Arcs}
}

// WithList implements pairs.Instance.
func (p *Instance) WithList(l pairs.List) *Instance {
	return &Instance{Vertices: l.Rows, Arcs: l.Pairs, Overlap: p.Overlap}
}

// acyclic points every arc upwards, and then hides that order.
func acyclic(s pairs.Source, l pairs.List) pairs.List {
	l = l.Keeping(func(e matching.Edge) bool { return e.Left != e.Right })
	for i, e := range l.Pairs {
		l.Pairs[i] = matching.Edge{Left: min(e.Left, e.Right), Right: max(e.Left, e.Right)}
	}
	return shuffled(s, l)
}

// shuffled renumbers the vertices, and puts the arcs in a random order.
func shuffled(s pairs.Source, l pairs.List) pairs.List {
	names := s.Order(l.Rows)
	s.Order(l.Cols) // What a seed gives depends on this draw.
	l.Pairs = pairs.Renumbered(l.Pairs, names, names)
	return s.Mixed(l)
}

func hardGraphs(s pairs.Source) []pairs.List {
	n := s.Rows
	lists := []pairs.List{
		shuffled(s, pairs.Joined(n, func(i int) []int { return []int{i + 1} })),
		acyclic(s, s.Scattered(n, n, n)), acyclic(s, s.Scattered(n, n, 3*n)), acyclic(s, s.Scattered(n, n, n*n)),
		// The number of ways from end to end doubles with each layer.
		shuffled(s, pairs.Joined(n, func(i int) []int { return []int{i/2*2 + 2, i/2*2 + 3} })),
	}
	// A hard bipartite graph is as hard with its edges as arcs from left to right.
	for _, l := range s.HardGraphs(n/2, s.MostPairs(), s.Mixed) {
		arcs := make([]matching.Edge, len(l.Pairs))
		for i, e := range l.Pairs {
			arcs[i] = pairs.Pair(int(e.Left), l.Rows+int(e.Right))
		}
		lists = append(lists, pairs.List{Rows: l.Rows + l.Cols, Cols: l.Rows + l.Cols, Pairs: arcs})
	}
	return lists
}

func fixedGraphs(s pairs.Source) (lists []pairs.List) {
	for _, n := range [...]int{5, 6, 9, 14} {
		lists = append(lists, acyclic(s, s.Scattered(n, n, n-2)), acyclic(s, s.Scattered(n, n, 2*n)))
	}
	// Each end of the numbering is, in turn, where two paths cross, where one starts and where one stops.
	cross := []matching.Edge{pairs.Pair(0, 2), pairs.Pair(1, 2), pairs.Pair(2, 3), pairs.Pair(2, 4)}
	for turn := range int32(5) {
		names := []int32{turn, (turn + 1) % 5, (turn + 2) % 5, (turn + 3) % 5, (turn + 4) % 5}
		lists = append(lists, pairs.List{Rows: 5, Cols: 5, Pairs: pairs.Renumbered(cross, names, names)})
	}
	// A search must come back to the last vertex.
	return append(lists, pairs.Pictured("...#.#/...##./.....#/....../....../......")...)
}
