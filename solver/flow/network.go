// Package flow finds the greatest flow through a network, and a cut that proves it.
//
// A flow puts an amount on each arc, within its capacity, so that as much leaves each vertex
// as enters it, except at the source and the sink. It can grow exactly when its residual graph
// has a path from the source to the sink. When there is none, the arcs that leave what the
// source still reaches are full, and all flow must cross them: they are a minimum cut.
//
// Read augment.go first, then network.go, residual.go, steps.go, dinic.go and large.go.
package flow

// Network is a directed graph with capacities. The source and the sink differ, no capacity is
// negative, and all capacities together fit in 64 bits.
type Network struct {
	Vertices     int
	Source, Sink int32
	Arcs         []Arc
}

// Arc can carry up to its capacity. Vertices count from 0.
type Arc struct {
	From, To int32
	Capacity int64
}

// Flow is the amount on each arc of a network, in the same order.
type Flow []int64

// Value is how much more leaves the source than enters it.
func (n Network) Value(f Flow) int64 { return -n.Surplus(f)[n.Source] }

// Surplus gives how much more enters each vertex than leaves it.
func (n Network) Surplus(f Flow) []int64 {
	surplus := make([]int64, n.Vertices)
	for i, arc := range n.Arcs {
		surplus[arc.From] -= f[i]
		surplus[arc.To] += f[i]
	}
	return surplus
}

// Leaving lists the arcs with some capacity that lead out of a set of vertices.
func (n Network) Leaving(side []int32) (arcs []int) {
	inside := make([]bool, n.Vertices)
	for _, v := range side {
		inside[v] = true
	}
	for i, arc := range n.Arcs {
		if inside[arc.From] && !inside[arc.To] && arc.Capacity > 0 {
			arcs = append(arcs, i)
		}
	}
	return arcs
}

// Reached lists the vertices to which the source could still send more. For a greatest flow,
// they are the source's side of a minimum cut, and no other such side is smaller.
func (n Network) Reached(f Flow) (vertices []int32) {
	for v, distance := range newResidual(n, f).distances(n.Source) {
		if distance != unreached {
			vertices = append(vertices, int32(v))
		}
	}
	return vertices
}
