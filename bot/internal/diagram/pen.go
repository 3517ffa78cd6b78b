package diagram

import (
	"cmp"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
)

// pathColours follow the common palette. All are dark enough to bear white text.
var pathColours = [...]uint32{0x0067A8, 0xC85A00, 0x00805E, 0x8F3FB0, 0x8A6D00, 0xC2407E, 0x14171F, 0x1A93B0, 0x6B3A1E, 0x5E8C1A, 0x33339A, 0x667080}

var inks = slices.Concat(paint.Palette[:], pathColours[:])

func pathInk(n int) paint.Ink { return paint.Ink(len(paint.Palette) + n%len(pathColours)) }

var sideInks = [...]struct{ ink, tint paint.Ink }{left: {paint.RowInk, paint.RowTint}, right: {paint.ColInk, paint.ColTint}}

// pen draws the marks that all pictures share. Each has a shape of its own as well as a colour.
type pen struct {
	*paint.Canvas
	origin paint.Point // of the panel
}

// ringGap is how far a ring stands out from its vertex.
const ringGap = 8

func (p pen) ring(at paint.Point, radius float64) {
	p.Edged(paint.Disc(at, radius), 2.5, paint.BombInk, paint.FocusTint)
}

// node is a disc that is tinted once it is paired, or a solid square if it is in the cover.
func (p pen) node(at paint.Point, radius float64, s side, m mark, label string) {
	at = at.Add(p.origin)
	if m.has(ringed) {
		p.ring(at, radius+ringGap)
	}
	fill, ink := paint.White, paint.BombInk
	if m.has(paired) {
		fill = sideInks[s].tint
	}
	if m.has(covered) {
		p.Fill(paint.Square(at, radius*0.92, radius/4), sideInks[s].ink)
		ink = paint.White
	} else {
		p.Edged(paint.Disc(at, radius), 2.5, sideInks[s].ink, fill)
	}
	p.Text(label, paint.Fitted(label, radius*1.15, radius*1.65), at, ink)
}

// stroke is an edge, from its left end to its right one.
type stroke struct {
	points   []paint.Point
	mark     mark
	pairInk  paint.Ink
	directed bool
}

// strokes draws edges, the plain ones first. A scale of 1 suits a graph.
func (p pen) strokes(all []stroke, scale float64) {
	for _, s := range slices.SortedStableFunc(slices.Values(all), func(a, b stroke) int { return cmp.Compare(a.mark, b.mark) }) {
		line := make([]paint.Point, len(s.points))
		for i, at := range s.points {
			line[i] = at.Add(p.origin)
		}
		s.points = line
		p.stroke(s, scale)
	}
}

func (p pen) stroke(s stroke, scale float64) {
	line := func(width, dash float64, head bool) []paint.Shape {
		return lineShapes(s.points, width*scale, dash*max(0.75, scale), head)
	}
	m := s.mark
	switch {
	case m == 0:
		for _, part := range line(2.2, 0, s.directed) {
			p.Fill(part, paint.MortarInk)
		}
	case m.has(wrong):
		p.Rimmed(paint.FaultInk, line(6, 0, s.directed)...)
		n := len(s.points)
		p.cross(s.points[(n-1)/2].Add(s.points[n/2]).Mul(0.5), 14*scale)
	case m.has(added):
		p.Rimmed(paint.AddInk, line(7, 0, true)...)
	case m.has(dropped):
		if !s.directed { // an augmenting path goes back along it
			slices.Reverse(s.points)
		}
		p.Rimmed(paint.FaultInk, line(7, 20, true)...)
	default:
		if m.has(paired) {
			width := 7.0
			if m != paired {
				width = 13 // to show on both sides of the other mark
			}
			p.Rimmed(s.pairInk, line(width, 0, s.directed)...)
		}
		switch {
		case m.has(always):
			p.Rimmed(paint.RowInk, line(7, 0, s.directed)...)
		case m.has(sometimes):
			p.Rimmed(paint.ColInk, line(3.5, 30, s.directed)...)
		}
		if m.has(tried) {
			p.Rimmed(paint.MarkInk, line(5, 12, s.directed)...)
		}
	}
}

const dashGap = 6

// lineShapes joins points, in dashes of that period if it is not 0.
func lineShapes(points []paint.Point, width, dash float64, head bool) (parts []paint.Shape) {
	for i, to := range points[1:] {
		from := points[i]
		if length := 9 + 2*width; head && i == len(points)-2 {
			parts = append(parts, paint.Arrowhead(from, to, length))
			to = to.Toward(from, length*0.8)
		}
		part := paint.Line(from, to, width)
		if dash > 0 && from != to {
			part = paint.Dashed(from, to, width, dash, 1-dashGap/dash)
		}
		parts = append(parts, part)
	}
	return parts
}

// cross is the badge of what breaks a rule.
func (p pen) cross(at paint.Point, radius float64) {
	p.Rimmed(paint.FaultInk, paint.Disc(at, radius))
	p.Cross(at, radius*0.4, radius/4, paint.White)
}
