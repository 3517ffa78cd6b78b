package draw_test

import (
	"testing"

	"github.com/bombgrid/bombgrid/bot/draw"
	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/pairing"
	"github.com/bombgrid/bombgrid/solver/scene"
)

func TestRandomUndirectedGraphsAreDrawn(t *testing.T) {
	for seed := range int64(30) {
		size := [...]problem.Size{{}, {}, {}, {}, {Rows: 24, Cols: 24}}[seed%5]
		in := graded.Must(pairing.Problem.Random(problem.Easy+problem.Level(seed%3), size, seed))
		if !draw.Fits(graded.Must(in.Rules(t.Context())).Scene(problem.View{})) {
			t.Errorf("%s has no picture", in.ID())
		}
		still := scene.Animation{Frame: func(int, bool) scene.Scene { return graded.Must(in.Rules(t.Context())).Scene(problem.View{}) }}
		if _, err := draw.GIF(t.Context(), still); err != nil {
			t.Errorf("%s has no animation: %v", in.ID(), err)
		}
	}
}

func TestSpringsHoldCompleteAndEmptyGraphs(t *testing.T) {
	for n := range 25 {
		g := &scene.Graph{Layout: scene.Springs, Vertices: make([]scene.Vertex, n)}
		for v := 0; v < n && n <= 9; v++ {
			for u := range v {
				g.Edges = append(g.Edges, scene.Edge{From: u, To: v})
			}
		}
		if _, err := draw.PNG(scene.Scene{Panels: []scene.Panel{g}}); err != nil {
			t.Errorf("%d vertices and %d edges: %v", n, len(g.Edges), err)
		}
	}
}
