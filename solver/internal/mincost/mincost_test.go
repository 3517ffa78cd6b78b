package mincost_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/internal/mincost"
)

func tuned(n flow.Costed) mincost.Network[flow.Arc] {
	return mincost.Network[flow.Arc]{Vertices: n.Vertices, Source: n.Source, Sink: n.Sink, Arcs: n.Arcs, Costs: n.Costs}
}

// network has loops, parallel arcs and negative costs, but no negative cycle. Each arc leads at most reach vertices on.
func network(random *rand.Rand, vertices, arcs, reach int32, capacity int64, cost func() int64) flow.Costed {
	n, height := flow.Costed{Network: flow.Network{Vertices: int(vertices), Sink: vertices - 1}}, make([]int64, vertices)
	for v := range height {
		height[v] = cost()
	}
	for range arcs {
		from := random.Int32N(vertices+reach) - reach/2
		to := min(max(from-reach/3+random.Int32N(reach+reach/3+1), 0), vertices-1)
		from = min(max(from, 0), vertices-1)
		n.Arcs = append(n.Arcs, flow.Arc{From: from, To: to, Capacity: random.Int64N(capacity + 1)})
		n.Costs = append(n.Costs, cost()+height[to]-height[from])
	}
	return n
}

// wantCheapest checks a flow by its prices.
func wantCheapest(t *testing.T, way string, n flow.Costed, f flow.Flow, value int64) {
	t.Helper()
	for i, arc := range n.Arcs {
		if f[i] < 0 || f[i] > arc.Capacity {
			t.Fatalf("%s: arc %d of %d carries %d", way, i, arc.Capacity, f[i])
		}
	}
	for v, surplus := range n.Surplus(f) {
		if surplus != 0 && int32(v) != n.Source && int32(v) != n.Sink {
			t.Fatalf("%s: %d is left at vertex %d", way, surplus, v)
		}
	}
	if _, err := n.Prices(t.Context(), f); err != nil || n.Value(f) != value {
		t.Fatalf("%s: it sends %d of %d: %v", way, n.Value(f), value, err)
	}
}

func TestEveryWayAgreesWithTheTextbook(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 4000 {
		vertices, amount := 2+random.Int32N(25), []int64{flow.Unlimited, random.Int64N(20)}[trial%2]
		cost := []func() int64{
			func() int64 { return 0 },
			func() int64 { return random.Int64N(3) },
			func() int64 { return random.Int64N(1000) },
			func() int64 { return random.Int64N(9) + random.Int64N(9)/8<<45 }, // rounding loses all but the dearest
			func() int64 { return random.Int64N(flow.MaxCosts / 2 / int64(vertices)) },
		}[trial%5]
		n := network(random, vertices, random.Int32N(6*vertices), 1+random.Int32N(vertices), []int64{1, 9, 1 << 55}[trial%3], cost)
		textbook := make(flow.Flow, len(n.Arcs))
		for path := range n.CheapestPaths(amount) {
			textbook = path.Apply(textbook)
		}
		for way, solve := range tuned(n).Ways(t.Context(), amount) {
			f, err := solve()
			if err != nil {
				t.Fatalf("%s: %v", way, err)
			}
			wantCheapest(t, way, n, f, n.Value(textbook))
			var difference int64
			for i, cost := range n.Costs {
				difference += cost * (f[i] - textbook[i])
			}
			if difference != 0 {
				t.Fatalf("%s: %+v costs %d more than by the textbook", way, n, difference)
			}
		}
	}
}

func TestADeepNetworkIsSolvedAndCanBeCancelled(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	n := network(random, 2000, 20_000, 30, 1000, func() int64 { return random.Int64N(1000) })
	f, err := n.Cheapest(t.Context(), flow.Unlimited)
	most, _ := n.MaxValue(t.Context())
	if err != nil || most == 0 {
		t.Fatalf("%d can be sent: %v", most, err)
	}
	wantCheapest(t, "deep", n, f, most)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for way, solve := range tuned(n).Ways(ctx, flow.Unlimited) {
		if _, err := solve(); !errors.Is(err, context.Canceled) {
			t.Errorf("%s ends with %v", way, err)
		}
	}
}
