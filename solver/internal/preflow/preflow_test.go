package preflow_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/internal/preflow"
)

// wantGreatest checks a flow from that start by its cut, and gives its value.
func wantGreatest(t *testing.T, n flow.Network, start flow.Flow) int64 {
	t.Helper()
	f, err := preflow.Grow(t.Context(), n.Vertices, n.Arcs, n.Source, n.Sink, start)
	if err != nil {
		t.Fatal(err)
	}
	for i, arc := range n.Arcs {
		if f[i] < 0 || f[i] > arc.Capacity {
			t.Fatalf("arc %d of %d carries %d", i, arc.Capacity, f[i])
		}
	}
	for v, surplus := range n.Surplus(f) {
		if surplus != 0 && int32(v) != n.Source && int32(v) != n.Sink {
			t.Fatalf("%d is left at vertex %d", surplus, v)
		}
	}
	value, err := preflow.Value(t.Context(), n.Vertices, n.Arcs, n.Source, n.Sink)
	if err != nil || value != n.Value(f) || slices.Contains(n.Reached(f), n.Sink) {
		t.Fatalf("a flow of %d for a value of %d, or one that can grow: %v", n.Value(f), value, err)
	}
	return value
}

func TestItAgreesWithTheTextbook(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 6000 {
		vertices := 2 + random.Int32N([]int32{8, 30, 30, 200}[trial%4])
		n, reach := flow.Network{Vertices: int(vertices), Sink: 1 + random.Int32N(vertices-1)}, 1+random.Int32N(vertices)
		for range random.Int32N(6 * vertices) {
			from := random.Int32N(vertices)
			to := (from + vertices - reach/2 + random.Int32N(reach+1)) % vertices
			n.Arcs = append(n.Arcs, flow.Arc{From: from, To: to, Capacity: random.Int64N([]int64{2, 10, 1 << 52}[trial%3])})
		}
		want, _ := flow.EdmondsKarp(n.Vertices, n.Arcs, n.Source, n.Sink)
		if got, grown := wantGreatest(t, n, nil), wantGreatest(t, n, n.Augment(nil).After); got != want || grown != want {
			t.Fatalf("%v: %d, and %d from a start, not %d", n, got, grown, want)
		}
	}
}

// comb leaves a unit at each vertex of one path, and all must then go down another.
func comb(teeth int32) flow.Network {
	n := flow.Network{Vertices: int(2*teeth + 2), Sink: 2*teeth + 1}
	for v := range teeth {
		n.Arcs = append(n.Arcs, flow.Arc{From: v, To: v + 1, Capacity: int64(teeth + 1 - v)}, flow.Arc{From: v + 1, To: teeth + 1, Capacity: 1},
			flow.Arc{From: teeth + 1 + v, To: teeth + 2 + v, Capacity: int64(teeth)})
	}
	n.Arcs = append(n.Arcs, flow.Arc{From: teeth, To: n.Sink, Capacity: 1})
	return n
}

func TestItTakesLongPathsAndCanBeCancelled(t *testing.T) {
	const teeth = 50_000
	n := comb(teeth)
	if got := wantGreatest(t, n, nil); got != teeth+1 {
		t.Errorf("it sends %d", got)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := n.Max(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled, it gives %v", err)
	}
}
