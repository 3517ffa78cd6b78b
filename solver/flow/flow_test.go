package flow

import (
	"context"
	"errors"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomNetwork has loops, and parallel and opposite arcs.
func randomNetwork(random *rand.Rand, vertices, arcs int, capacity int64) Network {
	order := random.Perm(vertices)
	n := Network{Vertices: vertices, Source: int32(order[0]), Sink: int32(order[1])}
	for range arcs {
		n.Arcs = append(n.Arcs, Arc{random.Int32N(int32(vertices)), random.Int32N(int32(vertices)), random.Int64N(capacity + 1)})
	}
	return n
}

// smallestCut tries every set of vertices, each as a bit. Of equal cuts it takes that with the fewest.
func smallestCut(n Network) (capacity int64, side uint) {
	capacity = math.MaxInt64
	for set := range uint(1) << n.Vertices {
		has := func(v int32) bool { return set>>v&1 == 1 }
		var leaving int64
		for _, arc := range n.Arcs {
			if has(arc.From) && !has(arc.To) {
				leaving += arc.Capacity
			}
		}
		if has(n.Source) && !has(n.Sink) && (leaving < capacity || leaving == capacity && bits.OnesCount(set) < bits.OnesCount(side)) {
			capacity, side = leaving, set
		}
	}
	return capacity, side
}

func TestMaxIsAFlowAsLargeAsTheSmallestCut(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 5000 {
		n := randomNetwork(random, 2+random.IntN(7), random.IntN(30), []int64{1, 9, 1 << 40}[i%3])
		f, err := n.Max(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		for i, arc := range n.Arcs {
			if f[i] < 0 || f[i] > arc.Capacity {
				t.Fatalf("%v: arc %d carries %d", n, i, f[i])
			}
		}
		for v, surplus := range n.Surplus(f) {
			if surplus != 0 && int32(v) != n.Source && int32(v) != n.Sink {
				t.Fatalf("%v: %d is left at vertex %d", n, surplus, v)
			}
		}
		var reached uint
		for _, v := range n.Reached(f) {
			reached |= 1 << v
		}
		if capacity, side := smallestCut(n); n.Value(f) != capacity || reached != side {
			t.Fatalf("%v: a flow of %d that reaches %b, for a cut of %d around %b", n, n.Value(f), reached, capacity, side)
		}
	}
}

func TestStepsFollowTheTextbook(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 3000 {
		n := randomNetwork(random, 2+random.IntN(7), random.IntN(30), 9)
		value, f := EdmondsKarp(n.Vertices, n.Arcs, n.Source, n.Sink)
		var last Step
		var sent int64
		for last = range n.Steps(nil) {
			if sent += last.Amount; n.Value(last.After) != sent {
				t.Fatalf("%v: %v after sending %d", n, last, sent)
			}
		}
		if capacity, _ := smallestCut(n); value != capacity || sent != value || last.Path != nil || !slices.Equal(last.After, f) {
			t.Fatalf("%v: the textbook gives %d by %v, and the steps %v, for a cut of %d", n, value, f, last, capacity)
		}
	}
}

func TestMaxStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := (Network{Vertices: 2, Sink: 1, Arcs: []Arc{{0, 1, 1}}}).Max(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("it ended with %v", err)
	}
}

// pathCover splits each vertex of a shuffled DAG that has half of all possible arcs.
func pathCover(random *rand.Rand, size int32) Network {
	n, rank := Network{Vertices: int(2*size + 2), Source: 2 * size, Sink: 2*size + 1}, random.Perm(int(size))
	for from := range size {
		n.Arcs = append(n.Arcs, Arc{n.Source, from, 1}, Arc{size + from, n.Sink, 1})
		for to := range size {
			if rank[from] < rank[to] && random.IntN(2) == 0 {
				n.Arcs = append(n.Arcs, Arc{from, size + to, 1})
			}
		}
	}
	random.Shuffle(len(n.Arcs), func(i, j int) { n.Arcs[i], n.Arcs[j] = n.Arcs[j], n.Arcs[i] })
	return n
}

func BenchmarkMax(b *testing.B) {
	seeded := func() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }
	for name, n := range map[string]Network{
		"judge": randomNetwork(seeded(), 200, 5000, math.MaxInt32),
		"large": randomNetwork(seeded(), 500_000, 2_000_000, math.MaxInt32),
		"cover": pathCover(seeded(), 2000),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := n.Max(b.Context()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
