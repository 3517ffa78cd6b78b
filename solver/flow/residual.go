package flow

import "slices"

const (
	none      = -1 // ends a list of edges
	unreached = -1
)

// residual is the graph of what can still be sent. Arc i gives two edges: 2i runs along it and has
// its spare capacity, and 2i+1 runs back and can undo its flow. So e^1 is the reverse of e.
type residual struct {
	first []int32 // each vertex's first edge
	edges []edge
}

type edge struct {
	to, next int32 // next is the following edge from the same vertex
	spare    int64
}

func newResidual(n Network, f Flow) residual {
	r := residual{slices.Repeat([]int32{none}, n.Vertices), make([]edge, 2*len(n.Arcs))}
	// Each edge goes to the front of its list, so going backwards keeps the arcs' order.
	for i, arc := range slices.Backward(n.Arcs) {
		e := int32(2 * i)
		r.edges[e+1], r.first[arc.To] = edge{arc.From, r.first[arc.To], f[i]}, e+1
		r.edges[e], r.first[arc.From] = edge{arc.To, r.first[arc.From], arc.Capacity - f[i]}, e
	}
	return r
}

// distances searches breadth first along the edges that have capacity to spare.
func (r residual) distances(from int32) []int32 {
	distance := slices.Repeat([]int32{unreached}, len(r.first))
	distance[from] = 0
	for queue := []int32{from}; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		for e := r.first[v]; e != none; e = r.edges[e].next {
			if to := r.edges[e].to; r.edges[e].spare > 0 && distance[to] == unreached {
				distance[to], queue = distance[v]+1, append(queue, to)
			}
		}
	}
	return distance
}

// send moves an amount along an edge, and lets its reverse undo that.
func (r residual) send(e int32, amount int64) {
	r.edges[e].spare -= amount
	r.edges[e^1].spare += amount
}

// tail is the vertex that an edge leaves.
func (r residual) tail(e int32) int32 { return r.edges[e^1].to }

func (r residual) flow() Flow {
	f := make(Flow, len(r.edges)/2)
	for i := range f {
		f[i] = r.edges[2*i+1].spare
	}
	return f
}
