package render

import (
	"bytes"
	"image"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver"
)

// Past these a graph is a thicket.
const (
	maxGraphSide  = 12 // cells
	maxGraphNodes = 20 // on each side
	maxGraphEdges = 72
)

// GraphFits tells whether Graph can draw the board legibly.
func GraphFits(b *solver.Board) bool {
	return max(b.Rows(), b.Cols()) <= maxGraphSide &&
		bytes.Count(b.Cells(), []byte{byte(solver.Empty)}) <= maxGraphEdges &&
		max(len(b.Segments(solver.Across)), len(b.Segments(solver.Down))) <= maxGraphNodes
}

// Graph draws the scene above its bipartite graph as a PNG: a node for each
// segment, named as in Segments, and an edge for each empty cell. It fails
// unless GraphFits.
func Graph(s Scene) ([]byte, error) {
	if err := s.validate(); err != nil {
		return nil, err
	}
	if !GraphFits(s.Board) {
		return nil, tooLarge(s.Board, "graph")
	}
	l := uncut(s.Board)
	cell := min(88, max(64, 580/l.length))
	l = l.scaled(cell, tagRoom(cell))
	g := graphOf(s, max(l.size().X, 480))
	return sheet(g.size.Add(image.Pt(0, l.size().Y+gap)), func(c *paint.Canvas, origin image.Point) {
		drawScene(c, l, origin.Add(image.Pt((g.size.X-l.size().X)/2, 0)), s, looksOf(s)).tags()
		g.Canvas, g.origin = c, origin.Add(image.Pt(0, l.size().Y+gap))
		g.draw()
	})
}

// tagRoom is what tags need between the rulers and the cells.
func tagRoom(cell int) image.Point { return image.Pt(cell*3/4, cell*2/5) }

func (v view) tags() {
	for dir, side := range sides {
		for _, s := range v.board.Segments(solver.Dir(dir)) {
			v.tag(s, label{s.String(), paint.Font(v.cell / 4), side.tint, side.tint, paint.BombInk})
		}
	}
}

// tag names a segment from the hard stone or the margin before it, as the clues of a kakuro do.
func (v view) tag(s solver.Segment, l label) {
	t, point := v.tile(s.Start), float64(v.cell)*0.13
	entry, back := t.at(0, 0.4), paint.XY(-l.half().X, 0)
	if s.Dir == solver.Down {
		entry, back = t.at(0.5, 0), paint.XY(0, -l.half().Y)
	}
	at := entry.Add(back)
	l.draw(v.Canvas, at)
	v.Fill(paint.Arrowhead(at, entry.Toward(at, -point), point+2), sides[s.Dir].ink)
}

// graph has the row segments in a line above the column segments.
type graph struct {
	*paint.Canvas
	Scene
	nodes        [2][]solver.Segment // by direction
	origin, size image.Point
	radius       float64 // of a node
}

// graphOf lays out a graph at least so wide.
func graphOf(s Scene, width int) graph {
	rows, cols := s.Board.Segments(solver.Across), s.Board.Segments(solver.Down)
	most := max(len(rows), len(cols), 1)
	return graph{Scene: s, nodes: [2][]solver.Segment{rows, cols}}.sized(image.Pt(max(width, most*56), 240+13*most))
}

func (g graph) sized(size image.Point) graph {
	most := max(len(g.nodes[solver.Across]), len(g.nodes[solver.Down]), 1)
	g.size, g.radius = size, min(29, float64(size.X/most)*0.44)
	return g
}

func (g graph) centre(dir solver.Dir, i int) paint.Point {
	y := g.radius + 4
	if dir == solver.Down {
		y = float64(g.size.Y) - y
	}
	return paint.Pt(g.origin).Add(paint.XY(float64(g.size.X)*(float64(i)+0.5)/float64(len(g.nodes[dir])), y))
}

// end gives the node of the segment through an empty cell.
func (g graph) end(p solver.Pos, dir solver.Dir) paint.Point {
	return g.centre(dir, slices.IndexFunc(g.nodes[dir], func(s solver.Segment) bool { return s.Contains(p) }))
}

func (g graph) draw() {
	edges := g.edges()
	for _, e := range edges {
		g.stroke(e)
	}
	for _, e := range edges {
		g.repeatHead(e)
	}
	for dir, segments := range g.nodes {
		for i := range segments {
			g.node(solver.Dir(dir), i)
		}
	}
	g.labelEdges(edges)
}

// node is hollow while its segment is free and tinted once that holds a bomb.
// One in the cover is a solid square.
func (g graph) node(dir solver.Dir, i int) {
	segment, at, side := g.nodes[dir][i], g.centre(dir, i), sides[dir]
	held := slices.ContainsFunc(g.Bombs, segment.Contains)
	if g.Focus != nil && *g.Focus == segment || len(g.Search) > 0 && dir == solver.Across && !held {
		g.Edged(paint.Disc(at, g.radius+8), 2.5, side.ink, paint.FocusTint)
	}
	fill, ink := paint.White, paint.BombInk
	if held {
		fill = side.tint
	}
	if slices.Contains(g.Cover, segment) {
		g.Fill(paint.Square(at, g.radius, g.radius/4), side.ink)
		ink = paint.White
	} else {
		g.Edged(paint.Disc(at, g.radius), 2.5, side.ink, fill)
	}
	g.Text(segment.String(), paint.Fitted(segment.String(), g.radius*0.8, g.radius*1.55), at, ink)
}
