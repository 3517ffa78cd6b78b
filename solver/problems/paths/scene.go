package paths

import (
	"slices"
	"strconv"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Scene shows the arcs in layers, with the marks of the bipartite graph. Each path has
// a colour of its own, unless other marks need the colours.
func (p *Instance) Scene(g *reduction.Graph, m reduction.Marks) scene.Scene {
	marked := m.On(g)
	coloured := marked.Used()&^scene.Ringed == scene.Paired
	own := scene.Meanings{scene.Paired: message.New("paths.key_arc"), scene.Covered: message.New("paths.key_split_cover")}
	if coloured {
		own[scene.Paired] = message.New("paths.key_path")
	}
	label := func(_ scene.Side, v int32) string { return strconv.Itoa(int(v) + 1) }
	s := marked.Scene(own, label)
	s.Text = scene.Lists{Marks: marked.GraphMarks, Edges: p.Arcs, Name: label, Arrow: " >", Comma: " "}.Text()
	if !scene.Layers.Holds(p.Vertices, 0) {
		return s
	}
	arcs := scene.GraphMarks{}.WithMarked(p.Arcs)
	if !scene.Layers.Holds(p.Vertices, len(arcs)) {
		return s
	}
	colours := make([]int, p.Vertices)
	if coloured {
		colours = pathColours(marked.GraphMarks)
	}
	picture := &scene.Graph{Layout: scene.Layers, Edges: p.drawnArcs(arcs, marked.GraphMarks, colours)}
	for v := range int32(p.Vertices) {
		picture.Vertices = append(picture.Vertices, scene.Vertex{Label: label(scene.Left, v), Colour: colours[v],
			Out: marked.Vertices[scene.Left][v], In: marked.Vertices[scene.Right][v]})
	}
	for i := 0; s.Beside != nil && i < len(s.Beside.Edges); i++ {
		s.Beside.Edges[i].Colour = colours[s.Beside.Edges[i].From]
	}
	s.Panels = []scene.Panel{picture}
	return s
}

// pathColours numbers the paths from 1, and gives each vertex the number of its path.
func pathColours(g scene.GraphMarks) []int {
	path := make([]int, g.Sizes[scene.Left]) // named by its least vertex
	for v := range path {
		path[v] = v
	}
	for range path {
		for e := range g.Edges {
			least := min(path[e.Left], path[e.Right])
			path[e.Left], path[e.Right] = least, least
		}
	}
	names := slices.Compact(slices.Sorted(slices.Values(path)))
	for v, name := range path {
		path[v] = 1 + slices.Index(names, name)
	}
	return path
}

// drawnArcs gives an arc once for each marked edge whose route takes it, or else once unmarked.
func (p *Instance) drawnArcs(arcs []matching.Edge, g scene.GraphMarks, colours []int) (drawn []scene.Edge) {
	taken := map[matching.Edge]bool{}
	for _, e := range g.WithMarked(nil) {
		edge := scene.Edge{From: int(e.Left), To: int(e.Right), Marks: g.Edges[e], Colour: colours[e.Left], Directed: true}
		route := p.routeOf(e, arcs)
		if len(route) != 1 && edge.Marks&^(scene.Always|scene.Sometimes) == 0 {
			continue // an arc shows its own class, not those of all the edges that pass over it
		}
		if edge.Stray = route == nil; edge.Stray {
			drawn = append(drawn, edge)
		}
		for _, arc := range route {
			edge.From, edge.To, taken[arc] = int(arc.Left), int(arc.Right), true
			drawn = append(drawn, edge)
		}
	}
	for _, arc := range arcs {
		if !taken[arc] {
			drawn = append(drawn, scene.Edge{From: int(arc.Left), To: int(arc.Right), Directed: true})
		}
	}
	return drawn
}

// routeOf gives the arcs that an edge of the bipartite graph stands for, or none if it is no edge.
func (p *Instance) routeOf(e matching.Edge, arcs []matching.Edge) []matching.Edge {
	routes := map[int32][]matching.Edge{e.Left: nil}
	for queue := []int32{e.Left}; len(queue) > 0; queue = queue[1:] {
		for _, arc := range arcs {
			if _, seen := routes[arc.Right]; arc.Left == queue[0] && !seen {
				routes[arc.Right] = append(slices.Clone(routes[arc.Left]), arc)
				if p.Overlap {
					queue = append(queue, arc.Right)
				}
			}
		}
	}
	return routes[e.Right]
}
