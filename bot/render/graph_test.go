package render

import (
	"image"
	"slices"
	"testing"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver"
)

// blobs gives the bounds of each patch of an ink with at least so many pixels, from the top.
func (s shot) blobs(ink paint.Ink, least int) []image.Rectangle {
	var found []image.Rectangle
	seen := make([]bool, len(s.Pix))
	for i := range s.Pix {
		var bounds image.Rectangle
		size := 0
		for todo := []int{i}; len(todo) > 0; {
			at := todo[len(todo)-1]
			todo = todo[:len(todo)-1]
			if seen[at] || s.Pix[at] != uint8(ink) {
				continue
			}
			seen[at], size = true, size+1
			bounds = bounds.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(at%s.Stride, at/s.Stride)))
			todo = append(todo, at-1, at+1, at-s.Stride, at+s.Stride)
		}
		if size >= least {
			found = append(found, bounds)
		}
	}
	return found
}

func TestSegmentsHaveABarAndALabelEach(t *testing.T) {
	b := board(t, "*x*##", "**x**", "*#x#*", "#x#*#")
	data, err := Segments(b)
	p := decode(t, data, err)
	for dir, side := range sides {
		var bars []int
		labels := 0
		for _, r := range p.blobs(side.ink, 500) {
			if length := max(r.Dx(), r.Dy()); length > 75 {
				bars = append(bars, (length+44)/88)
			} else {
				labels++
			}
		}
		var want []int
		for _, s := range b.Segments(solver.Dir(dir)) {
			want = append(want, s.Length)
		}
		slices.Sort(bars)
		if slices.Sort(want); !slices.Equal(bars, want) || labels != len(want) {
			t.Errorf("%s: %d labels and bars of %v cells, want %v", [...]string{"rows", "columns"}[dir], labels, bars, want)
		}
	}
}

// drawGraph draws the graph of a scene without its board.
func drawGraph(t *testing.T, s Scene) (graph, shot) {
	g := graphOf(s, 600)
	data, err := paint.PNG(g.size, paint.Palette[:], func(c *paint.Canvas) {
		g.Canvas = c
		g.draw()
	})
	return g, decode(t, data, err)
}

func TestGraphJoinsTheSegmentsOfEachCell(t *testing.T) {
	b := board(t, "*x*", "*#*", "#**")
	moves := []solver.Move{{Add: cell("a2"), Out: cell("a1"), Pushes: true}, {Add: cell("c1")}}
	g, p := drawGraph(t, Scene{Board: b, Bombs: cells("a1 b3"), Moves: moves, Marks: cells("a2 c2")})
	if got := len(g.edges()); got != 6 {
		t.Errorf("%d edges for 6 empty cells", got)
	}
	for _, want := range []struct {
		cell     string
		row, col int
		ink      paint.Ink
	}{{"a1", 0, 0, paint.FaultInk}, {"c1", 0, 2, paint.AddInk}, {"a2", 1, 0, paint.AddInk}, {"c2", 2, 2, paint.MarkInk}, {"b3", 3, 1, paint.BombInk}, {"c3", 3, 2, paint.FaintInk}} {
		e := g.edge(cell(want.cell))
		if max(e.from.Sub(g.centre(solver.Across, want.row)).Len(), e.to.Sub(g.centre(solver.Down, want.col)).Len()) > g.radius+0.1 {
			t.Errorf("%s does not join row segment %d and column segment %d", want.cell, want.row+1, want.col+1)
		}
		inked := 0
		for step := range 100 {
			if at := e.from.Add(e.to.Sub(e.from).Mul(float64(step) / 100)); p.is(image.Pt(int(at.X), int(at.Y)), want.ink) {
				inked++
			}
		}
		if inked < 25 {
			t.Errorf("%s: %d%% of the edge is %06X", want.cell, inked, paint.Palette[want.ink])
		}
	}
}

func TestGraphNodesShowTheirState(t *testing.T) {
	b := board(t, "**", "**", "**")
	focus := segment(b, "a3", solver.Across)
	g, p := drawGraph(t, Scene{Board: b, Bombs: cells("a1 b2"), Focus: &focus, Cover: []solver.Segment{segment(b, "a1", solver.Down)}})
	for _, want := range []struct {
		dir  solver.Dir
		node int
		left float64 // of its centre, in radii
		ink  paint.Ink
	}{
		{solver.Across, 0, 0.8, paint.RowTint}, {solver.Across, 2, 0.8, paint.White}, {solver.Across, 2, 1.1, paint.FocusTint}, {solver.Across, 1, 1.1, paint.Paper},
		{solver.Down, 0, 0.8, paint.ColInk}, {solver.Down, 1, 0.8, paint.ColStripe},
	} {
		if at := g.centre(want.dir, want.node); !p.is(image.Pt(int(at.X-want.left*g.radius), int(at.Y)), want.ink) {
			t.Errorf("%s lacks %06X", g.nodes[want.dir][want.node], paint.Palette[want.ink])
		}
	}
}

func TestGraphStandsBelowItsBoard(t *testing.T) {
	data, err := Graph(Scene{Board: board(t, "*#*"), Bombs: cells("a1")})
	dark := decode(t, data, err).blobs(paint.BombInk, 150)
	if len(dark) < 4 || dark[1].Min.Y < dark[0].Max.Y || dark[1].Dy() < 5*dark[1].Dx() || dark[3].Dy() < 5*dark[3].Dx() {
		t.Errorf("want a bomb, and below it a bold edge parted by its label, got %v", dark)
	}
	data, err = Graph(Scene{Board: board(t, "x#")})
	if nodes := decode(t, data, err).blobs(paint.ColInk, 1); len(nodes) > 0 {
		t.Errorf("a board with no empty cell has column nodes at %v", nodes)
	}
}

func TestFits(t *testing.T) {
	for seed := range uint64(500) {
		if b := mixed(t, 7, 7, seed); !GraphFits(b) {
			t.Errorf("no graph for\n%v", b)
		}
	}
	checkered := board(t, slices.Repeat([]string{"*#*#*#*#", "#*#*#*#*"}, 4)...)
	if GraphFits(checkered) || GraphFits(filled(t, 9, 9)) || GraphFits(filled(t, 1, 13)) {
		t.Error("too many nodes, edges or columns should not fit")
	}
	if !SegmentsFit(filled(t, 16, 16)) || SegmentsFit(filled(t, 1, 17)) {
		t.Error("segments should fit up to 16 cells a side")
	}
}
