package flow

import (
	"iter"
	"slices"
)

// Move is one edge of an augmenting path: along an arc, or back along it.
type Move struct {
	Arc  int
	Back bool
}

// Step is one search of [EdmondsKarp].
type Step struct {
	Path   []Move // nil in the last step, which does not reach the sink
	Amount int64  // sent along it
	After  Flow
}

// Steps follows [EdmondsKarp] from a flow, which may be nil.
func (n Network) Steps(start Flow) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		r := newResidual(n, n.orEmpty(start))
		for {
			var step Step
			path := r.shortestPath(n.Source, n.Sink)
			for i, e := range path {
				step.Path = append(step.Path, Move{int(e / 2), e%2 == 1})
				if i == 0 || r.edges[e].spare < step.Amount {
					step.Amount = r.edges[e].spare
				}
			}
			for _, e := range path {
				r.send(e, step.Amount)
			}
			if step.After = r.flow(); !yield(step) || path == nil {
				return
			}
		}
	}
}

// Augment is the first of the Steps.
func (n Network) Augment(f Flow) (first Step) {
	for first = range n.Steps(f) {
		break
	}
	return first
}

func (n Network) orEmpty(f Flow) Flow {
	if f == nil {
		return make(Flow, len(n.Arcs))
	}
	return f
}

// shortestPath lists edges with capacity to spare, or gives nil.
func (r residual) shortestPath(source, sink int32) (path []int32) {
	via := slices.Repeat([]int32{none}, len(r.first))
	for queue := []int32{source}; len(queue) > 0; queue = queue[1:] {
		for e := r.first[queue[0]]; e != none; e = r.edges[e].next {
			if to := r.edges[e].to; r.edges[e].spare > 0 && via[to] == none && to != source {
				via[to], queue = e, append(queue, to)
			}
		}
	}
	for v := sink; via[v] != none; v = r.tail(via[v]) {
		path = append(path, via[v])
	}
	slices.Reverse(path)
	return path
}
