package flow

import (
	"context"
	"slices"
)

// Max finds a greatest flow by Dinic's algorithm, in O(V²E) time at worst. Each phase fills all
// the shortest augmenting paths, so the sink is further away in the next one.
func (n Network) Max(ctx context.Context) (Flow, error) { return n.Grow(ctx, nil) }

// Grow is Max from a flow, which may be nil.
func (n Network) Grow(ctx context.Context, start Flow) (Flow, error) {
	r := newResidual(n, n.orEmpty(start))
	for {
		distance := r.distances(n.Source)
		if distance[n.Sink] == unreached {
			return r.flow(), nil
		}
		if err := r.fillShortestPaths(ctx, n.Source, n.Sink, distance); err != nil {
			return nil, err
		}
	}
}

// fillShortestPaths searches depth first, along only the edges that lead one step further from the
// source. The path is its own stack, since recursion would go as deep as the network is long.
func (r residual) fillShortestPaths(ctx context.Context, source, sink int32, distance []int32) error {
	current := slices.Clone(r.first) // an edge that has failed once fails for the rest of the phase
	var path []int32
	for v := source; ; {
		switch e := current[v]; {
		case v == sink:
			if err := ctx.Err(); err != nil {
				return err
			}
			full := r.augment(path)
			v, path = r.tail(path[full]), path[:full]
		case e == none && v == source:
			return nil
		case e == none: // a dead end: step back, and pass over the edge that led here
			last := path[len(path)-1]
			v, path = r.tail(last), path[:len(path)-1]
			current[v] = r.edges[last].next
		case r.edges[e].spare > 0 && distance[r.edges[e].to] == distance[v]+1:
			v, path = r.edges[e].to, append(path, e)
		default:
			current[v] = r.edges[e].next
		}
	}
}
