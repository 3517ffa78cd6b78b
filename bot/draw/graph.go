package draw

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// ringGap is how far a halo stands out from its vertex.
const ringGap = 8

// graphPanel is a graph whose vertices and edges have been placed by one of the layouts.
type graphPanel struct {
	*scene.Graph
	extent  paint.Point
	at      []paint.Point // by vertex
	radius  float64
	strokes []stroke
	scale   float64 // of the strokes
	font    float64 // the least for the labels of edges, if not the usual one
}

func layOutGraph(g *scene.Graph, r room) (panel, bool) {
	var sizes [2]int
	for _, v := range g.Vertices {
		sizes[v.Side]++
	}
	vertices, edges := max(sizes[scene.Left], sizes[scene.Right]), distinctEnds(g)
	if g.Layout == scene.Layers || g.Layout == scene.Springs {
		vertices = len(g.Vertices)
	}
	switch {
	case !g.Layout.Holds(vertices, len(edges)):
		return nil, false
	case g.Layout == scene.TwoColumns:
		return inTwoColumns(g, edges, sizes, r)
	case g.Layout == scene.Springs:
		return onSprings(g, edges, r)
	case g.Layout == scene.TwoRows:
		return inTwoRows(g, sizes, r)
	}
	return inLayers(g, edges, r)
}

// ends are the two vertices of an edge.
type ends struct{ from, to int }

// distinctEnds gives the edges that decide where the vertices stand, in order and each once.
func distinctEnds(g *scene.Graph) (all []ends) {
	for _, e := range g.Edges {
		if !e.Stray && e.From != e.To {
			all = append(all, ends{e.From, e.To})
		}
	}
	return sortedEnds(all)
}

func sortedEnds(all []ends) []ends {
	slices.SortFunc(all, func(a, b ends) int { return cmp.Or(a.from-b.from, a.to-b.to) })
	return slices.Compact(all)
}

func (p *graphPanel) size() image.Point { return image.Pt(int(p.extent.X), int(p.extent.Y)) }

func (p *graphPanel) draw(c *paint.Canvas, origin image.Point) {
	var discs []paint.Shape
	for i, v := range p.Vertices {
		at := p.at[i].Add(paint.Pt(origin))
		p.vertex(c, v, at)
		discs = append(discs, paint.Disc(at, p.radius))
	}
	strokes := make([]stroke, len(p.strokes))
	for i, s := range p.strokes {
		strokes[i].Edge = s.Edge
		for _, at := range s.points {
			strokes[i].points = append(strokes[i].points, at.Add(paint.Pt(origin)))
		}
	}
	drawStrokes(c, strokes, p.scale)
	labelEdges(c, strokes, paint.Font(max(leastFont, p.font, p.radius*0.8)), discs)
}

// vertex is a disc that is tinted once it is paired, or a solid square if it is in the cover.
func (p *graphPanel) vertex(c *paint.Canvas, v scene.Vertex, at paint.Point) {
	side := sideInks[v.Side]
	edge, fill, ink := side.ink, paint.White, paint.BombInk
	if p.Layout == scene.Layers {
		edge = pathInk(v.Colour)
	}
	if v.Colour != 0 {
		fill, ink = pathInk(v.Colour), paint.White
	} else if v.Marks.Has(scene.Paired) {
		fill = side.fill
	}
	if v.Marks.Has(scene.Ringed) {
		halo(c, at, p.radius+ringGap)
	}
	if v.In|v.Out != 0 {
		p.halves(c, v, at)
	}
	if v.Marks.Has(scene.Covered) {
		c.Fill(paint.Square(at, p.radius*0.95, p.radius/4), side.ink)
		ink = paint.White
	} else {
		c.Edged(paint.Disc(at, p.radius), 2.5, edge, fill)
	}
	c.Text(v.Label, paint.Fitted(v.Label, p.radius*1.1, p.radius*1.6), at, ink)
	if v.Marks.Has(scene.Knight) {
		outward := paint.XY(math.Copysign(2*p.radius+ringGap, float64(v.Side)-0.5), 0)
		knight(c, at.Add(outward), p.radius*2)
	}
}

// halves draws the marks of a split vertex behind it. The way out has the left side's colour.
func (p *graphPanel) halves(c *paint.Canvas, v scene.Vertex, at paint.Point) {
	whole := c.Clip
	defer func() { c.Clip = whole }()
	halves := [...]image.Rectangle{whole, whole}
	halves[scene.Left].Min.Y, halves[scene.Right].Max.Y = int(at.Y), int(at.Y)
	for side, m := range [...]scene.Mark{scene.Left: v.Out, scene.Right: v.In} {
		c.Clip = halves[side]
		if m.Has(scene.Ringed) && m.Has(scene.Covered) {
			halo(c, at, p.radius+2*ringGap)
		} else if m.Has(scene.Ringed) {
			halo(c, at, p.radius+ringGap+2)
		}
		if m.Has(scene.Covered) {
			c.Fill(paint.Square(at, p.radius+5, 3), sideInks[side].ink)
			c.Fill(paint.Disc(at, p.radius+1), paint.White)
		}
	}
}
