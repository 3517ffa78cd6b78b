package stories

import (
	"iter"
	"slices"

	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// mapDrawer draws maps of streets, or else of teleporters.
type mapDrawer struct{ twoWay bool }

func mapTests(twoWay bool, mistakes ...judge.Mistake[*Map]) judge.Tests[*Map] {
	d := mapDrawer{twoWay}
	return judge.Tests[*Map]{
		Seeded:     judge.Generators[*Map]{Draw: d.draw, Corners: d.corners, Hard: d.hard}.Generate,
		Fixed:      d.fixed,
		Tiny:       d.tiny,
		Random:     levels(problem.Size{Rows: 6, Cols: 6}, d.graded, noReverseArc, endsOnly),
		Allowed:    (*Map).allowed,
		Size:       func(m *Map) problem.Size { return problem.Size{Rows: m.Vertices} },
		Smaller:    (*Map).smaller,
		Mistakes:   mistakes,
		Heuristics: judge.UsualHeuristics(judge.LargeOnly(func(m *Map) bool { return m.Vertices > judge.SmallSide })),
	}
}

// plain drops the loops and the repeats, which no judge gives.
func (m *Map) plain() *Map {
	seen := map[problem.Choice]bool{}
	return &Map{m.Vertices, slices.DeleteFunc(slices.Clone(m.Edges), func(e matching.Edge) bool {
		ends := problem.Choice{A: e.Left, B: e.Right}
		if m.TwoWay {
			ends = street(e.Left, e.Right)
		}
		again := seen[ends]
		seen[ends] = true
		return again || e.Left == e.Right
	}), m.TwoWay}
}

func (m *Map) allowed(b problem.Bounds) bool {
	edges := len(m.Edges)
	return m.Vertices >= 2 && m.Vertices <= b.Rows && edges >= b.MinPairs && edges <= b.MaxPairs && len(m.plain().Edges) == edges
}

// smaller takes out vertices, and then edges.
func (m *Map) smaller(problem.Bounds) iter.Seq[*Map] {
	return func(yield func(*Map) bool) {
		for gone := range judge.Spans(m.Vertices) {
			less := &Map{Vertices: m.Vertices - gone.Length, TwoWay: m.TwoWay}
			for _, e := range m.Edges {
				if a, b := int(e.Left), int(e.Right); !gone.Contains(a) && !gone.Contains(b) {
					less.Edges = append(less.Edges, pairs.Pair(gone.After(a), gone.After(b)))
				}
			}
			if !yield(less) {
				return
			}
		}
		for gone := range judge.Spans(len(m.Edges)) {
			if !yield(&Map{m.Vertices, judge.Without(m.Edges, gone), m.TwoWay}) {
				return
			}
		}
	}
}

// along gives the edges of a route.
func along(route ...int) (edges []matching.Edge) {
	for i, to := range route[1:] {
		edges = append(edges, pairs.Pair(route[i], to))
	}
	return edges
}

// shuffled hides how edges were made: it renumbers the inner vertices, and turns some streets round.
func (d mapDrawer) shuffled(s seeded.Stream, vertices int, edges []matching.Edge) *Map {
	names := slices.Concat([]int32{0}, fromOne(s.Order(vertices-2)), []int32{int32(vertices - 1)})
	m := (&Map{vertices, pairs.Renumbered(edges, names, names), d.twoWay}).plain()
	seeded.Shuffle(s, m.Edges)
	m.Edges = m.Edges[:min(len(m.Edges), mapBounds.MaxPairs)]
	for i, e := range m.Edges {
		if d.twoWay && s.Below(2) == 0 {
			m.Edges[i] = matching.Edge{Left: e.Right, Right: e.Left}
		}
	}
	return m
}

func scattered(s seeded.Stream, vertices, count int) (edges []matching.Edge) {
	for range count {
		edges = append(edges, pairs.Pair(s.Below(vertices), s.Below(vertices)))
	}
	return edges
}

// undoVertices is how many inner vertices NeedsUndo takes.
const undoVertices = 6

// NeedsUndo has two routes, and a shorter one that blocks them both. Its inner vertices start at v.
func NeedsUndo(v, sink int) []matching.Edge {
	return slices.Concat(along(0, v, v+1, sink), along(v, v+2, v+3, sink), along(0, v+4, v+5, v+1))
}

func (d mapDrawer) draw(s judge.Source, side int, _ judge.Feature) *Map {
	n, _ := s.Sides(side)
	if n = max(n, 2); n >= undoVertices+2 && s.Below(2) == 0 {
		return d.shuffled(s.Stream, n, append(NeedsUndo(1, n-1), scattered(s.Stream, n, 2*(n-undoVertices-2))...))
	}
	return d.shuffled(s.Stream, n, scattered(s.Stream, n, n+s.Below(3*n)))
}

func (d mapDrawer) tiny(s judge.Source) *Map {
	n := 2 + s.Below(7)
	return d.shuffled(s.Stream, n, append(scattered(s.Stream, n, s.Below(4*n)), pairs.Pair(0, 1+s.Below(n-1))))
}

// graded starts from NeedsUndo if there is room. Each other vertex has a way in and a way out, often from and to the ends.
func (d mapDrawer) graded(s seeded.Stream, size problem.Size) *Map {
	n := size.Rows
	var edges []matching.Edge
	if n >= undoVertices+2 {
		edges = NeedsUndo(1, n-1)
	}
	for v := 1; v < n-1; v++ {
		if n < undoVertices+2 || v > undoVertices {
			edges = append(edges, along(s.Below(2)*s.Below(v), v, [...]int{n - 1, 1 + s.Below(n-1)}[s.Below(2)])...)
		}
	}
	return d.shuffled(s, n, edges)
}

func (d mapDrawer) corners(s judge.Source) []*Map {
	return []*Map{{2, along(0, 1), d.twoWay}, {2, along(1, 0), d.twoWay}, {3, along(0, 1), d.twoWay}, {s.Rows, along(0, s.Rows-1), d.twoWay}}
}

func (d mapDrawer) hard(s judge.Source) (maps []*Map) {
	n := s.Rows
	var line, fan, undos, ladder, waist []matching.Edge
	for v := 1; v < n-1; v++ {
		line, fan = append(line, along(v-1, v, v+1)...), append(fan, along(0, v, n-1)...)
		// The number of ways doubles with each layer, and none gets through.
		ladder = append(ladder, pairs.Pair(max((v-1)/2*2-1, 0), v), pairs.Pair((v-1)/2*2, v))
		// The cut is far from both ends.
		if v%5 == 1 && v < n/2 {
			waist = append(waist, pairs.Pair(0, v), pairs.Pair(n-1-v, n-1))
		}
		waist = append(waist, pairs.Pair(v, min(v+1+s.Below(40), n-2)))
	}
	for v := 1; v+undoVertices < n; v += undoVertices {
		undos = append(undos, NeedsUndo(v, n-1)...)
	}
	dense := scattered(s.Stream, 40, 2*s.MaxPairs)
	for _, edges := range [][]matching.Edge{line, fan, undos, slices.Concat(waist, line[:n/2]), slices.Concat(waist, line)} {
		maps = append(maps, d.shuffled(s.Stream, n, edges))
	}
	return append(maps, d.shuffled(s.Stream, 40, dense), d.shuffled(s.Stream, n, ladder))
}

// fixed has NeedsUndo in several numberings, and maps in which every edge is needed.
func (d mapDrawer) fixed(t *judge.TestSet[*Map]) {
	for n := 3; n < 7; n++ {
		var fan []matching.Edge
		for v := 1; v < n-1; v++ {
			fan = append(fan, along(0, v, n-1)...)
		}
		t.Add(d.shuffled(t.Stream, n, append(fan, along(0, n-1)...)))
		t.Add(d.shuffled(t.Stream, undoVertices+2, NeedsUndo(1, undoVertices+1)))
	}
	// Two routes share a vertex, and then a route can only be traced past a cycle.
	t.Add(d.shuffled(t.Stream, 7, slices.Concat(along(0, 1, 3, 4, 6), along(0, 2, 3, 5, 6))))
	t.Add(d.shuffled(t.Stream, 8, append(NeedsUndo(1, 7), along(2, 1)...)))
	for range 12 {
		t.Add(d.tiny(t.Source))
	}
}
