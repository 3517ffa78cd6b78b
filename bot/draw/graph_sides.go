package draw

import (
	"image"
	"math"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// maxNarrowEdges is the most that two columns can show in less than the full width.
const maxNarrowEdges = 24

// inTwoColumns keeps every edge between the columns, where it can meet no vertex.
func inTwoColumns(g *scene.Graph, edges []ends, sizes [2]int, r room) (panel, bool) {
	if r.narrow() && len(edges) > maxNarrowEdges {
		return nil, false
	}
	most := float64(max(sizes[scene.Left], sizes[scene.Right], 1))
	pitch := min(84, max(54, 720/most))
	p := &graphPanel{Graph: g, radius: min(28, pitch*0.39), scale: 1,
		extent: paint.XY(float64(min(r.width, fullWidth, 400+8*len(edges))), pitch*most)}
	var order layered
	margin := ringGap + p.radius
	for _, v := range g.Vertices {
		if order.add(int(v.Side)); v.Marks.Has(scene.Knight) {
			margin = ringGap + 3*p.radius
		}
	}
	for _, e := range edges {
		if g.Vertices[e.from].Side == scene.Right {
			e.from, e.to = e.to, e.from
		}
		order.join(e.from, e.to)
	}
	order.untangle(r.known)
	for i, v := range g.Vertices {
		x := [...]float64{scene.Left: margin, scene.Right: p.extent.X - margin}[v.Side]
		p.at = append(p.at, paint.XY(x, p.extent.Y*(float64(order.place[i])+0.5)/float64(sizes[v.Side])))
	}
	for _, e := range g.Edges {
		from, to := p.at[e.From], p.at[e.To]
		reach := paint.XY(math.Copysign(p.radius+1, to.X-from.X), 0)
		p.strokes = append(p.strokes, stroke{e, []paint.Point{from.Add(reach), to.Sub(reach)}})
	}
	return p, true
}

// inTwoRows takes the width that its vertices need, unless it is in an animation's frame.
func inTwoRows(g *scene.Graph, sizes [2]int, r room) (panel, bool) {
	if r.narrow() {
		return nil, false
	}
	most := max(sizes[scene.Left], sizes[scene.Right], 1)
	size := image.Pt(max(480, min(fullWidth, most*80), most*56), 240+13*most)
	if r.height > 0 {
		size = image.Pt(r.width, r.height*3/4)
	}
	p := &graphPanel{Graph: g, extent: paint.Pt(size), radius: min(29, float64(size.X/most)*0.44), scale: 0.9}
	var placed [2]float64
	for _, v := range g.Vertices {
		y := [...]float64{scene.Left: p.radius + 4, scene.Right: p.extent.Y - p.radius - 4}[v.Side]
		p.at = append(p.at, paint.XY(p.extent.X*(placed[v.Side]+0.5)/float64(sizes[v.Side]), y))
		placed[v.Side]++
	}
	for _, e := range g.Edges {
		from, to := p.at[e.From], p.at[e.To]
		// An edge leaves its vertex steeply, so that a slanting one clears the next vertex.
		steep := paint.XY((to.X-from.X)*0.45, to.Y-from.Y)
		p.strokes = append(p.strokes, stroke{e, []paint.Point{from.Toward(from.Add(steep), p.radius), to.Toward(to.Sub(steep), p.radius)}})
	}
	return p, true
}
