package reduction

import (
	"maps"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// MarkedGraph is a graph with Marks that can be looked up. A problem builds its scene from it.
type MarkedGraph struct {
	scene.GraphMarks
	graph *Graph
	marks Marks
}

// On puts the marks on a graph. It leaves out those on no vertex of it.
func (m Marks) On(g *Graph) *MarkedGraph {
	lefts, rights := g.Size()
	on := scene.GraphMarks{Sizes: [2]int{lefts, rights}, Edges: map[matching.Edge]scene.Mark{}, Vertices: [2]map[int32]scene.Mark{{}, {}}}
	holds := func(side scene.Side, v int32) bool { return v >= 0 && int(v) < on.Sizes[side] }
	for mark, edges := range map[scene.Mark][]matching.Edge{
		scene.Paired: m.Pairs, scene.Wrong: m.Wrong, scene.Tried: m.Tried, scene.Added: m.Added, scene.Dropped: m.Dropped,
	} {
		for _, e := range edges {
			if holds(scene.Left, e.Left) && holds(scene.Right, e.Right) {
				on.Edges[e] |= mark
			}
		}
	}
	for _, e := range m.Tried {
		if on.Edges[e].Has(scene.Added | scene.Dropped | scene.Wrong) {
			on.Edges[e] &^= scene.Tried // which goes without saying
		}
	}
	for mark, some := range map[scene.Mark]Vertices{scene.Covered: m.Cover, scene.Ringed: m.Ring, scene.Knight: m.Pieces} {
		for side, vertices := range [...][]int32{some.Left, some.Right} {
			for _, v := range vertices {
				if holds(scene.Side(side), v) {
					on.Vertices[side][v] |= mark
				}
			}
		}
	}
	for left := int32(0); m.Class != nil && int(left) < lefts; left++ {
		for _, right := range g.Neighbours(left) {
			e := matching.Edge{Left: left, Right: right}
			if mark := [...]scene.Mark{matching.Sometimes: scene.Sometimes, matching.Always: scene.Always}[m.Class(e)]; mark != 0 {
				on.Edges[e] |= mark
			}
		}
	}
	return &MarkedGraph{on, g, m}
}

// Scene starts a scene with its key, in the problem's own words where it has any, and
// with the graph beside the instance if the marks ask for that.
func (g *MarkedGraph) Scene(own scene.Meanings, label func(scene.Side, int32) string) (s scene.Scene) {
	used, meanings := g.Used(), scene.Meanings{scene.Ringed: g.marks.RingMeans}
	maps.Copy(meanings, own)
	if g.marks.Class != nil {
		used |= scene.Never
	}
	if s.Key = used.Key(meanings); g.marks.WithGraph {
		s.Beside = g.TwoColumns(label)
	}
	return s
}

// TwoColumns gives the graph to draw, or nil if it is too large for that.
func (g *MarkedGraph) TwoColumns(label func(scene.Side, int32) string) *scene.Graph {
	lefts, most := g.Sizes[scene.Left], max(g.Sizes[scene.Left], g.Sizes[scene.Right])
	if !scene.TwoColumns.Holds(most, 0) {
		return nil
	}
	edges := map[matching.Edge]bool{}
	for left := range int32(lefts) {
		for _, right := range g.graph.Neighbours(left) {
			edges[matching.Edge{Left: left, Right: right}] = true
		}
	}
	if !scene.TwoColumns.Holds(most, len(edges)) {
		return nil
	}
	drawn := &scene.Graph{Layout: scene.TwoColumns}
	for _, side := range [...]scene.Side{scene.Left, scene.Right} {
		for v := range int32(g.Sizes[side]) {
			drawn.Vertices = append(drawn.Vertices, scene.Vertex{Label: label(side, v), Side: side, Marks: g.Vertices[side][v]})
		}
	}
	for _, e := range g.WithMarked(slices.Collect(maps.Keys(edges))) {
		edge := scene.Edge{From: int(e.Left), To: lefts + int(e.Right), Marks: g.Edges[e], Stray: !edges[e]}
		drawn.Vertices[edge.From].Marks |= edge.Marks & scene.Paired
		drawn.Vertices[edge.To].Marks |= edge.Marks & scene.Paired
		drawn.Edges = append(drawn.Edges, edge)
	}
	return drawn
}
