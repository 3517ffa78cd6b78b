package render

import (
	"image"
	"strconv"

	"github.com/bombgrid/bombgrid/bot/render/internal/paint"
	"github.com/bombgrid/bombgrid/solver"
)

// maxPointedMoves is how many moves are each pointed out on a board of small
// cells. Of a longer path only the ends are.
const maxPointedMoves = 12

// unit is the size that marks are scaled to: a cell, unless that would be lost in the picture.
func (v view) unit() float64 { return float64(max(v.cell, v.length*v.cell/50)) }

// pieces calls draw for each strip's part of the straight way between two cells'
// centres, telling whether that part holds the start and the end.
func (v view) pieces(from, to solver.Pos, draw func(a, b paint.Point, starts, ends bool)) {
	if !v.board.Contains(from) || !v.board.Contains(to) {
		return
	}
	first, last := v.stripOf(from), v.stripOf(to)
	for i := min(first, last); i <= max(first, last); i++ {
		s := v.strip(i)
		within := func(p solver.Pos) paint.Point {
			at, lo, hi := tile{corner: v.corner(s, p), side: v.cell}.centre(), paint.Pt(s.rect.Min), paint.Pt(s.rect.Max)
			return paint.XY(min(max(at.X, lo.X), hi.X), min(max(at.Y, lo.Y), hi.Y))
		}
		draw(within(from), within(to), i == first, i == last)
	}
}

// link joins two cells with a line that stops short of what stands on them.
func (v view) link(from, to solver.Pos, short float64, headed bool, ink paint.Ink) {
	width := max(2, v.unit()*0.075)
	if !headed {
		width *= 1.8
	}
	v.pieces(from, to, func(a, b paint.Point, starts, ends bool) {
		if starts {
			a = a.Toward(b, short)
		}
		if ends {
			b = b.Toward(a, short)
		}
		head := 0.0
		if headed && ends {
			head = min(max(8, v.unit()*0.25), b.Sub(a).Len())
		}
		arrow(v.Canvas, a, b, width, head, ink)
	})
}

// arrow has a white rim, to stand clear of what it crosses. A head of 0 leaves a line.
func arrow(c *paint.Canvas, from, to paint.Point, width, head float64, ink paint.Ink) {
	parts := []paint.Shape{paint.Line(from, to.Toward(from, head*0.8), width)}
	if head > 0 {
		parts = append(parts, paint.Arrowhead(from, to, head))
	}
	for _, part := range parts {
		c.Fill(part.Grown(1.5), white)
	}
	for _, part := range parts {
		c.Fill(part, ink)
	}
}

func (v view) focus(s solver.Segment) {
	half := max(float64(v.cell), v.unit()/2) / 2
	v.pieces(s.Start, s.Cell(s.Length-1), func(a, b paint.Point, _, _ bool) {
		reach := paint.XY(half, half)
		v.Fill(paint.Box(a.Sub(reach), b.Add(reach), half/5).Outline(max(2, half/9)), rowInk)
	})
}

func (v view) fault(f solver.Fault) {
	cells := []solver.Pos{f.At}
	radius := float64(v.cell) * 0.48
	if f.Kind == solver.Clash {
		cells = append(cells, f.Other)
		v.link(f.At, f.Other, float64(v.cell)*0.42, false, faultInk)
	}
	for i, p := range cells {
		if !v.board.Contains(p) {
			continue
		}
		if v.cell < fineCell {
			v.pointOut(p, p.String(), i == 0, faultInk)
			continue
		}
		ring(v.Canvas, v.tile(p).centre(), radius, radius/6, faultInk)
		if f.Kind == solver.OnStone {
			v.tile(p).crossOut()
		}
	}
}

func ring(c *paint.Canvas, at paint.Point, radius, width float64, ink paint.Ink) {
	band := paint.Disc(at, radius).Outline(width)
	c.Fill(band.Grown(1.5), white)
	c.Fill(band, ink)
}

func (v view) moves(moves []solver.Move) {
	short := float64(v.cell) * 0.33
	for i, m := range moves {
		if !m.Pushes {
			continue
		}
		v.link(m.Add, m.Out, short, true, faultInk)
		if i+1 < len(moves) {
			v.link(m.Out, moves[i+1].Add, short, true, addInk)
		}
	}
	for i, m := range moves {
		if m.Pushes && v.board.Contains(m.Out) {
			v.tile(m.Out).crossOut()
		}
		if v.board.Contains(m.Add) {
			v.tile(m.Add).ghost(strconv.Itoa(i + 1))
		}
	}
	if v.cell >= fineCell {
		return
	}
	for i, m := range moves {
		if v.board.Contains(m.Add) && (len(moves) <= maxPointedMoves || i == 0 || i == len(moves)-1) {
			v.pointOut(m.Add, strconv.Itoa(i+1)+": "+m.Add.String(), i%2 == 0, addInk)
		}
	}
}

// ghost is a bomb that is yet to be placed, with the number of its move.
func (t tile) ghost(number string) {
	body := paint.Disc(t.centre(), t.px(0.31))
	if t.side < fineCell {
		t.Fill(body.Grown(t.px(0.1)), addInk)
		return
	}
	t.Fill(paint.Line(t.at(0.68, 0.32), t.at(0.82, 0.17), t.px(0.06)), addInk)
	t.Fill(body, addInk)
	t.Fill(body.Grown(-t.px(0.05)), addTint)
	t.Text(number, fitted(number, t.px(0.42), t.px(0.46)), t.centre(), addInk)
}

func (t tile) crossOut() {
	cross(t.Canvas, t.centre(), t.px(0.21), t.px(0.14), white)
	cross(t.Canvas, t.centre(), t.px(0.21), t.px(0.085), faultInk)
}

// pointOut rings and names a cell that is too small to find by itself.
func (v view) pointOut(p solver.Pos, name string, above bool, ink paint.Ink) {
	at, radius := v.tile(p).centre(), v.unit()*0.85
	ring(v.Canvas, at, radius, radius/4, ink)
	l := label{text: name, font: paint.Font(min(paint.MaxFont, v.unit()*1.2)), fill: ink, edge: white, ink: white}
	half := l.half()
	rise := radius + half.Y
	if room := paint.Pt(v.Clip.Max).Y - at.Y; above && at.Y > rise+half.Y || room < rise+half.Y {
		rise = -rise
	}
	l.draw(v.Canvas, paint.XY(min(max(at.X, half.X), float64(v.Clip.Max.X)-half.X), at.Y+rise))
}

// fitted gives the largest font up to size in which text is no wider than room.
func fitted(text string, size, room float64) paint.Font {
	f := paint.Font(size)
	for f > 6 && float64(f.Width(text)) > room {
		f--
	}
	return f
}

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
	c.Fill(l.box(at), l.edge)
	c.Fill(l.box(at).Grown(-1.5), l.fill)
	c.Text(l.text, l.font, at, l.ink)
}
