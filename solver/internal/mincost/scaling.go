package mincost

// Cost scaling, after Goldberg and Tarjan. Each phase gives a flow, and prices under which no edge with capacity
// to spare costs less than -ε, for an ε that shrinks. It fills every edge that costs less than nothing, and
// pushes the excesses that this leaves along other such edges. A vertex that has none lowers its price.
//
// Why it is correct: a phase ends when no vertex has an excess, so it gives a flow of the right value. That is all
// that the simplex method needs, which is why the costs may be rounded.
//
// What it costs: vertices² × edges for a phase at worst, and in practice a few dozen passes over the edges.

import (
	"errors"
	"math"
	"math/bits"

	"github.com/bombgrid/bombgrid/solver/internal/preflow"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

const (
	precision = 33 // the bits of the dearest cost, once scaled
	phaseBits = 3  // that each phase takes off ε
	firstTry  = precision - 3*phaseBits
	stride    = 4 // edges that an excess moves at a time
)

type scaling struct {
	watch *work.Watch
	first []int32 // the edges of v are those from first[v] up to first[v+1]
	edges []edge
	back  []int32 // the edge that runs back along each arc

	shift         int // ε is 1 << shift
	price, excess []int64
	current       []int32 // the edge that a vertex tries first
	active, later []int32 // the vertices with an excess, for this round and the next
	budget        int     // of changes to single prices, until all are updated
	ranks
}

type edge struct {
	to, reverse int32
	spare, cost int64
}

// newScaling has the whole amount still at the source.
func (n Network[A]) newScaling(watch *work.Watch, amount int64) *scaling {
	r := &scaling{watch: watch, first: make([]int32, n.Vertices+1), edges: make([]edge, 2*len(n.Arcs)), back: make([]int32, len(n.Arcs)), shift: precision,
		price: make([]int64, n.Vertices), excess: make([]int64, n.Vertices), current: make([]int32, n.Vertices), ranks: ranks{rank: make([]int32, n.Vertices)}}
	r.excess[n.Source], r.excess[n.Sink] = amount, -amount
	length := 0
	for i, arc := range n.Arcs {
		r.first[preflow.Arc(arc).From]++
		r.first[preflow.Arc(arc).To]++
		length = max(length, bits.Len64(uint64(max(n.Costs[i], -n.Costs[i]))))
	}
	for v := range n.Vertices {
		r.first[v+1] += r.first[v]
	}
	for i := range n.Arcs {
		arc, cost := preflow.Arc(n.Arcs[i]), n.Costs[i]<<max(precision-length, 0)>>max(length-precision, 0)
		if arc.From == arc.To {
			arc.Capacity = 0
		}
		r.first[arc.From]--
		along := r.first[arc.From]
		r.first[arc.To]--
		r.back[i] = r.first[arc.To]
		r.edges[along], r.edges[r.back[i]] = edge{arc.To, r.back[i], min(arc.Capacity, amount), cost}, edge{arc.From, along, 0, -cost}
	}
	return r
}

func (r *scaling) rough() rough {
	start := rough{make([]int64, len(r.back)), make([]int64, len(r.back))}
	for i, back := range r.back {
		e := r.edges[back]
		start.flow[i], start.reduced[i] = e.spare, r.price[e.to]-e.cost-r.price[r.edges[e.reverse].to]
	}
	return start
}

// refine is the next phase.
func (r *scaling) refine() error {
	r.shift -= phaseBits
	for v, price := range r.price {
		for i := r.first[v]; i < r.first[v+1]; i++ {
			if e := &r.edges[i]; e.spare > 0 && e.cost+price < r.price[e.to] {
				r.send(int32(v), e, e.spare)
			}
		}
	}
	for v, excess := range r.excess {
		if excess > 0 {
			r.later = append(r.later, int32(v))
		}
	}
	for r.budget = 0; len(r.later) > 0; {
		r.active, r.later = r.later, r.active[:0]
		for _, v := range r.active {
			if err := r.discharge(v); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *scaling) discharge(v int32) (err error) {
	for r.excess[v] > 0 && err == nil {
		if r.budget > 0 {
			err = r.watch.After(r.advance(v))
		} else {
			r.budget, err = 2*len(r.price), r.updatePrices()
		}
	}
	return err
}

// advance finds a short path of edges that cost less than nothing, and pushes along it. It counts its work.
func (r *scaling) advance(start int32) (seen int) {
	var path, tails [stride]int32
	v, length := start, 0
	for length < stride && r.excess[v] >= 0 {
		e, worth := r.nextEdge(v)
		if r.current[v] = e; worth > r.price[v] {
			path[length], tails[length] = e, v
			v, length = r.edges[e].to, length+1
			continue
		}
		stuck := v
		if length > 0 { // it has no excess yet, so it need fall only until the way here is too dear
			length--
			v = tails[length]
			worth = max(worth, r.price[v]+r.edges[path[length]].cost)
		}
		r.price[stuck] = worth - 1<<r.shift
		seen += int(r.first[stuck+1] - r.first[stuck])
		if r.budget--; r.budget == 0 {
			return seen
		}
	}
	for i, from := range tails[:length] {
		e := &r.edges[path[i]]
		had := r.excess[e.to]
		r.send(from, e, min(e.spare, r.excess[from]))
		if had <= 0 && r.excess[e.to] > 0 && (i == length-1 || r.excess[e.to] > r.edges[path[i+1]].spare) {
			r.later = append(r.later, e.to)
		}
	}
	return seen + 16
}

// nextEdge gives an edge with capacity to spare, and its worth: the price of v at which it would cost nothing.
// It is one that costs less than nothing, or else the cheapest.
func (r *scaling) nextEdge(v int32) (e int32, worth int64) {
	const few = 64 // so many edges take less time to compare all than to stop at the right one
	first, end := r.first[v], r.first[v+1]
	e, stop := r.current[v], end
	if end-first < few {
		stop = e + 1
	}
	for ; e < stop; e++ {
		if worth := r.price[r.edges[e].to] - r.edges[e].cost; worth > r.price[v] && r.edges[e].spare > 0 {
			return e, worth
		}
	}
	e, worth = cheapestEdge(r.edges[first:end], r.price)
	return first + e, worth
}

// Apart from its caller, the loop has the registers to itself.
//
//go:noinline
func cheapestEdge(edges []edge, price []int64) (at int32, best int64) {
	best = math.MinInt64
	for i := range edges {
		e := &edges[i]
		worth := price[e.to] - e.cost
		if e.spare == 0 {
			worth = math.MinInt64
		}
		if worth > best {
			at, best = int32(i), worth
		}
	}
	return at, best
}

func (r *scaling) send(from int32, e *edge, amount int64) {
	e.spare -= amount
	r.edges[e.reverse].spare += amount
	r.excess[from] -= amount
	r.excess[e.to] += amount
}

var errOverflow = errors.New("the scaled prices may not fit in 64 bits")
