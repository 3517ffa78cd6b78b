package draw

import (
	"cmp"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// stroke is an edge with the points that it passes, from its first end to its second.
type stroke struct {
	scene.Edge
	points []paint.Point
}

// line is one way of drawing a stroke. Its dashes have that period, if it is not 0.
type line struct {
	ink         paint.Ink
	width, dash float64
	head        bool
}

// lines gives what a stroke's marks look like, from the bottom up.
func (s stroke) lines() (all []line) {
	m := s.Marks
	switch {
	case m.Has(scene.Wrong):
		return []line{{paint.FaultInk, 6, 0, s.Directed}}
	case m.Has(scene.Added):
		return []line{{paint.AddInk, 7, 0, true}}
	case m.Has(scene.Dropped):
		return []line{{paint.FaultInk, 7, 20, true}}
	case m == scene.Paired:
		return []line{{pathInk(s.Colour), 7, 0, s.Directed}}
	case m.Has(scene.Paired):
		all = []line{{pathInk(s.Colour), 13, 0, s.Directed}} // to show on both sides of the other mark
	}
	if m.Has(scene.Always) {
		all = append(all, line{paint.RowInk, 7, 0, s.Directed})
	} else if m.Has(scene.Sometimes) {
		all = append(all, line{paint.ColInk, 3.5, 30, s.Directed})
	}
	if m.Has(scene.Tried) {
		all = append(all, line{paint.MarkInk, 5, 12, s.Directed})
	}
	return all
}

// shapes gives the parts of a line through the points, with its head last.
func (l line) shapes(points []paint.Point, scale float64) (parts []paint.Shape) {
	const dashGap = 6
	width, dash, last := l.width*scale, l.dash*max(0.75, scale), len(points)-1
	head := 9 + 2*width
	for i := range last {
		from, to := points[i], points[i+1]
		if l.head && i+1 == last {
			to = to.Toward(from, head*0.8)
		}
		part := paint.Line(from, to, width)
		if dash > 0 && from != to {
			part = paint.Dashed(from, to, width, dash, 1-dashGap/l.dash)
		}
		parts = append(parts, part)
	}
	if l.head {
		parts = append(parts, paint.Arrowhead(points[last-1], points[last], head))
	}
	return parts
}

// drawStrokes sorts the strokes and draws them, the plain ones first. A scale of 1 suits a graph.
func drawStrokes(c *paint.Canvas, all []stroke, scale float64) {
	slices.SortStableFunc(all, func(a, b stroke) int { return cmp.Compare(a.Marks, b.Marks) })
	var onTop []func() // heads and crosses, which the next edge at that vertex would hide
	for _, s := range all {
		if s.Marks == 0 {
			for _, part := range (line{width: 2.2, head: s.Directed}).shapes(s.points, scale) {
				c.Fill(part, paint.MortarInk)
			}
			continue
		}
		if s.Marks&(scene.Wrong|scene.Added|scene.Dropped) == scene.Dropped && !s.Directed {
			slices.Reverse(s.points) // an augmenting path goes back along it
		}
		for _, l := range s.lines() {
			parts := l.shapes(s.points, scale)
			if c.Rimmed(l.ink, parts...); l.head {
				onTop = append(onTop, func() { c.Rimmed(l.ink, parts[len(parts)-1]) })
			}
		}
		if s.Marks.Has(scene.Wrong) && s.Label == "" {
			onTop = append(onTop, func() { cross(c, s.along(0.5), 14*scale) })
		}
	}
	for _, draw := range onTop {
		draw()
	}
}

// along gives the point that lies a share of the way along the stroke.
func (s stroke) along(share float64) paint.Point {
	left := 0.0
	for i, to := range s.points[1:] {
		left += share * to.Sub(s.points[i]).Len()
	}
	for i, to := range s.points[1:] {
		length := to.Sub(s.points[i]).Len()
		if left <= length {
			return s.points[i].Toward(to, left)
		}
		left -= length
	}
	return s.points[len(s.points)-1]
}
