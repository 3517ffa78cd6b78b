package flow

import (
	"iter"
	"slices"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/flow/stories"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

func (like numbering) tests(mistakes ...judge.Mistake[*Instance]) judge.Tests[*Instance] {
	return judge.Tests[*Instance]{
		Seeded: judge.Generators[*Instance]{Draw: like.draw, Corners: like.corners, Hard: like.hardNetworks}.Generate,
		Fixed:  like.fixedNetworks,
		Tiny:   like.tiny,
		Random: func(_ problem.Bounds, level problem.Level, size problem.Size, seed int64) (*Instance, error) {
			in, err := ofLevel(level, size, seed)
			if err == nil {
				in, _ = like.adopt(in)
			}
			return in, err
		},
		Allowed:  allowed,
		Size:     func(in *Instance) problem.Size { return problem.Size{Rows: in.Vertices} },
		Smaller:  smaller,
		Mistakes: mistakes,
		Heuristics: []judge.Heuristic[*Instance]{
			judge.TooSlow[*Instance]("maxflow_slow"),
			judge.LargeOnly(func(in *Instance) bool { return in.Vertices > judge.SmallSide }),
			judge.WrongForm[*Instance]("output_form"),
		},
	}
}

func arc(from, to int, capacity int64) flow.Arc {
	return flow.Arc{From: int32(from), To: int32(to), Capacity: capacity}
}

// mixed takes arcs that lead from the first vertex to the last, and hides their order and the vertices'.
func (like numbering) mixed(s judge.Source, vertices int, arcs []flow.Arc) *Instance {
	names := s.Order(vertices)
	if !like.anyEnds {
		for v := range names {
			names[v] = int32(v)
		}
		seeded.Shuffle(s.Stream, names[1:vertices-1])
	}
	n := flow.Network{Vertices: vertices, Source: names[0], Sink: names[vertices-1]}
	for _, a := range arcs {
		n.Arcs = append(n.Arcs, flow.Arc{From: names[a.From], To: names[a.To], Capacity: a.Capacity})
	}
	seeded.Shuffle(s.Stream, n.Arcs)
	return &Instance{network.Network{Network: n, FromZero: like.fromZero}}
}

// scattered has no loops, but may have parallel and opposite arcs.
func scattered(s judge.Source, vertices, count int, most int64) (arcs []flow.Arc) {
	for range count {
		from := s.Below(vertices)
		arcs = append(arcs, arc(from, (from+1+s.Below(vertices-1))%vertices, s.MinCost+int64(s.Below(int(most-s.MinCost+1)))))
	}
	return arcs
}

// needsUndo has two ways to the sink, and a shorter path that blocks both. It takes 8 vertices.
func needsUndo(capacity int64) (arcs []flow.Arc) {
	for _, e := range stories.NeedsUndo(1, 7) {
		arcs = append(arcs, arc(int(e.Left), int(e.Right), capacity))
	}
	return arcs
}

func (like numbering) draw(s judge.Source, side int, with judge.Feature) *Instance {
	vertices, _ := s.Sides(side)
	if vertices < 4 {
		return like.mixed(s, 2, scattered(s, 2, 2, 9))
	}
	arcs := layered(s.Stream, vertices).Arcs
	if vertices == 8 { // few random networks need a reverse arc whatever the search
		arcs = needsUndo(int64(1 + s.Below(9)))
	}
	arcs = append(arcs, scattered(s, vertices, vertices/3, 9)...)
	if with == judge.LargeNumbers {
		for i := range arcs {
			arcs[i].Capacity = s.MaxCost - int64(s.Below(100))
		}
		arcs = append(arcs, arc(0, vertices-1, s.MaxCost))
	}
	if with != judge.Repeats { // so that a test shows one mistake at a time
		arcs = slices.CompactFunc(slices.SortedFunc(slices.Values(arcs), network.ByEnds), func(a, b flow.Arc) bool { return network.ByEnds(a, b) == 0 })
	}
	return like.mixed(s, vertices, arcs)
}

func (like numbering) tiny(s judge.Source) *Instance {
	vertices := 2 + s.Below(6)
	return like.mixed(s, vertices, scattered(s, vertices, 1+s.Below(3*vertices), int64(1+s.Below(9))))
}

func (like numbering) corners(s judge.Source) []*Instance {
	return []*Instance{
		like.mixed(s, 2, []flow.Arc{arc(0, 1, s.MaxCost)}),
		like.mixed(s, 2, []flow.Arc{arc(1, 0, 5)}),
		like.mixed(s, 3, []flow.Arc{arc(0, 1, 5), arc(1, 2, s.MinCost)}),
	}
}

func (like numbering) hardNetworks(s judge.Source) []*Instance {
	n, m, most := s.Rows, s.MaxPairs, s.MaxCost
	var path, zigzag, layers []flow.Arc
	for v := range n - 1 {
		path = append(path, arc(v, v+1, most-int64(s.Below(1000))))
	}
	// A search that takes any path may cross each narrow arc back and forth, one unit at a time.
	for v := 1; v+2 < n && len(zigzag)+5 <= m; v += 2 {
		zigzag = append(zigzag, arc(0, v, most), arc(0, v+1, most), arc(v, v+1, 1), arc(v, n-1, most), arc(v+1, n-1, most))
	}
	// The paths multiply with each layer, and nearly all end at a full arc.
	width := max(m/n, 2)
	for v := 1; v < n-1; v++ {
		next := 1 + ((v-1)/width+1)*width
		if v <= width {
			layers = append(layers, arc(0, v, most))
		}
		if next >= n-1 {
			layers = append(layers, arc(v, n-1, most/2))
		}
		for to := next; to < min(next+width, n-1); to++ {
			layers = append(layers, arc(v, to, 1+int64(s.Below(int(most)))))
		}
	}
	return []*Instance{
		like.mixed(s, n, path), like.mixed(s, n, zigzag), like.mixed(s, n, layers[:min(len(layers), m)]),
		like.mixed(s, n, slices.Concat(path, scattered(s, n, m-len(path), most))),
		like.mixed(s, n/5, scattered(s, n/5, m, most)),
		like.mixed(s, n, slices.Repeat([]flow.Arc{arc(0, n-1, most)}, m)),
	}
}

func (like numbering) fixedNetworks(t *judge.TestSet[*Instance]) {
	t.Add(like.mixed(t.Source, 8, needsUndo(1)))
	t.Add(like.mixed(t.Source, 8, needsUndo(7)))
	// Every arc counts, and so does every vertex, whichever comes first or last.
	for _, vertices := range [...]int{3, 4, 6} {
		arcs := []flow.Arc{arc(0, vertices-1, 1)}
		for v := 1; v < vertices-1; v++ {
			arcs = append(arcs, arc(0, v, int64(2*v)), arc(v, vertices-1, int64(7-v)))
		}
		t.Add(like.mixed(t.Source, vertices, arcs))
	}
	for _, vertices := range [...]int{2, 3, 5, 6, 9, 14} {
		t.Add(like.mixed(t.Source, vertices, scattered(t.Source, vertices, 4*vertices, 9)))
	}
}

func allowed(in *Instance, b problem.Bounds) bool {
	return in.Vertices <= b.Rows && len(in.Arcs) >= b.MinPairs && len(in.Arcs) <= b.MaxPairs &&
		!slices.ContainsFunc(in.Arcs, func(arc flow.Arc) bool { return arc.Capacity < b.MinCost || arc.Capacity > b.MaxCost })
}

// smaller takes out vertices, then arcs, then makes vertices part of the source, and last halves capacities.
func smaller(in *Instance, _ problem.Bounds) iter.Seq[*Instance] {
	return func(yield func(*Instance) bool) {
		eachVertexSpan := func(merge bool) bool {
			for gone := range judge.Spans(in.Vertices) {
				if !gone.Contains(int(in.Source)) && !gone.Contains(int(in.Sink)) && !yield(withoutVertices(in, gone, merge)) {
					return false
				}
			}
			return true
		}
		if !eachVertexSpan(false) {
			return
		}
		for gone := range judge.Spans(len(in.Arcs)) {
			if !yield(in.withArcs(judge.Without(in.Arcs, gone))) {
				return
			}
		}
		if !eachVertexSpan(true) {
			return
		}
		halved := slices.Clone(in.Arcs)
		for i := range halved {
			halved[i].Capacity -= halved[i].Capacity / 2
		}
		if !slices.Equal(halved, in.Arcs) {
			yield(in.withArcs(halved))
		}
	}
}

// withoutVertices drops the arcs of some vertices too, or else gives those that leave them to the source.
func withoutVertices(in *Instance, gone judge.Span, merge bool) *Instance {
	after := func(v int32) int32 { return int32(gone.After(int(v))) }
	less := in.withArcs(nil)
	less.Vertices, less.Source, less.Sink = in.Vertices-gone.Length, after(in.Source), after(in.Sink)
	for _, a := range in.Arcs {
		if merge && gone.Contains(int(a.From)) && a.To != in.Source {
			a.From = in.Source
		}
		if !gone.Contains(int(a.From)) && !gone.Contains(int(a.To)) {
			less.Arcs = append(less.Arcs, flow.Arc{From: after(a.From), To: after(a.To), Capacity: a.Capacity})
		}
	}
	return less
}
