package matching

import (
	"slices"
)

// Component describes one connected component of a graph. It is the same however the
// vertices are numbered, and whichever side is the left one.
type Component struct {
	Edges int
	Shape uint64 // a hash
}

// refinements is how many edges away a vertex's colour can see.
const refinements = 8

// Components counts the components of each kind, leaving out lone vertices and repeated edges.
//
// It is colour refinement: a vertex takes a hash of its neighbours' colours, several times
// over. That cannot tell two regular graphs of one size and degree apart, and seldom any others.
func (g *Graph) Components() map[Component]int {
	lefts, rights := g.Size()
	// Right vertices are numbered on from the left ones.
	eachEdge := func(visit func(u, v int32)) {
		lastLeft := slices.Repeat([]int32{None}, rights)
		for left := range int32(lefts) {
			for _, right := range g.Neighbours(left) {
				if lastLeft[right] != left {
					lastLeft[right] = left
					visit(left, int32(lefts)+right)
				}
			}
		}
	}
	colour, next := make([]uint64, lefts+rights), make([]uint64, lefts+rights)
	for range refinements {
		eachEdge(func(u, v int32) {
			next[u] += Mix(colour[v])
			next[v] += Mix(colour[u])
		})
		colour, next = next, colour
		clear(next)
	}

	sets := newUnionFind(lefts + rights)
	eachEdge(sets.union)
	shapes, edges := next, make([]int32, lefts+rights)
	eachEdge(func(u, v int32) {
		root := sets.find(u)
		shapes[root] += Mix(colour[u] + colour[v])
		edges[root]++
	})
	counts := map[Component]int{}
	for root, n := range edges {
		if n > 0 {
			counts[Component{int(n), shapes[root]}]++
		}
	}
	return counts
}

// Mix scrambles a number, so that a sum of such is a hash of a multiset.
func Mix(n uint64) uint64 {
	n = (n + 1) * 0x9e3779b97f4a7c15
	n = (n ^ n>>29) * 0xbf58476d1ce4e5b9
	return n ^ n>>32
}

// unionFind holds each vertex's parent.
type unionFind []int32

func newUnionFind(n int) unionFind {
	parent := make(unionFind, n)
	for v := range parent {
		parent[v] = int32(v)
	}
	return parent
}

func (parent unionFind) find(v int32) int32 {
	for parent[v] != v {
		parent[v] = parent[parent[v]]
		v = parent[v]
	}
	return v
}

func (parent unionFind) union(u, v int32) { parent[parent.find(v)] = parent.find(u) }
