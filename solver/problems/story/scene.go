package story

import (
	"bytes"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// board is a grid on which some cells are picked out.
type board struct {
	rows, cols int
	picked     []int // in reading order
	// The looks and the symbols of the other cells, and then of those.
	looks   [2]scene.Look
	symbols string
}

func (b *board) scene() scene.Scene {
	looks, symbols := slices.Repeat(b.looks[:1], b.rows*b.cols), bytes.Repeat([]byte(b.symbols[:1]), b.rows*b.cols)
	for _, cell := range b.picked {
		looks[cell], symbols[cell] = b.looks[1], b.symbols[1]
	}
	return scene.Scene{
		Panels: []scene.Panel{&scene.Grid{Rows: b.rows, Cols: b.cols, Looks: func() []scene.Look { return looks }}},
		Text:   scene.Symbols{Rows: b.rows, Cols: b.cols, Cells: func() []byte { return symbols }}.Text(),
	}
}

// Scene implements problem.Rules. It has the story's numbers, and below them as much of a graph as the answer has.
func (in *Instance) Scene(v problem.View) (s scene.Scene) {
	if in.board != nil {
		s = in.board.scene()
	}
	for _, t := range in.tables {
		if s.Text = scene.Stacked(s.Text, t.Text()); len(in.tables) == 1 {
			t = transposed(t) // it then fills the width
		}
		s.Panels = append(s.Panels, t)
	}
	if m, _ := in.read(v.Answer); m.sides != nil {
		s.Key = message.New("story.key", in.sidesOf(m), m.method.label())
		if len(m.edges) > 0 {
			s.Below, s.Text = m.graph(), scene.Stacked(s.Text, m.text())
		}
	}
	return s
}

func transposed(t *scene.Table) *scene.Table {
	turned := &scene.Table{Rows: t.Cols, Cols: t.Rows, RowNames: t.ColNames, ColNames: t.RowNames}
	for i := range t.Numbers {
		turned.Numbers = append(turned.Numbers, t.Numbers[i%t.Rows*t.Cols+i/t.Rows])
	}
	return turned
}

// text has the edges from each vertex on a line, after an empty one.
func (m model) text() scene.Text {
	lines := []string{""}
	for _, row := range m.slots() {
		var words []string
		for _, slot := range row {
			if i := m.index(slot); i >= 0 {
				words = append(words, m.edges[i].String())
			}
		}
		if words != nil {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return scene.Literal(strings.Join(lines, "\n"))
}

// graph leaves out a network's vertices that have no arc yet, since they belong to no layer.
func (m model) graph() *scene.Graph {
	g := &scene.Graph{Layout: scene.TwoRows}
	vertex := func(name string, side int) int {
		v := scene.Vertex{Label: name, Side: scene.Side(side)}
		if !slices.Contains(g.Vertices, v) {
			g.Vertices = append(g.Vertices, v)
		}
		return slices.Index(g.Vertices, v)
	}
	if m.method.network() {
		g.Layout = scene.Layers
	} else {
		for side, k := range m.sides {
			for _, name := range k.things {
				vertex(name, side)
			}
		}
	}
	for _, e := range m.edges {
		from, to := 0, len(m.sides)-1
		if e.from == source {
			to = from
		} else if e.to == sink {
			from = to
		}
		drawn := scene.Edge{From: vertex(e.from, from), To: vertex(e.to, to), Directed: m.method.network()}
		if e.number != bare {
			drawn.Label = numberName(e.number)
		}
		g.Edges = append(g.Edges, drawn)
	}
	return g
}
