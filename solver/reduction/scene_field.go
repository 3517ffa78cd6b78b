package reduction

import (
	"bytes"
	"maps"
	"math/bits"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// FieldScene is a field with the marks of its graph, to be drawn. Its cells have the tints of their sides.
type FieldScene struct {
	field Field
	graph *MarkedGraph
}

// OnField puts the graph's marks on the field that it was made from.
func (g *MarkedGraph) OnField(f Field) FieldScene { return FieldScene{f, g} }

// cells gives each side's vertices as indexes in reading order.
func (f FieldScene) cells() [2][]int32 {
	return [2][]int32{f.graph.graph.LeftCells, f.graph.graph.RightCells}
}

// Links gives the marked edges, in order.
func (f FieldScene) Links() (links []scene.Link) {
	cells := f.cells()
	for _, e := range f.graph.WithMarked(nil) {
		from, to := f.field.Cell(cells[scene.Left][e.Left]), f.field.Cell(cells[scene.Right][e.Right])
		links = append(links, scene.Link{From: from, To: to, Marks: f.graph.Edges[e]})
	}
	return links
}

// Scene draws the marked edges as links, and lists them under the text's grid. Pair
// says what a pair is. The grid is the scene's only panel, or nil if it is too large.
//
// If lay is set, it puts symbols of its own on the text's cells, and gives the links
// that are still to be listed.
func (f FieldScene) Scene(pair message.Message, lay func(cells []byte) []scene.Link) (scene.Scene, *scene.Grid) {
	s := f.graph.Scene(scene.Meanings{scene.Paired: pair}, func(side scene.Side, v int32) string {
		return f.field.Cell(f.cells()[side][v]).String()
	})
	if slices.Contains(f.field.Blocked, true) {
		s.Key = scene.Entries(message.New("key.blocked"), s.Key)
	}
	if lay == nil {
		lay = func([]byte) []scene.Link { return f.Links() }
	}
	s.Text = f.text(lay)
	g := &scene.Grid{Rows: f.field.Rows, Cols: f.field.Cols, Looks: f.looks, Detailed: true}
	if !g.Legible() {
		return s, nil
	}
	for side, marks := range f.graph.Vertices {
		for _, v := range slices.Sorted(maps.Keys(marks)) {
			g.Spots = append(g.Spots, scene.Spot{At: f.field.Cell(f.cells()[side][v]), Marks: marks[v], Side: scene.Side(side)})
		}
	}
	g.Links, s.Panels = f.Links(), []scene.Panel{g}
	return s, g
}

func (f FieldScene) looks() []scene.Look {
	looks := slices.Repeat([]scene.Look{scene.Wall}, len(f.field.Blocked))
	for side, tint := range [...]scene.Look{scene.Left: scene.LeftTint, scene.Right: scene.RightTint} {
		for _, cell := range f.cells()[side] {
			looks[cell] = tint
		}
	}
	return looks
}

// Symbols gives the bare field's cells as the text has them.
func (f FieldScene) Symbols() []byte {
	cells := bytes.Repeat([]byte{'.'}, len(f.field.Blocked))
	for i, blocked := range f.field.Blocked {
		if blocked {
			cells[i] = '#'
		}
	}
	return cells
}

func (f FieldScene) text(lay func(cells []byte) []scene.Link) scene.Text {
	rows, cols, onCells, onEdges := f.field.Rows, f.field.Cols, map[int]scene.Mark{}, 0
	for side, marks := range f.graph.Vertices {
		for v, m := range marks {
			onCells[int(f.cells()[side][v])] = m
		}
	}
	for _, m := range f.graph.Edges {
		onEdges += bits.OnesCount16(uint16(m))
	}
	text := func(cells []byte, links []scene.Link) scene.Text {
		return scene.Stacked(scene.Symbols{Rows: rows, Cols: cols, Cells: func() []byte { return cells }, Marks: onCells}.Text(),
			scene.LinksText(rows, cols, onEdges, links))
	}
	return scene.Lazy(text(nil, nil).Size(), func() scene.Text {
		cells := f.Symbols()
		links := lay(cells)
		for cell, m := range onCells {
			if m.Has(scene.Knight) {
				cells[cell] = 'N'
			} else if m.Has(scene.Single) {
				cells[cell] = 'o'
			}
		}
		return text(cells, links)
	})
}
