package render

import (
	"image"
	"strconv"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver"
)

// maxArrowMoves is the longest path that gets arrows over flat cells. A longer one is a thread.
const maxArrowMoves = 200

// unit is the size that marks are scaled to: a cell, unless that would be lost in the picture.
func (v view) unit() float64 { return float64(max(v.cell, v.length*v.cell/50)) }

// parts calls draw with each strip's share of the rectangle of cells between two
// corners. A corner that is off the board leaves nothing to draw.
func (v view) parts(p, q solver.Pos, draw func(strip int, pixels image.Rectangle)) {
	if !v.board.Contains(p) || !v.board.Contains(q) {
		return
	}
	for i := min(v.stripOf(p), v.stripOf(q)); i <= max(v.stripOf(p), v.stripOf(q)); i++ {
		s := v.strip(i)
		if pixels := v.tileOf(s, p).rect().Union(v.tileOf(s, q).rect()).Intersect(s.rect); !pixels.Empty() {
			draw(i, pixels)
		}
	}
}

func box(r image.Rectangle, radius float64) paint.Shape {
	return paint.Box(paint.Pt(r.Min), paint.Pt(r.Max), radius)
}

// link joins two cells with a line that stops short of what stands on them.
func (v view) link(from, to solver.Pos, headed bool, ink paint.Ink) {
	short, width := float64(v.cell)*0.33, v.unit()*0.075
	if !headed || v.cell < fineCell {
		width *= 1.8
	}
	v.parts(from, to, func(i int, pixels image.Rectangle) {
		within := func(p solver.Pos) paint.Point {
			at, lo, hi := v.tileOf(v.strip(i), p).centre(), paint.Pt(pixels.Min), paint.Pt(pixels.Max)
			return paint.XY(min(max(at.X, lo.X), hi.X), min(max(at.Y, lo.Y), hi.Y))
		}
		a, b, head := within(from), within(to), 0.0
		if i == v.stripOf(from) {
			a = a.Toward(b, short)
		}
		if i == v.stripOf(to) {
			b = b.Toward(a, short)
			if headed {
				head = min(width*3.4, b.Sub(a).Len())
			}
		}
		arrow(v.Canvas, a, b, width, head, ink)
	})
}

// arrow is a plain line if its head is 0.
func arrow(c *paint.Canvas, from, to paint.Point, width, head float64, ink paint.Ink) {
	parts := []paint.Shape{paint.Line(from, to.Toward(from, head*0.8), width)}
	if head > 0 {
		parts = append(parts, paint.Arrowhead(from, to, head))
	}
	c.Rimmed(ink, parts...)
}

func (v view) focus(s solver.Segment) {
	v.parts(s.Start, s.Cell(s.Length-1), func(_ int, pixels image.Rectangle) {
		margin := max(0, v.unit()/4-float64(v.cell)/2)
		v.Fill(box(pixels, float64(v.cell)/10).Grown(margin).Outline(max(2, v.unit()/18)), paint.RowInk)
	})
}

func (v view) fault(f solver.Fault) {
	radius := float64(v.cell) * 0.5
	if v.cell < fineCell {
		radius += 3
	}
	for _, p := range (Scene{Board: v.board, Fault: &f}).subjects() {
		ring(v.Canvas, v.tile(p).centre(), radius, max(2, radius/6), paint.FaultInk)
	}
	if f.Kind == solver.Clash {
		v.link(f.At, f.Other, false, paint.FaultInk)
	}
}

func ring(c *paint.Canvas, at paint.Point, radius, width float64, ink paint.Ink) {
	c.Rimmed(ink, paint.Disc(at, radius).Outline(width))
}

// search leads from each cell that it takes to that column segment's bomb, and from a bomb on along its row.
func (v view) search(moves []solver.Move) {
	reachedBy := map[solver.Segment]solver.Pos{}
	for _, m := range moves {
		row, _ := v.board.SegmentAt(m.Add, solver.Across)
		if bomb, ok := reachedBy[row]; ok {
			v.link(bomb, m.Add, true, paint.MarkInk)
		}
		v.link(m.Add, m.Out, true, paint.MarkInk)
		next, _ := v.board.SegmentAt(m.Out, solver.Across)
		reachedBy[next] = m.Out
	}
	for _, m := range moves {
		if v.board.Contains(m.Add) {
			v.Rimmed(paint.MarkInk, paint.Disc(v.tile(m.Add).centre(), float64(v.cell)*0.14))
		}
	}
}

func (v view) moves(moves []solver.Move) {
	crowded := v.cell < shapedCell && len(moves) > maxArrowMoves
	join := func(from, to solver.Pos, ink paint.Ink) {
		if crowded {
			v.parts(from, to, func(_ int, pixels image.Rectangle) { v.Rect(pixels, ink) })
		} else {
			v.link(from, to, true, ink)
		}
	}
	for i, m := range moves {
		if !m.Pushes {
			continue
		}
		join(m.Add, m.Out, paint.FaultInk)
		if i+1 < len(moves) {
			join(m.Out, moves[i+1].Add, paint.AddInk)
		}
	}
	if crowded {
		return
	}
	for i, m := range moves {
		if m.Pushes && v.board.Contains(m.Out) {
			v.tile(m.Out).crossOut()
		}
		if v.board.Contains(m.Add) {
			v.tile(m.Add).ghost(strconv.Itoa(i + 1))
		}
	}
}

// ghost is a bomb that is yet to be placed, with the number of its move.
func (t tile) ghost(number string) {
	body := paint.Disc(t.centre(), t.px(0.31))
	if t.side < fineCell {
		t.Fill(body.Grown(t.px(0.1)), paint.AddInk)
		return
	}
	if !t.picks {
		t.Fill(paint.Line(t.at(0.68, 0.32), t.at(0.72, 0.28), t.px(0.15)), paint.AddInk)
		t.Fill(paint.Line(t.at(0.72, 0.28), t.at(0.84, 0.15), t.px(0.045)), paint.AddInk)
		t.Fill(paint.Disc(t.at(0.85, 0.14), t.px(0.055)), paint.AddInk)
	}
	t.Edged(body, t.px(0.05), paint.AddInk, paint.AddTint)
	t.Text(number, paint.Fitted(number, t.px(0.42), t.px(0.46)), t.centre(), paint.AddInk)
}

func (t tile) crossOut() {
	t.Cross(t.centre(), t.px(0.21), t.px(0.14), paint.White)
	t.Cross(t.centre(), t.px(0.21), t.px(0.085), paint.FaultInk)
}
