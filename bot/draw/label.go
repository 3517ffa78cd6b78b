package draw

import (
	"image"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
)

// label is a word in a rounded box.
type label struct {
	text            string
	font            paint.Font
	fill, edge, ink paint.Ink
}

// half gives the step from the label's centre to its corner.
func (l label) half() paint.Point {
	size := int(l.font)
	return paint.Pt(image.Pt(l.font.Width(l.text)+size/2, size*7/5)).Mul(0.5)
}

func (l label) box(at paint.Point) paint.Shape {
	return paint.Box(at.Sub(l.half()), at.Add(l.half()), float64(l.font)*0.35)
}

func (l label) draw(c *paint.Canvas, at paint.Point) {
	c.Edged(l.box(at), 1.5, l.edge, l.fill)
	c.Text(l.text, l.font, at, l.ink)
}
