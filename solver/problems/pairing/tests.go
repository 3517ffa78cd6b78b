package pairing

import (
	"iter"
	"slices"

	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// tests gives the tests of a format that counts from first.
func tests(first int) judge.Tests[*Instance] {
	like := &Instance{First: first}
	return judge.Tests[*Instance]{
		Seeded: judge.Generators[*Instance]{
			Draw: func(s judge.Source, side int, _ judge.Feature) *Instance {
				return like.sparse(s, max(side-s.Below(2), 2))
			},
			Corners: like.corners,
			Hard:    like.hardGraphs,
		}.Generate,
		Fixed: like.fixedGraphs,
		Tiny: func(s judge.Source) *Instance {
			n := 2 + s.Below(9)
			return like.scattered(s, n, 1+s.Below(2*n))
		},
		Random: func(_ problem.Bounds, level problem.Level, size problem.Size, seed int64) (*Instance, error) {
			return like.graded(level, size, seed)
		},
		Allowed:  allowed,
		Size:     func(g *Instance) problem.Size { return problem.Size{Rows: g.Vertices} },
		Smaller:  smaller,
		Mistakes: mistakes,
		Heuristics: []judge.Heuristic[*Instance]{
			judge.TooSlow[*Instance]("slow_blossoms"),
			judge.LargeOnly(func(g *Instance) bool { return g.Vertices > judge.SmallSide }),
			judge.WrongForm[*Instance]("output_form"),
		},
	}
}

// allowed refuses loops, which no judge promises.
func allowed(g *Instance, b problem.Bounds) bool {
	l := pairs.List{Rows: g.Vertices, Cols: g.Vertices, Pairs: g.upwards()}
	return len(l.Pairs) == len(g.Edges) && l.Within(b)
}

// smaller takes out vertices, and then edges.
func smaller(g *Instance, _ problem.Bounds) iter.Seq[*Instance] {
	return func(yield func(*Instance) bool) {
		for cut := range pairs.SquareCuts(g.Vertices) {
			gone, less := cut.Rows, g.with(g.Vertices-cut.Rows.Length, nil)
			for _, e := range g.Edges {
				if u, v := int(e.Left), int(e.Right); !gone.Contains(u) && !gone.Contains(v) {
					less.Edges = append(less.Edges, pairs.Pair(gone.After(u), gone.After(v)))
				}
			}
			if !yield(less) {
				return
			}
		}
		for gone := range judge.Spans(len(g.Edges)) {
			if !yield(g.with(g.Vertices, judge.Without(g.Edges, gone))) {
				return
			}
		}
	}
}

// shuffled renumbers the vertices, and lists each edge once, in a random place and either way round.
func (g *Instance) shuffled(s judge.Source, n int, edges []matching.Edge) *Instance {
	names := s.Order(n)
	edges = pairs.Source{Source: s}.Mixed(pairs.List{Pairs: g.with(n, pairs.Renumbered(edges, names, names)).upwards()}).Pairs
	for i, e := range edges {
		if s.Below(2) == 0 {
			edges[i] = matching.Edge{Left: e.Right, Right: e.Left}
		}
	}
	return g.with(n, edges)
}

// scattered draws so many edges, of which some may be the same.
func (g *Instance) scattered(s judge.Source, n, count int) *Instance {
	edges := make([]matching.Edge, count)
	for i := range edges {
		u := s.Below(n)
		edges[i] = pairs.Pair(u, (u+1+s.Below(n-1))%n)
	}
	return g.shuffled(s, n, edges)
}

// sparse is mostly a path with short chords: it pairs off, but seldom without going through a blossom.
func (g *Instance) sparse(s judge.Source, n int) *Instance {
	var edges []matching.Edge
	for v := 1; v < n; v++ {
		if s.Below(8) > 0 {
			edges = append(edges, pairs.Pair(v-1, v))
		}
		if other := v - 2 - s.Below(4)/3*2; other >= 0 && s.Below(2) == 0 {
			edges = append(edges, pairs.Pair(other, v))
		}
	}
	return g.shuffled(s, n, edges)
}

func (g *Instance) corners(s judge.Source) []*Instance {
	repeated := g.sparse(s, 12)
	repeated.Edges = slices.Concat(repeated.Edges, bothWays(repeated.Edges))
	return []*Instance{g.with(1, nil), g.with(3, nil), g.scattered(s, s.Rows, 1), repeated}
}

func (g *Instance) hardGraphs(s judge.Source) []*Instance {
	n := s.Rows
	where := func(joined func(u, v int) bool) *Instance {
		var edges []matching.Edge
		for v := range n {
			for u := range v {
				if joined(u, v) {
					edges = append(edges, pairs.Pair(u, v))
				}
			}
		}
		return g.shuffled(s, n, edges)
	}
	return []*Instance{
		g.scattered(s, n, n), g.scattered(s, n, 2*n), g.sparse(s, n),
		// A chain of triangles has one way to pair off, and many that nearly do.
		where(func(u, v int) bool { return v == u+1 || v == u+2 && u%3 == 0 }),
		// Blossoms nest as deep as the graph is long.
		where(func(u, v int) bool { return v <= u+2 && v < n-1 }),
		// A barrier with many odd cliques behind it makes searches long, and fail.
		where(func(u, v int) bool { return u < n/20 || u/9 == v/9 }),
		where(func(int, int) bool { return true }),
	}
}

func (g *Instance) fixedGraphs(t *judge.TestSet[*Instance]) {
	for _, n := range [...]int{2, 3, 4, 5, 6, 7, 9} {
		t.AddEach(g.scattered(t.Source, n, n), g.scattered(t.Source, n, 2*n))
	}
	// With fewer edges than vertices, one count cannot pass for the other.
	t.AddEach(g.scattered(t.Source, 9, 2), g.scattered(t.Source, 20, 9))
	for _, n := range [...]int{6, 6, 8, 8, 10, 10, 12, 12, 14, 16, 24, 24} {
		t.AddEach(g.needingBlossoms(t.Source, n))
	}
	// The first vertex, and then the last, must be contracted with its blossom, and lose its marks before the next one.
	for _, l := range pairs.Pictured(".###../..#.##/...#../....#./....../......",
		"..###.###/....##..#/...##..#./.....#.../.......#./.......#./........./........./.........",
		".#.....##./..#...##.#/......#.##/....#...#./........##/........../........#./........#./........../..........") {
		backwards := make([]int32, l.Rows)
		for v := range backwards {
			backwards[v] = int32(l.Rows - 1 - v)
		}
		t.AddEach(g.with(l.Rows, l.Pairs), g.with(l.Rows, pairs.Renumbered(l.Pairs, backwards, backwards)))
	}
	for range 6 {
		t.AddEach(g.scattered(t.Source, 15, 26))
	}
}

// needingBlossoms has several parts of that size that each need a blossom, so that one does in any order of search.
func (g *Instance) needingBlossoms(s judge.Source, n int) *Instance {
	whole := g.with(0, nil)
	for whole.Vertices+n <= 48 {
		part := g.sparse(s, n)
		for withoutContracting(part) == judge.Best(part) {
			part = g.sparse(s, n)
		}
		for _, e := range part.Edges {
			whole.Edges = append(whole.Edges, pairs.Pair(whole.Vertices+int(e.Left), whole.Vertices+int(e.Right)))
		}
		whole.Vertices += n
	}
	return whole
}
