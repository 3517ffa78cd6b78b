package flow

import (
	"context"
	"slices"
)

// NegativeCycle is the error of a network, or a flow's residual graph, that has a cycle of negative cost.
type NegativeCycle struct{ CostedPath }

func (NegativeCycle) Error() string { return "a cycle has a negative cost" }

// Prices proves that no flow of the same value is cheaper, or else gives a NegativeCycle. On every
// edge of the residual graph, cost + price(from) - price(to) ≥ 0. Around a cycle the prices
// cancel, so no cycle has a negative cost. The least price is 0.
func (n Costed) Prices(ctx context.Context, f Flow) ([]int64, error) {
	t, cycle, err := n.search(ctx, f)
	if err != nil {
		return nil, err
	} else if cycle.Moves != nil {
		return nil, NegativeCycle{cycle}
	}
	least := slices.Min(t.distance)
	for v := range t.distance {
		t.distance[v] -= least
	}
	return t.distance, nil
}

// Cycle gives one of negative cost in a flow's residual graph, or one with no moves.
func (n Costed) Cycle(ctx context.Context, f Flow) (CostedPath, error) {
	_, cycle, err := n.search(ctx, f)
	return cycle, err
}

// search starts from every vertex at once.
func (n Costed) search(ctx context.Context, f Flow) (pathTree, CostedPath, error) {
	r, all := newResidual(n.Network, f), make([]int32, n.Vertices)
	for v := range all {
		all[v] = int32(v)
	}
	t, cycle, err := n.cheapestTree(ctx, r, all)
	return t, n.along(r, cycle, Unlimited), err
}

// pathTree holds a path to each vertex that a search has reached.
type pathTree struct {
	distance []int64
	via      []int32 // the last edge of the path
	depth    []int32 // 1 for a start, and 0 outside the tree
	// The vertices are linked in preorder, so a subtree is a run. The list starts and ends at an extra vertex.
	before, after []int32
}

// link puts a vertex into the tree as a leaf.
func (t *pathTree) link(v, parent int32) {
	t.depth[v] = t.depth[parent] + 1
	t.chain(v, t.after[parent])
	t.chain(parent, v)
}

func (t *pathTree) chain(v, next int32) { t.after[v], t.before[next] = next, v }

// cut takes a subtree out of the tree, and tells whether it held the other vertex.
func (t *pathTree) cut(top, other int32) (held bool) {
	depth, v := t.depth[top], top
	if depth == 0 {
		return false
	}
	for ; v == top || t.depth[v] > depth; v = t.after[v] {
		t.depth[v], held = 0, held || v == other
	}
	t.chain(t.before[top], v)
	return held
}

// path gives the edges from a vertex down to one below it.
func (t *pathTree) path(r residual, from, to int32) (edges []int32) {
	for v := to; v != from; v = r.tail(t.via[v]) {
		edges = append(edges, t.via[v])
	}
	slices.Reverse(edges)
	return edges
}

// cheapestTree finds the cheapest paths from any of the starts, or else a cycle of negative cost.
// It is Bellman–Ford with a queue and Tarjan's subtree disassembly: when a vertex gets cheaper,
// those below it are out of date and wait. If it got cheaper from one of them, that closes a cycle.
func (n Costed) cheapestTree(ctx context.Context, r residual, starts []int32) (_ pathTree, cycle []int32, _ error) {
	extra, queued := int32(n.Vertices), make([]bool, n.Vertices)
	t := pathTree{slices.Repeat([]int64{infinite}, n.Vertices), slices.Repeat([]int32{none}, n.Vertices),
		make([]int32, extra+1), make([]int32, extra+1), make([]int32, extra+1)}
	t.chain(extra, extra)
	for _, v := range starts {
		t.distance[v], queued[v] = 0, true
		t.link(v, extra)
	}
	for queue := starts; len(queue) > 0; queue = queue[1:] {
		if err := ctx.Err(); err != nil {
			return t, nil, err
		}
		v := queue[0]
		queued[v] = false
		for e := r.first[v]; e != none && t.depth[v] > 0; e = r.edges[e].next {
			to, distance := r.edges[e].to, t.distance[v]+n.edgeCost(e)
			if r.edges[e].spare <= 0 || distance >= t.distance[to] {
				continue
			}
			if t.cut(to, v) {
				return t, append(t.path(r, to, v), e), nil
			}
			t.distance[to], t.via[to] = distance, e
			if t.link(to, v); !queued[to] {
				queued[to], queue = true, append(queue, to)
			}
		}
	}
	return t, nil, nil
}
