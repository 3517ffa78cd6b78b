package costflow

import (
	"iter"
	"slices"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/problem"
)

func (q question) tests() judge.Tests[*Instance] {
	large := judge.LargeOnly(func(in *Instance) bool { return in.Vertices > judge.SmallSide })
	return judge.Tests[*Instance]{
		Seeded: judge.Generators[*Instance]{Draw: q.draw, Corners: q.corners, Hard: q.hardNetworks}.Generate,
		Fixed:  q.fixedNetworks,
		Tiny:   q.tiny,
		Random: func(b problem.Bounds, level problem.Level, size problem.Size, seed int64) (*Instance, error) {
			return q.search(level).Within(b, level, size, seed)
		},
		Allowed:    allowed,
		Size:       func(in *Instance) problem.Size { return problem.Size{Rows: in.Vertices} },
		Smaller:    smaller,
		Mistakes:   mistakes,
		Heuristics: append([]judge.Heuristic[*Instance]{overflow, judge.TooSlow[*Instance]("cost_slow")}, judge.UsualHeuristics(large)...),
	}
}

// allowed knows that only the judge of parcels has loops.
func allowed(in *Instance, b problem.Bounds) bool {
	for i, arc := range in.Arcs {
		if min(arc.Capacity, in.Costs[i]) < b.MinCost || max(arc.Capacity, in.Costs[i]) > b.MaxCost || arc.From == arc.To && !in.hasAmount() {
			return false
		}
	}
	return in.Vertices <= b.Rows && len(in.Arcs) >= b.MinPairs && len(in.Arcs) <= b.MaxPairs && (!in.hasAmount() || in.Amount >= 1 && in.Amount <= mostParcels)
}

// number draws a capacity or a cost that the judge allows.
func number(s judge.Source, most int64) int64 {
	return s.MinCost + int64(s.Below(int(most-s.MinCost+1)))
}

// scatter adds arcs between any two vertices until there are so many. Costs are far apart, so that
// few paths tie, and programs with one mistake all give the same answer.
func (q question) scatter(s judge.Source, in *Instance, arcs int, capacity int64) *Instance {
	for len(in.Arcs) < arcs {
		if from, to := s.Below(in.Vertices), s.Below(in.Vertices); from != to || q == parcels {
			in.join(from, to, number(s, capacity), number(s, s.MaxCost))
		}
	}
	return in
}

// ask shuffles a network, and gives it any ends or else an amount, which is that much over what can be sent.
func (q question) ask(s judge.Source, in *Instance, over int) *Instance {
	names, asked := s.Order(in.Vertices), empty(in.Vertices)
	if q == parcels {
		names = slices.Concat([]int32{in.Source}, slices.DeleteFunc(names, func(v int32) bool { return v == in.Source || v == in.Sink }), []int32{in.Sink})
		asked.Amount = min(max(in.mustSend()+int64(over), 1), mostParcels)
	}
	asked.Source, asked.Sink = names[in.Source], names[in.Sink]
	for _, i := range s.Order(len(in.Arcs)) {
		asked.join(int(names[in.Arcs[i].From]), int(names[in.Arcs[i].To]), in.Arcs[i].Capacity, in.Costs[i])
	}
	return asked
}

// draw has parallel arcs only if asked, so that the first tests show one mistake each.
func (q question) draw(s judge.Source, side int, with judge.Feature) *Instance {
	in, seen := q.scatter(s, empty(side), 3*side, 9), map[[2]int32]bool{}
	return q.ask(s, in.keeping(func(i int) bool {
		ends := [2]int32{in.Arcs[i].From, in.Arcs[i].To}
		again := seen[ends]
		seen[ends] = true
		return !again || with == judge.Repeats
	}), 0)
}

func (q question) tiny(s judge.Source) *Instance {
	vertices := 2 + s.Below(6)
	return q.ask(s, q.scatter(s, empty(vertices), 1+s.Below(4*vertices), 4), 1-s.Below(4))
}

// corners have no way to the sink, the largest numbers and one unit too few, and the least numbers.
func (q question) corners(s judge.Source) []*Instance {
	backwards, dear, narrow, cheap := empty(2), empty(2), empty(3), empty(3)
	backwards.join(1, 0, 5, 5)
	dear.join(0, 1, s.MaxCost, s.MaxCost)
	narrow.join(0, 1, 7, 3)
	narrow.join(1, 2, 4, 2)
	cheap.join(0, 1, 3, s.MinCost)
	cheap.join(1, 2, 2, s.MinCost)
	cheap.join(0, 2, s.MinCost, 9)
	return []*Instance{q.ask(s, backwards, 0), q.ask(s, dear, 0), q.ask(s, narrow, 1), q.ask(s, cheap, 0)}
}

// hardNetworks keep their costs below 2³¹, and the largest take so few paths that the textbook algorithm is in time.
func (q question) hardNetworks(s judge.Source) []*Instance {
	chain, crossing, sparse := empty(s.Rows), empty(42), empty(s.Rows)
	for v := range s.Rows - 1 {
		chain.join(v, v+1, 400, s.MaxCost-int64(s.Below(10)))
	}
	for i := range 20 { // an assignment, in which most paths undo flow
		crossing.join(0, 1+i, 5, 1)
		crossing.join(21+i, 41, 5, 1)
		for j := range 20 {
			crossing.join(1+i, 21+j, 1+int64(s.Below(3)), number(s, s.MaxCost))
		}
	}
	for range 3 {
		sparse.join(0, 1+s.Below(s.Rows-2), 3, number(s, s.MaxCost))
		sparse.join(1+s.Below(s.Rows-2), s.Rows-1, 3, number(s, s.MaxCost))
	}
	return []*Instance{q.ask(s, chain, 0), q.ask(s, crossing, 0), q.ask(s, q.scatter(s, empty(40), 1000, 20), 0), q.ask(s, q.scatter(s, sparse, s.MaxPairs, 4), 0)}
}

func (q question) fixedNetworks(t *judge.TestSet[*Instance]) {
	for i := range 18 {
		vertices := 2 + i/2
		t.Add(q.ask(t.Source, q.scatter(t.Source, empty(vertices), (2+i%2*3)*vertices, 5), 1-i%4))
	}
	// Fewer arcs than vertices, and a path on which each pass over the arcs gets only one further.
	for _, vertices := range [...]int{3, 6} {
		in := empty(vertices)
		for v := vertices - 1; v > 0; v-- {
			in.join(v-1, v, 2, int64(v))
		}
		if q == parcels {
			in.Amount = 2
		}
		t.Add(in)
	}
}

// keeping gives a copy with only some arcs.
func (in *Instance) keeping(keep func(arc int) bool) *Instance {
	kept := *in
	kept.Arcs, kept.Costs = nil, []int64{}
	for i, arc := range in.Arcs {
		if keep(i) {
			kept.Arcs, kept.Costs = append(kept.Arcs, arc), append(kept.Costs, in.Costs[i])
		}
	}
	return &kept
}

// smaller takes out vertices, then arcs, and then halves the numbers.
func smaller(in *Instance, _ problem.Bounds) iter.Seq[*Instance] {
	return func(yield func(*Instance) bool) {
		for gone := range judge.Spans(in.Vertices) {
			if !gone.Contains(int(in.Source)) && !gone.Contains(int(in.Sink)) && !yield(in.withoutVertices(gone)) {
				return
			}
		}
		for gone := range judge.Spans(len(in.Arcs)) {
			if !yield(in.keeping(func(arc int) bool { return !gone.Contains(arc) })) {
				return
			}
		}
		cheaper, narrower := in.keeping(func(int) bool { return true }), in.keeping(func(int) bool { return true })
		for i := range in.Arcs {
			cheaper.Costs[i] -= in.Costs[i] / 2
			narrower.Arcs[i].Capacity -= in.Arcs[i].Capacity / 2
		}
		if in.hasAmount() {
			narrower.Amount -= in.Amount / 2
		}
		_ = (slices.Equal(cheaper.Costs, in.Costs) || yield(cheaper)) && (slices.Equal(narrower.Arcs, in.Arcs) || yield(narrower))
	}
}

func (in *Instance) withoutVertices(gone judge.Span) *Instance {
	less := in.keeping(func(i int) bool { return !gone.Contains(int(in.Arcs[i].From)) && !gone.Contains(int(in.Arcs[i].To)) })
	after := func(v int32) int32 { return int32(gone.After(int(v))) }
	less.Vertices, less.Source, less.Sink = in.Vertices-gone.Length, after(in.Source), after(in.Sink)
	for i, arc := range less.Arcs {
		less.Arcs[i] = flow.Arc{From: after(arc.From), To: after(arc.To), Capacity: arc.Capacity}
	}
	return less
}
