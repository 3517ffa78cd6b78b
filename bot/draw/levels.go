package draw

import (
	"image"
	"strconv"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// levelsPanel is a graph in the layers of a search, with their numbers in the margin.
type levelsPanel struct {
	*graphPanel
	numbers []paint.Point // by layer
}

// layOutLevels stacks the layers. It fills an animation's frame, where they stand side by side if that gives more room.
func layOutLevels(l *scene.Levels, r room) (panel, bool) {
	const margin, leastPitch = 48, 56
	count, widest := float64(len(l.Layers)), 1.0
	for _, layer := range l.Layers {
		widest = max(widest, float64(len(layer)))
	}
	// Both are measured along a layer first, and across the layers second.
	size := paint.XY(max(480, margin+widest*leastPitch, min(fullWidth, margin+widest*110)), count*min(220, max(110, 760/count)))
	place, most := paint.XY, 30.0
	radiusIn := func(size paint.Point) float64 { return min(most, (size.X-margin)/widest*0.44, size.Y/count*0.27) }
	if r.height > 0 {
		size, most = paint.XY(float64(r.width), float64(r.height)), 46
		if turned := paint.XY(size.Y, size.X); radiusIn(turned) > radiusIn(size) {
			size, place = turned, func(along, across float64) paint.Point { return paint.XY(across, along) }
		}
	}
	radius := radiusIn(size)
	p := levelsPanel{graphPanel: &graphPanel{Graph: &scene.Graph{Layout: scene.TwoRows, Vertices: l.Vertices, Edges: l.Edges},
		extent: place(size.X, size.Y), at: make([]paint.Point, len(l.Vertices)), radius: radius, scale: max(0.9, radius/30)}}
	for n, layer := range l.Layers {
		across := size.Y / 2
		if end := radius + ringGap; count > 1 {
			across = end + (size.Y-2*end)*float64(n)/(count-1)
		}
		if l.Numbered {
			p.numbers = append(p.numbers, place(margin/2-4, across))
		}
		for i, v := range layer {
			p.at[v] = place(margin+(size.X-margin)*(float64(i)+0.5)/float64(len(layer)), across)
		}
	}
	for _, e := range l.Edges {
		from, to := p.at[e.From], p.at[e.To]
		// An edge leaves its vertex steeply, so that a slanting one clears the next vertex.
		squeeze := place(0.3, 1)
		steep := paint.XY((to.X-from.X)*squeeze.X, (to.Y-from.Y)*squeeze.Y)
		p.strokes = append(p.strokes, stroke{Edge: e, points: []paint.Point{from.Toward(from.Add(steep), radius), to.Toward(to.Sub(steep), radius)}})
	}
	return p, count > 0
}

func (p levelsPanel) draw(c *paint.Canvas, origin image.Point) {
	for n, at := range p.numbers {
		c.Text(strconv.Itoa(n), paint.Font(max(30, p.radius*0.9)), at.Add(paint.Pt(origin)), paint.MortarInk)
	}
	p.graphPanel.draw(c, origin)
}
