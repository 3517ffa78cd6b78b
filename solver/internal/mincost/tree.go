package mincost

// The tree of the network simplex method. Its vertices are linked in a ring, in preorder,
// so a subtree is a run, and can be cut off or hung elsewhere without a visit to each vertex.
//
// What it costs: a move takes the length of its cycle, and a step for each price that changes.

import "slices"

type spanningTree struct {
	parent        []int32
	branch        []branch // to the parent
	size, last    []int32  // of each vertex's subtree
	before, after []int32
	price         []int64 // only differences count, and they stay right if prices wrap around
	root          int32
}

// branch is an arc of the tree, and how much more it could send each way.
type branch struct {
	down, up int64
	arc      int32
}

func (b branch) turned() branch { return branch{b.up, b.down, b.arc} }

// newSpanningTree has only its root.
func newSpanningTree(vertices int, root int32) spanningTree {
	t := spanningTree{slices.Repeat([]int32{none}, vertices), make([]branch, vertices), make([]int32, vertices),
		make([]int32, vertices), make([]int32, vertices), make([]int32, vertices), make([]int64, vertices), root}
	t.size[root], t.last[root] = 1, root
	t.chain(root, root)
	return t
}

func (t *spanningTree) has(v int32) bool { return t.size[v] > 0 }

// sprout adds a leaf. Call measure after the last.
func (t *spanningTree) sprout(v, parent int32, b branch, cost int64) {
	t.parent[v], t.branch[v], t.size[v], t.last[v], t.price[v] = parent, b, 1, v, t.price[parent]+cost
	t.chain(v, t.after[parent])
	t.chain(parent, v)
}

// measure finds the size and the end of each subtree.
func (t *spanningTree) measure() {
	for v := t.before[t.root]; v != t.root; v = t.before[v] { // so children come before parents, the last child first
		parent := t.parent[v]
		if t.last[parent] == parent {
			t.last[parent] = t.last[v]
		}
		t.size[parent] += t.size[v]
	}
}

func (t *spanningTree) chain(v, next int32) { t.after[v], t.before[next] = next, v }

// climb lists the vertices from each of two up to their nearest common ancestor, which it leaves out.
// An ancestor has a larger subtree, so the one with the smaller has not got there yet.
func (t *spanningTree) climb(a, b int32, fromA, fromB []int32) (_, _ []int32) {
	for parent, size := t.parent, t.size; a != b; {
		if size[a] < size[b] {
			fromA, a = append(fromA, a), parent[a]
		} else {
			fromB, b = append(fromB, b), parent[b]
		}
	}
	return fromA, fromB
}

// move cuts off the subtree of near[top], raises its prices, and hangs it by near[0] from an edge
// that leaves parent. Near and far are the climbs from the two ends of that edge. It counts the prices that changed.
func (t *spanningTree) move(near, far []int32, top int, parent int32, b branch, rise int64) (raised int32) {
	moved := t.size[near[top]]
	t.cut(near[top])
	if rest := t.size[t.root] - moved; rest < moved { // to lower the others is the same, and less work
		t.raise(t.root, rest, -rise)
	} else {
		t.raise(near[top], moved, rise)
	}
	for i := top; i > 0; i-- { // the path down to near[0] turns over
		upper, lower := near[i], near[i-1]
		t.cut(lower)
		t.hang(upper, lower, t.branch[lower].turned())
		t.size[upper], t.size[lower] = moved-t.size[lower], moved
	}
	t.hang(near[0], parent, b)
	for _, v := range near[top+1:] {
		t.size[v] -= moved
	}
	for _, v := range far {
		t.size[v] += moved
	}
	return min(moved, t.size[t.root]-moved)
}

// cut makes a subtree a ring of its own.
func (t *spanningTree) cut(v int32) {
	t.replaceLast(t.parent[v], t.last[v], t.before[v])
	t.chain(t.before[v], t.after[t.last[v]])
	t.chain(t.last[v], v)
	t.parent[v] = none
}

// hang makes what was cut off the first child of a vertex.
func (t *spanningTree) hang(v, parent int32, b branch) {
	t.replaceLast(parent, parent, t.last[v])
	t.chain(t.last[v], t.after[parent])
	t.chain(parent, v)
	t.parent[v], t.branch[v] = parent, b
}

// replaceLast gives a new end to each subtree, from a vertex upwards, that had the old one.
func (t *spanningTree) replaceLast(v, old, last int32) {
	for ; v != none && t.last[v] == old; v = t.parent[v] {
		t.last[v] = last
	}
}

// raise adds to every price in a ring. It goes both ways at once, since each step waits for memory.
func (t *spanningTree) raise(v, size int32, rise int64) {
	price, before, after, back := t.price, t.before, t.after, t.before[v]
	for range size / 2 {
		price[v] += rise
		price[back] += rise
		v, back = after[v], before[back]
	}
	if size%2 == 1 {
		price[v] += rise
	}
}
