package draw

import (
	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// The marks that all kinds of panel share. Each has a shape of its own as well as a colour.

// sideInks are a side's colour, a pale tint for a background, and a deeper one to fill a vertex.
var sideInks = [...]struct{ ink, tint, fill paint.Ink }{
	scene.Left:  {paint.RowInk, paint.RowTint, paint.RowTint},
	scene.Right: {paint.ColInk, paint.ColTint, paint.ColStripe},
}

// inkOf gives the colour of the edge's mark that matters most.
func inkOf(m scene.Mark) paint.Ink {
	switch {
	case m.Has(scene.Wrong):
		return paint.FaultInk
	case m.Has(scene.Added):
		return paint.AddInk
	case m.Has(scene.Dropped):
		return paint.FaultInk
	case m.Has(scene.Tried):
		return paint.MarkInk
	}
	return paint.BombInk
}

// pathInk gives the ink of a vertex's or an edge's Colour.
func pathInk(colour int) paint.Ink {
	if colour == 0 {
		return paint.BombInk
	}
	return paint.PathInk(colour - 1)
}

// halo is the yellow disc behind what is scene.Ringed.
func halo(c *paint.Canvas, at paint.Point, radius float64) {
	c.Edged(paint.Disc(at, radius), 2.5, paint.BombInk, paint.FocusTint)
}

func ring(c *paint.Canvas, at paint.Point, radius, width float64, ink paint.Ink) {
	c.Rimmed(ink, paint.Disc(at, radius).Outline(width))
}

// cross is the badge of what breaks a rule.
func cross(c *paint.Canvas, at paint.Point, radius float64) {
	c.Rimmed(paint.FaultInk, paint.Disc(at, radius))
	c.Cross(at, radius*0.4, radius/4, paint.White)
}

// horse is a knight's head and neck, facing left, in hundredths of its square.
var horse = [...][2]float64{
	{28, 80}, {31, 69}, {40, 59}, {47, 51}, {48, 44}, {39, 49}, {31, 52}, {25, 59}, {19, 60}, {11, 54}, {10, 48},
	{20, 33}, {25, 22}, {33, 16}, {34, 4}, {43, 12}, {49, 4}, {53, 14}, {65, 18}, {75, 28}, {81, 43}, {83, 60}, {82, 80},
}

func knight(c *paint.Canvas, at paint.Point, size float64) {
	point := func(x, y float64) paint.Point { return at.Add(paint.XY(x-50, y-50).Mul(size / 100)) }
	corners := make([]paint.Point, len(horse))
	for i, corner := range horse {
		corners[i] = point(corner[0], corner[1])
	}
	c.Rimmed(paint.BombInk, paint.Figure(corners...), paint.Box(point(20, 83), point(88, 95), size*0.04))
	c.Fill(paint.Disc(point(34, 29), size*0.035), paint.White)
}
