package preflow

// Arc can carry up to its capacity.
type Arc struct {
	From, To int32
	Capacity int64
}

// AnyArc lets a caller pass arcs of its own type, with no copy.
type AnyArc interface {
	~struct {
		From, To int32
		Capacity int64
	}
}

// graph is a residual graph with each vertex's edges side by side.
type graph struct {
	first []int32 // the edges of v are those from first[v] up to first[v+1]
	edges []edge
	back  []int32 // the edge that runs back along each arc
}

type edge struct {
	to, reverse int32
	spare       int64
}

// newGraph gives the residual graph of a flow, which may be nil.
func newGraph[A AnyArc](vertices int, arcs []A, flow []int64) graph {
	first, edges, back := make([]int32, vertices+1), make([]edge, 2*len(arcs)), make([]int32, len(arcs))
	for _, arc := range arcs {
		first[Arc(arc).From]++
		first[Arc(arc).To]++
	}
	for v := range vertices {
		first[v+1] += first[v]
	}
	for i := len(arcs) - 1; i >= 0; i-- { // each vertex's edges are filled in from their end
		arc, amount := Arc(arcs[i]), int64(0)
		if flow != nil {
			amount = flow[i]
		}
		first[arc.To]--
		back[i] = first[arc.To]
		first[arc.From]--
		along := first[arc.From]
		edges[along], edges[back[i]] = edge{arc.To, back[i], arc.Capacity - amount}, edge{arc.From, along, amount}
	}
	return graph{first, edges, back}
}

func (g *graph) flow() []int64 {
	flow := make([]int64, len(g.back))
	for i, e := range g.back {
		flow[i] = g.edges[e].spare
	}
	return flow
}
