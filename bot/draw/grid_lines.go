package draw

import (
	"image"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// maxArrows is the most that are drawn over flat cells. More become a thread.
const maxArrows = 400

// unit is the size that marks are scaled to: a cell, unless that would be lost in the picture.
func (v gridView) unit() float64 { return float64(max(v.cell, v.length*v.cell/50)) }

// parts calls draw with each strip's share of the rectangle of cells between two
// corners. A corner that is off the board leaves nothing to draw.
func (v gridView) parts(p, q grid.Pos, draw func(strip int, pixels image.Rectangle)) {
	if !v.Contains(p) || !v.Contains(q) {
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

// arrow joins two cells with a line that stops short of what stands on them.
func (v gridView) arrow(from, to grid.Pos, headed bool, ink paint.Ink) {
	short, width := float64(v.cell)*0.33, v.unit()*0.075
	if !headed || v.cell < fineCell {
		width *= 1.8
	}
	v.parts(from, to, func(i int, pixels image.Rectangle) {
		within := func(p grid.Pos) paint.Point {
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
		shapes := []paint.Shape{paint.Line(a, b.Toward(a, head*0.8), width)}
		if head > 0 {
			shapes = append(shapes, paint.Arrowhead(a, b, head))
		}
		v.Rimmed(ink, shapes...)
	})
}

func (v gridView) arrows() {
	for _, a := range v.Arrows {
		v.arrow(a.From, a.To, !a.Marks.Has(scene.Wrong), inkOf(a.Marks))
	}
}

// thread fills the cells that the arrows pass.
func (v gridView) thread() {
	for _, a := range v.Arrows {
		v.parts(a.From, a.To, func(_ int, pixels image.Rectangle) { v.Rect(pixels, inkOf(a.Marks)) })
	}
}

func (v gridView) focus() {
	if v.Focus == nil {
		return
	}
	v.parts(v.Focus.First, v.Focus.Last, func(_ int, pixels image.Rectangle) {
		margin := max(0, v.unit()/4-float64(v.cell)/2)
		v.Fill(box(pixels, float64(v.cell)/10).Grown(margin).Outline(max(2, v.unit()/18)), paint.RowInk)
	})
}

// links stop short of a cell's centre, to leave what is there in sight.
func (v gridView) links() {
	if len(v.Links) == 0 {
		return
	}
	side, taken := float64(v.cell), map[grid.Pos]bool{}
	for _, s := range v.Spots {
		taken[s.At] = s.Marks.Has(scene.Knight | scene.Covered)
	}
	end := func(at, other grid.Pos) paint.Point {
		short := 0.08
		if taken[at] {
			short = 0.25
		}
		return v.tile(at).centre().Toward(v.tile(other).centre(), side*short)
	}
	var lines []stroke
	for _, l := range v.Links {
		if v.Contains(l.From) && v.Contains(l.To) {
			lines = append(lines, stroke{scene.Edge{Marks: l.Marks}, []paint.Point{end(l.From, l.To), end(l.To, l.From)}})
		}
	}
	drawStrokes(v.Canvas, lines, min(1.15, side/70))
	for _, l := range lines {
		if l.Marks == scene.Paired { // studs tell where a link ends from where two cross
			for _, at := range l.points {
				v.Fill(paint.Disc(at, side*0.09), paint.BombInk)
			}
		}
	}
}
