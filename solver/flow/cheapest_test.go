package flow

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func (n *Costed) join(from, to int, capacity, cost int64) {
	n.Arcs, n.Costs = append(n.Arcs, Arc{From: int32(from), To: int32(to), Capacity: capacity}), append(n.Costs, cost)
}

func randomCosted(random *rand.Rand, vertices, arcs int, most, least int64) Costed {
	n := Costed{Network: Network{Vertices: vertices, Sink: int32(vertices - 1)}}
	for range arcs {
		n.join(random.IntN(vertices), random.IntN(vertices), random.Int64N(most+1), least+random.Int64N(most+1-least))
	}
	return n
}

func wantPriced(t *testing.T, n Costed, f Flow) {
	t.Helper()
	prices, err := n.Prices(t.Context(), f)
	if err != nil {
		t.Fatalf("%+v, %v: %v", n, f, err)
	}
	for i, arc := range n.Arcs {
		reduced := n.Costs[i] + prices[arc.From] - prices[arc.To]
		if f[i] < 0 || f[i] > arc.Capacity || reduced < 0 && f[i] < arc.Capacity || reduced > 0 && f[i] > 0 {
			t.Fatalf("%+v, %v: the prices %v fail on arc %d", n, f, prices, i)
		}
	}
	for v, surplus := range n.Surplus(f) {
		if surplus != 0 && int32(v) != n.Source && int32(v) != n.Sink {
			t.Fatalf("%+v, %v: vertex %d keeps %d", n, f, v, surplus)
		}
	}
}

func TestCheapestFlowsAgreeAndHavePrices(t *testing.T) {
	random, cycles := rand.New(rand.NewPCG(1, 2)), 0
	for trial := range 6000 {
		vertices, amount := 2+random.IntN(12), []int64{Unlimited, random.Int64N(9)}[trial%2]
		n := randomCosted(random, vertices, random.IntN(5*vertices), 1+random.Int64N(9), -int64(trial%3))
		f, err := n.Cheapest(t.Context(), amount)
		if cycle, ok := errors.AsType[NegativeCycle](err); ok {
			sent := cycle.Apply(make(Flow, len(n.Arcs)))
			if cost, _ := n.Cost(sent); cost >= 0 || slices.Max(n.Surplus(sent)) != 0 || slices.Min(sent) < 0 {
				t.Fatalf("%+v: %+v is no negative cycle", n, cycle.CostedPath)
			}
			cycles++
			continue
		}
		textbook := make(Flow, len(n.Arcs))
		for path := range n.CheapestPaths(amount) {
			textbook = path.Apply(textbook)
		}
		// Paths and then cycles lead to a best flow from one that ignores the costs.
		improved, _ := n.Max(t.Context())
		greatest := n.Value(improved)
		clear(improved)
		for p := range (Costed{n.Network, make([]int64, len(n.Arcs))}).CheapestPaths(min(amount, greatest) / 2) {
			improved = p.Apply(improved)
		}
		for n.Value(improved) < min(amount, greatest) {
			p, _ := n.Augmenting(t.Context(), improved, amount-n.Value(improved))
			improved = p.Apply(improved)
		}
		for p, _ := n.Cycle(t.Context(), improved); p.Moves != nil; p, _ = n.Cycle(t.Context(), improved) {
			improved = p.Apply(improved)
		}
		for _, each := range []Flow{f, textbook, improved} {
			if wantPriced(t, n, each); n.Value(each) != min(amount, greatest) {
				t.Fatalf("%+v: %v sends %d of %d", n, each, n.Value(each), min(amount, greatest))
			}
		}
	}
	if cycles < 100 || cycles > 3000 {
		t.Errorf("%d networks had a negative cycle", cycles)
	}
}

func TestCheapestTakesALongChainAndCanBeCancelled(t *testing.T) {
	const length = 300_000
	n := Costed{Network: Network{Vertices: length + 1, Source: length}}
	for v := range length {
		n.join(v+1, v, 2, -1)
	}
	f, err := n.Cheapest(t.Context(), Unlimited)
	if cost, _ := n.Cost(f); err != nil || cost != -2*length {
		t.Errorf("the cost is %d: %v", cost, err)
	}
	wantPriced(t, n, f)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := n.Cheapest(ctx, Unlimited); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled, it gives %v", err)
	}
}

// BenchmarkCheapest keeps to the limits of mincost, and so lowers the costs until the answer is below 2^31.
func BenchmarkCheapest(b *testing.B) {
	const vertices, arcs = 5000, 50_000
	random := rand.New(rand.NewPCG(1, 2))
	wide := randomCosted(random, vertices, arcs-vertices, 1000, 0)
	for v := range vertices / 2 {
		wide.join(0, v, 1000, random.Int64N(301))
		wide.join(vertices/2+v, vertices-1, 1000, random.Int64N(301))
	}
	deep := func(reach int) Costed {
		n := randomCosted(random, vertices, 0, 0, 0)
		for i := range arcs { // in order, as a simplified network has them
			from := max(i*(vertices+reach)/arcs-reach, 0)
			n.join(from, min(from+1+random.IntN(reach), vertices-1), random.Int64N(1001), random.Int64N(251))
		}
		return n
	}
	for name, n := range map[string]Costed{"random": randomCosted(random, vertices, arcs, 1000, 0), "wide": wide,
		"deep10": deep(10), "deep30": deep(30), "deep100": deep(100), "deep300": deep(300)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				f, err := n.Cheapest(b.Context(), Unlimited)
				if err != nil {
					b.Fatal(err)
				} else if cost, _ := n.Cost(f); cost > math.MaxInt32 {
					b.Fatalf("the answer is %d", cost)
				}
			}
		})
	}
}
