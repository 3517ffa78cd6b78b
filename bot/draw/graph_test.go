package draw

import (
	"math/rand/v2"
	"testing"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/scene"
)

func placed(t *testing.T, g *scene.Graph) *graphPanel {
	t.Helper()
	p, ok := layOutGraph(g, room{width: fullWidth})
	if !ok {
		t.Fatalf("no room for %+v", g)
	}
	return p.(*graphPanel)
}

// withVertices has a graph's vertices, the first half of them on the left.
func withVertices(layout scene.Layout, n int) *scene.Graph {
	g := &scene.Graph{Layout: layout, Vertices: make([]scene.Vertex, n)}
	for i := n / 2; i < n; i++ {
		g.Vertices[i].Side = scene.Right
	}
	return g
}

// In layers, these graphs have cycles and arcs both ways.
func TestEdgesJoinTheirEndsAndKeepOffOtherVertices(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for n := range 180 {
		layout, half := scene.Layout(n%3), 1+n%5
		g := withVertices(layout, 2*half)
		for _, i := range r.Perm(4 * half * half)[:3*half] {
			from, to := i/(2*half), i%(2*half)
			if g.Vertices[from].Side != g.Vertices[to].Side || layout == scene.Layers && from != to {
				g.Edges = append(g.Edges, scene.Edge{From: from, To: to, Directed: true})
			}
		}
		p := placed(t, g)
		if len(p.strokes) != len(g.Edges) {
			t.Fatalf("graph %d: %d of %d edges are drawn", n, len(p.strokes), len(g.Edges))
		}
		for i, at := range p.at {
			if min(at.X, at.Y, p.extent.X-at.X, p.extent.Y-at.Y) < p.radius {
				t.Fatalf("graph %d: the vertex at %v sticks out of %v", n, at, p.extent)
			}
			for _, other := range p.at[:i] {
				if other.Sub(at).Len() < 2*p.radius+4 {
					t.Fatalf("graph %d: the vertices at %v and %v touch", n, at, other)
				}
			}
			for _, s := range p.strokes {
				if s.From == i && s.along(0).Sub(at).Len() > 1.5*p.radius || s.To == i && s.along(1).Sub(at).Len() > 1.5*p.radius {
					t.Fatalf("graph %d: the edge %v misses its end at %v", n, s.points, at)
				}
				for j, to := range s.points[1:] {
					if s.From != i && s.To != i && paint.Line(s.points[j], to, 0).Distance(at) < p.radius {
						t.Fatalf("graph %d: the edge %v runs through the vertex at %v", n, s.points, at)
					}
				}
			}
		}
	}
}

func TestAShuffledZigzagIsDrawnWithNoCrossing(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for range 20 {
		g, a, b := withVertices(scene.TwoColumns, 16), r.Perm(8), r.Perm(8)
		for i := range 15 {
			g.Edges = append(g.Edges, scene.Edge{From: a[i/2], To: 8 + b[(i+1)/2]})
		}
		lines := placed(t, g).strokes
		for _, p := range lines {
			for _, q := range lines {
				if p.points[0].Y < q.points[0].Y && p.points[1].Y > q.points[1].Y {
					t.Fatalf("%v crosses %v", p.points, q.points)
				}
			}
		}
	}
}

func TestLabelledArcsBothWaysLeaveRoomForTheirLabels(t *testing.T) {
	g := withVertices(scene.Layers, 2)
	g.Edges = []scene.Edge{{From: 0, To: 1, Label: "3/5", Directed: true}, {From: 1, To: 0, Label: "0/2", Directed: true}}
	lines := placed(t, g).strokes
	if apart := lines[0].along(0.5).Sub(lines[1].along(0.5)).Len(); apart < 2*lines[0].label(leastFont).half().X {
		t.Errorf("their middles are %.0f pixels apart", apart)
	}
}
