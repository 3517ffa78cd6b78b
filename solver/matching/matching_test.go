package matching

import (
	"context"
	"errors"
	"iter"
	"math/rand/v2"
	"reflect"
	"runtime/debug"
	"slices"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// sample is a graph as a plain list.
type sample struct {
	lefts, rights int
	edges         []Edge
}

func (s sample) graph() *Graph {
	return must(NewGraph(context.Background(), s.lefts, s.rights, s.edges))
}

func (s sample) maximum() *Matching { return must(Maximum(context.Background(), s.graph())) }

func (s sample) kuhn() (count int, mate []int) {
	neighbours := make([][]int, s.lefts)
	for _, e := range s.edges {
		neighbours[e.Left] = append(neighbours[e.Left], int(e.Right))
	}
	return Kuhn(neighbours, s.rights)
}

func randomSample(rng *rand.Rand, lefts, rights, edges int) sample {
	s := sample{lefts: lefts, rights: rights}
	for range edges * min(lefts, rights, 1) {
		s.edges = append(s.edges, Edge{rng.Int32N(int32(lefts)), rng.Int32N(int32(rights))})
	}
	return s
}

// samples yields graphs that include empty sides, lone vertices and repeated edges.
func samples(n, side int) iter.Seq[sample] {
	return func(yield func(sample) bool) {
		rng := rand.New(rand.NewPCG(1, uint64(side)))
		for range n {
			if !yield(randomSample(rng, rng.IntN(side+1), rng.IntN(side+1), rng.IntN(3*side))) {
				return
			}
		}
	}
}

// everyMatching is brute force. It gives all matchings, and the largest size among them.
func (s sample) everyMatching() (all [][]Edge, most int) {
	all = [][]Edge{nil}
	for i, e := range s.edges {
		for _, pairs := range all {
			clashes := slices.ContainsFunc(pairs, func(p Edge) bool { return p.Left == e.Left || p.Right == e.Right })
			if !clashes && !slices.Contains(s.edges[:i], e) {
				all, most = append(all, append(slices.Clone(pairs), e)), max(most, len(pairs)+1)
			}
		}
	}
	return all, most
}

// prove fails unless m is a matching whose cover and Hall set each show it to be a maximum.
func prove(t *testing.T, s sample, m *Matching) {
	t.Helper()
	g := s.graph()
	must(FromPairs(g, slices.Collect(m.Pairs())))
	cover, size := must(m.Cover(t.Context())), 0
	for v := range int32(max(s.lefts, s.rights)) {
		if int(v) < s.lefts && cover.HasLeft(v) {
			size++
		}
		if int(v) < s.rights && cover.HasRight(v) {
			size++
		}
	}
	missed := slices.IndexFunc(s.edges, func(e Edge) bool { return !cover.HasLeft(e.Left) && !cover.HasRight(e.Right) })
	if size != m.Count() || missed >= 0 {
		t.Fatalf("%d pairs, a cover of %d, edge %d missed", m.Count(), size, missed)
	}
	lefts, neighbours, err := m.HallSet(t.Context())
	var want []int32
	for _, left := range lefts {
		want = append(want, g.Neighbours(left)...)
	}
	slices.Sort(want)
	if err != nil || !slices.Equal(neighbours, slices.Compact(want)) || len(lefts)-len(neighbours) != s.lefts-m.Count() {
		t.Fatalf("%d vertices with %d neighbours do not explain %d free: %v", len(lefts), len(neighbours), s.lefts-m.Count(), err)
	}
}

func TestCountsAndClassesMatchBruteForce(t *testing.T) {
	for s := range samples(5000, 6) {
		all, most := s.everyMatching()
		m := s.maximum()
		if count, _ := s.kuhn(); count != most || m.Count() != most {
			t.Fatalf("Kuhn gives %d and Maximum %d, want %d on %v", count, m.Count(), most, s)
		}
		prove(t, s, m)
		best, classes := slices.DeleteFunc(all, func(pairs []Edge) bool { return len(pairs) < most }), must(m.Classes(t.Context()))
		for _, e := range s.edges {
			want := Sometimes
			if !slices.ContainsFunc(best, func(pairs []Edge) bool { return slices.Contains(pairs, e) }) {
				want = Never
			} else if !slices.ContainsFunc(best, func(pairs []Edge) bool { return !slices.Contains(pairs, e) }) {
				want = Always
			}
			if got := classes.Of(e); got != want {
				t.Fatalf("%v has class %d, want %d on %v", e, got, want, s)
			}
		}
	}
}

func TestMaximumMatchesKuhn(t *testing.T) {
	for s := range samples(300, 1000) {
		m := s.maximum()
		if want, _ := s.kuhn(); m.Count() != want {
			t.Fatalf("got %d, want %d on %v", m.Count(), want, s)
		}
		prove(t, s, m)
	}
}

func TestLargeGraphsAreProved(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	for _, size := range [][3]int{{50_000, 50_000, 150_000}, {50_000, 100, 100_000}, {100, 50_000, 100_000}} {
		s := randomSample(rng, size[0], size[1], size[2])
		prove(t, s, s.maximum())
	}
}

func TestAugmentingPathTakesTheFewestMoves(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 0))
	for s := range samples(3000, 6) {
		all, _ := s.everyMatching()
		start, want := all[rng.IntN(len(all))], 0
		for _, pairs := range all {
			added := len(slices.DeleteFunc(slices.Clone(pairs), func(e Edge) bool { return slices.Contains(start, e) }))
			if len(pairs) > len(start) && (want == 0 || added < want) {
				want = added
			}
		}
		m := must(FromPairs(s.graph(), start))
		path, after := must(m.AugmentingPath(t.Context())), slices.Clone(start)
		for i := range path.Len() {
			move := path.At(i)
			after = append(slices.DeleteFunc(after, func(e Edge) bool { return e == Edge{move.Pushes, move.Add.Right} }), move.Add)
			if i > 0 && path.At(i-1).Pushes != move.Add.Left {
				t.Fatalf("move %d does not follow on, from %v on %v", i, start, s)
			}
		}
		if _, err := FromPairs(s.graph(), after); err != nil || path.Len() != want || len(after) != len(start)+min(want, 1) {
			t.Fatalf("%d moves, want %d, from %v to %v on %v: %v", path.Len(), want, start, after, s, err)
		}
		_, coverErr := m.Cover(t.Context())
		_, classErr := m.Classes(t.Context())
		if errors.Is(coverErr, ErrNotMaximum) != (want > 0) || errors.Is(classErr, ErrNotMaximum) != (want > 0) {
			t.Fatalf("got %v and %v for %v on %v", coverErr, classErr, start, s)
		}
	}
}

func TestStepsFollowKuhn(t *testing.T) {
	for s := range samples(500, 12) {
		empty, turns := must(FromPairs(s.graph(), nil)), 0
		for step := range empty.Steps() {
			turns++
			sofar := sample{turns, s.rights, slices.DeleteFunc(slices.Clone(s.edges), func(e Edge) bool { return e.Left > step.Left })}
			count, mate := sofar.kuhn()
			for e := range step.After.Pairs() {
				if count--; mate[e.Right] != int(e.Left) {
					t.Fatalf("turn %d has %v, but Kuhn has %v on %v", turns, e, mate, s)
				}
			}
			if count != 0 {
				t.Fatalf("turn %d is %d pairs short on %v", turns, count, s)
			}
		}
		if turns != s.lefts || empty.Count() != 0 {
			t.Fatalf("%d turns, and the start has %d pairs, on %v", turns, empty.Count(), s)
		}
	}
}

func TestNothingRecursesOnALongPath(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(1 << 20))
	const n = 200_000
	s, start := sample{n, n, []Edge{{n - 1, n - 1}}}, []Edge(nil)
	for v := range int32(n - 1) {
		s.edges, start = append(s.edges, Edge{v, v + 1}, Edge{v, v}), append(start, Edge{v, v + 1})
	}
	m, longest := must(FromPairs(s.graph(), start)), 0
	for step := range m.Steps() {
		longest = max(longest, len(step.Moves))
	}
	path, classes := must(m.AugmentingPath(t.Context())), must(s.maximum().Classes(t.Context()))
	if longest != n || path.Len() != n || classes.Of(Edge{0, 0}) != Always || classes.Of(Edge{0, 1}) != Never {
		t.Errorf("paths of %d and %d moves, want %d, or the classes are wrong", longest, path.Len(), n)
	}
}

func TestBadGraphsAreRefused(t *testing.T) {
	for _, s := range []sample{
		{-1, 1, nil}, {1, -1, nil}, {MaxVertices + 1, 1, nil}, {1, MaxVertices + 1, nil},
		{1, 2, []Edge{{1, 0}}}, {2, 1, []Edge{{0, 1}}}, {1, 1, []Edge{{-1, 0}}}, {1, 1, []Edge{{0, -1}}},
	} {
		if _, err := NewGraph(t.Context(), s.lefts, s.rights, s.edges); err == nil {
			t.Errorf("%v was accepted", s)
		}
	}
}

func TestFromPairsNamesTheFault(t *testing.T) {
	g, first := sample{2, 2, []Edge{{0, 0}, {0, 1}, {1, 0}}}.graph(), Edge{0, 0}
	for _, want := range []*Fault{
		{At: Edge{1, 1}}, {At: Edge{2, 0}}, {At: Edge{-1, 0}}, {At: Edge{1, 2}},
		{Edge{0, 1}, &first}, {Edge{1, 0}, &first}, {first, &first},
	} {
		if _, err := FromPairs(g, []Edge{first, want.At}); !reflect.DeepEqual(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

// operations lists everything that takes a context.
func operations(s sample) map[string]func(context.Context) error {
	g, m := s.graph(), s.maximum()
	return map[string]func(context.Context) error{
		"NewGraph":       func(ctx context.Context) error { _, err := NewGraph(ctx, s.lefts, s.rights, s.edges); return err },
		"Maximum":        func(ctx context.Context) error { _, err := Maximum(ctx, g); return err },
		"Cover":          func(ctx context.Context) error { _, err := m.Cover(ctx); return err },
		"HallSet":        func(ctx context.Context) error { _, _, err := m.HallSet(ctx); return err },
		"Classes":        func(ctx context.Context) error { _, err := m.Classes(ctx); return err },
		"AugmentingPath": func(ctx context.Context) error { _, err := m.AugmentingPath(ctx); return err },
	}
}

// fuse is a context that ends once it has been asked a number of times.
type fuse struct {
	context.Context
	left int
}

func (f *fuse) Err() error {
	if f.left--; f.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestAContextThatEndsAtAnyMomentIsObeyed(t *testing.T) {
	for name, run := range operations(randomSample(rand.New(rand.NewPCG(4, 0)), 20_000, 19_000, 60_000)) {
		for allowed := 0; ; allowed++ {
			ctx := &fuse{t.Context(), allowed}
			err := run(ctx)
			if ctx.left >= 0 && err == nil && allowed > 1 {
				break
			}
			if !errors.Is(err, context.Canceled) || ctx.left != -1 {
				t.Fatalf("%s, ended after %d looks: got %v after %d more", name, allowed, err, -ctx.left)
			}
		}
	}
}
