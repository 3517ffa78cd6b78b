package blossom

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
)

func graphOf(n, edges int, edge func(i int) (u, v int)) [][]int32 {
	g := make([][]int32, n)
	for i := range edges {
		u, v := edge(i)
		g[u], g[v] = append(g[u], int32(v)), append(g[v], int32(u))
	}
	return g
}

func randomGraph(random *rand.Rand, n, edges int) [][]int32 {
	return graphOf(n, edges, func(int) (int, int) { return random.IntN(n), random.IntN(n) })
}

// wantProved checks that the pairs are a matching, and counts the odd parts for itself.
func wantProved(t *testing.T, g [][]int32, m *Matching) {
	t.Helper()
	free := 0
	for v, mate := range m.Mate {
		if mate == None {
			free++
		} else if int(mate) == v || int(m.Mate[mate]) != v || !slices.Contains(g[v], mate) {
			t.Fatalf("%v is no matching of %v", m.Mate, g)
		}
	}
	barrier, parts := m.Barrier()
	seen := make([]bool, len(g))
	for _, v := range barrier {
		seen[v] = true
	}
	var odd [][]int32
	for v := range int32(len(g)) {
		if seen[v] {
			continue
		}
		part := []int32{v}
		seen[v] = true
		for i := 0; i < len(part); i++ {
			for _, w := range g[part[i]] {
				if !seen[w] {
					seen[w], part = true, append(part, w)
				}
			}
		}
		if slices.Sort(part); len(part)%2 == 1 {
			odd = append(odd, part)
		}
	}
	if len(odd)-len(barrier) != free || !slices.EqualFunc(odd, parts, slices.Equal) {
		t.Fatalf("%v: %d are free, but %v leaves %v, given as %v", g, free, barrier, odd, parts)
	}
}

func maximum(t testing.TB, g [][]int32) *Matching {
	m := New(g)
	if err := errors.Join(m.Guess(t.Context()), m.Maximise(t.Context())); err != nil {
		t.Fatal(err)
	}
	return m
}

func TestTheBarrierProvesEveryMatching(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 10_000 {
		n := 1 + random.IntN(60)
		g := randomGraph(random, n, random.IntN(3*n))
		wantProved(t, g, maximum(t, g))
	}
}

func TestStepsAndPathsLeadToTheMaximum(t *testing.T) {
	random, blossoms := rand.New(rand.NewPCG(3, 4)), 0
	for range 2000 {
		n := 1 + random.IntN(20)
		g := randomGraph(random, n, random.IntN(3*n))
		best, stepped := maximum(t, g), New(g)
		for _, step := range stepped.Steps() {
			if b := step.Bridge; b != nil {
				if blossoms++; step.Base[b.U] != step.Base[b.V] {
					t.Fatalf("%v: %+v contracts nothing", g, step)
				}
			}
		}
		if !slices.Equal(stepped.Mate, best.Mate) {
			t.Fatalf("%v: the steps end at %v, not %v", g, stepped.Mate, best.Mate)
		}
		var pairs []Edge
		for range best.Pairs() {
			m := New(g)
			m.Pair(pairs...)
			path, err := m.AugmentingPath(t.Context())
			for ends := range slices.Chunk(path, 2) {
				m.Pair(Edge{ends[0], ends[1]})
			}
			if err != nil || len(m.Pairs()) != len(pairs)+1 {
				t.Fatalf("%v: %v does not augment %v: %v", g, path, pairs, err)
			}
			if pairs = m.Pairs(); m.Maximise(t.Context()) == nil {
				wantProved(t, g, m)
			}
		}
	}
	if blossoms < 500 {
		t.Errorf("only %d blossoms", blossoms)
	}
}

// shapes would take quadratic time, or a deep stack, if searches were careless.
func shapes(n int) map[string][][]int32 {
	random := rand.New(rand.NewPCG(5, 6))
	names, side := random.Perm(n), 1
	for (side+1)*(side+1) <= n {
		side++
	}
	return map[string][][]int32{
		"sparse": randomGraph(random, n, 3*n/2),
		"denser": randomGraph(random, n, 4*n),
		"star":   graphOf(n, n-1, func(i int) (int, int) { return 0, i + 1 }),
		"nested": graphOf(n-1, 2*(n-3), func(i int) (int, int) { return i / 2, i/2 + 1 + i%2 }),
		"path":   graphOf(n, n-1, func(i int) (int, int) { return (i + n - 1) % n, i }),
		"grid": graphOf(n, 2*side*(side-1), func(i int) (int, int) {
			line, at := i/2/(side-1), i/2%(side-1)
			if i%2 == 0 {
				return names[line*side+at], names[line*side+at+1]
			}
			return names[at*side+line], names[(at+1)*side+line]
		}),
	}
}

func TestLargeGraphs(t *testing.T) {
	for _, g := range shapes(20_000) {
		wantProved(t, g, maximum(t, g))
	}
}

func TestGuessesKeepThePairsAndLeadToTheMaximum(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for trial := range 60 {
		n := smallGraph + 1 + random.IntN(500)
		g := randomGraph(random, n, random.IntN(4*n))
		textbook, m := New(g), New(g)
		if err := textbook.Maximise(t.Context()); err != nil {
			t.Fatal(err)
		}
		kept := textbook.Pairs()[:len(textbook.Pairs())*(trial%3)/4]
		m.Pair(kept...)
		err := m.Guess(t.Context())
		if slices.ContainsFunc(kept, func(e Edge) bool { return m.Mate[e.U] != e.V }) || len(m.Pairs()) < len(textbook.Pairs())*98/100 {
			t.Fatalf("trial %d: it guesses %d pairs of %d, or parts one", trial, len(m.Pairs()), len(textbook.Pairs()))
		}
		if err = errors.Join(err, m.Maximise(t.Context())); err != nil || len(m.Pairs()) != len(textbook.Pairs()) {
			t.Fatalf("trial %d: %d pairs, not %d: %v", trial, len(m.Pairs()), len(textbook.Pairs()), err)
		}
		wantProved(t, g, m)
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	g := [][]int32{{1}, {0}}
	if _, err := New(g).AugmentingPath(ctx); !errors.Is(err, context.Canceled) || !errors.Is(New(g).Maximise(ctx), context.Canceled) {
		t.Error("a search goes on")
	}
	if err := New(shapes(20_000)["denser"]).Guess(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("the guesses end with %v", err)
	}
}

func BenchmarkAtChatsLimits(b *testing.B) {
	for name, g := range shapes(500_000) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				maximum(b, g)
			}
		})
	}
}
