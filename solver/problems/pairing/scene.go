package pairing

import (
	"strconv"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// marks are what a scene points out.
type marks struct {
	edges    map[matching.Edge]scene.Mark // under both ways round
	vertices map[int32]scene.Mark
	colours  map[int32]int
	arrows   map[matching.Edge]bool // the way that an augmenting path goes
}

func marksOf(pairs problem.Answer) marks {
	m := marks{map[matching.Edge]scene.Mark{}, map[int32]scene.Mark{}, map[int32]int{}, map[matching.Edge]bool{}}
	m.mark(scene.Paired, pairs)
	return m
}

func (m marks) mark(with scene.Mark, edges problem.Answer) {
	for _, e := range bothWays(reduction.EdgesOf(edges)) {
		m.edges[e] |= with
	}
}

func (m marks) colourParts(parts [][]int32) {
	for i, part := range parts {
		for _, v := range part {
			m.colours[v] = i + 2 // the first colour is too like the barrier's
		}
	}
}

// markChange marks an augmenting path, whose edges are in order.
func (m marks) markChange(c problem.Change) {
	m.mark(scene.Added, c.Add)
	m.mark(scene.Dropped, c.Drop)
	for i, dropped := range c.Drop[:min(len(c.Drop), max(len(c.Add)-1, 0))] {
		before, after := c.Add[i], c.Add[i+1]
		u, v := dropped.A, dropped.B
		if u != before.A && u != before.B {
			u, v = v, u
		}
		// The painter points a dropped edge back at its start.
		for _, e := range [...]matching.Edge{{Left: before.A + before.B - u, Right: u}, {Left: v, Right: u}, {Left: v, Right: after.A + after.B - v}} {
			m.arrows[e] = true
		}
	}
}

func (r rules) Scene(v problem.View) scene.Scene {
	m := marksOf(v.Answer)
	if m.markChange(v.Change); v.Fault != nil {
		m.mark(scene.Wrong, v.Fault.At)
	}
	return r.scene(m)
}

func (r rules) label(v int32) string { return strconv.Itoa(r.in.number(v)) }

// scene lists each edge at both its ends in its text.
func (r rules) scene(m marks) scene.Scene {
	edges := r.edges.Edges()
	lists := scene.Lists{Edges: bothWays(edges), Arrow: ":", Comma: " ", Name: func(_ scene.Side, v int32) string { return r.label(v) },
		Marks: scene.GraphMarks{Sizes: [2]int{r.in.Vertices, r.in.Vertices}, Edges: m.edges, Vertices: [2]map[int32]scene.Mark{scene.Left: m.vertices}}}
	s := scene.Scene{Text: lists.Text(), Key: key(lists.Marks.Used())}
	if !scene.Springs.Holds(r.in.Vertices, len(edges)) {
		return s
	}
	picture := &scene.Graph{Layout: scene.Springs}
	for v := range int32(r.in.Vertices) {
		picture.Vertices = append(picture.Vertices, scene.Vertex{Label: r.label(v), Marks: m.vertices[v], Colour: m.colours[v]})
	}
	for _, e := range edges {
		if back := (matching.Edge{Left: e.Right, Right: e.Left}); m.arrows[back] {
			e = back
		}
		picture.Edges = append(picture.Edges, scene.Edge{From: int(e.Left), To: int(e.Right), Marks: m.edges[e]})
		picture.Vertices[e.Left].Marks |= m.edges[e] & scene.Paired
		picture.Vertices[e.Right].Marks |= m.edges[e] & scene.Paired
	}
	s.Panels = []scene.Panel{picture}
	return s
}

func key(used scene.Mark) message.Message {
	return used.Key(scene.Meanings{scene.Covered: message.New("pairing.key_barrier"), scene.Ringed: message.New("pairing.key_root")})
}

// contracted gives the picture with each blossom as one vertex, which keeps its base's label and its colour.
func contracted(whole *scene.Graph, base []int32) *scene.Graph {
	small, place := &scene.Graph{Layout: whole.Layout}, map[int32]int{}
	for v, vertex := range whole.Vertices {
		if int(base[v]) == v {
			place[base[v]], small.Vertices = len(small.Vertices), append(small.Vertices, vertex)
		}
	}
	drawn := map[[2]int]int{}
	for _, e := range whole.Edges {
		e.From, e.To = place[base[e.From]], place[base[e.To]]
		ends := [2]int{min(e.From, e.To), max(e.From, e.To)}
		if i, twice := drawn[ends]; twice {
			small.Edges[i].Marks |= e.Marks
		} else if e.From != e.To {
			drawn[ends], small.Edges = len(small.Edges), append(small.Edges, e)
		}
	}
	return small
}
