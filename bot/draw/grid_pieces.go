package draw

import (
	"strconv"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// dominoes draws all the faces before any outline, so that dominoes which overlap both show.
func (v gridView) dominoes() {
	side := float64(v.cell)
	var details []func()
	for _, d := range v.Dominoes {
		if !v.Contains(d.From) || !v.Contains(d.To) {
			continue
		}
		a, b := v.tile(d.From).centre(), v.tile(d.To).centre()
		face, ink, reach := paint.White, paint.BombInk, side*0.42
		switch {
		case d.Marks.Has(scene.Wrong):
			ink, reach = paint.FaultInk, side*0.34
		case d.Marks.Has(scene.Added):
			face, ink, reach = paint.AddTint, paint.AddInk, side*0.3
		}
		domino := paint.Box(paint.XY(min(a.X, b.X)-reach, min(a.Y, b.Y)-reach), paint.XY(max(a.X, b.X)+reach, max(a.Y, b.Y)+reach), reach/3)
		v.Fill(domino, face)
		details = append(details, func() {
			v.Fill(domino.Outline(max(2, side*0.05)), ink)
			if d.Marks == scene.Paired {
				middle, across := a.Add(b).Mul(0.5), b.Sub(a).Normal().Mul(reach*0.65)
				v.Fill(paint.Line(middle.Sub(across), middle.Add(across), max(1.5, side*0.03)), ink)
				v.Fill(paint.Disc(a, side*0.09), ink)
				v.Fill(paint.Disc(b, side*0.09), ink)
			}
		})
	}
	for _, draw := range details {
		draw()
	}
}

func (v gridView) spots() {
	for _, s := range v.Spots {
		if v.Contains(s.At) {
			v.tile(s.At).spot(s)
		}
	}
}

func (t tile) spot(s scene.Spot) {
	at, m := t.centre(), s.Marks
	if m.Has(scene.Ringed) && m.Has(scene.Knight) {
		halo(t.Canvas, at, t.px(0.49))
	} else if m.Has(scene.Ringed) {
		halo(t.Canvas, at, t.px(0.34))
	}
	if m.Has(scene.Covered) {
		t.Rimmed(sideInks[s.Side].ink, paint.Square(at, t.px(0.2), t.px(0.04)))
	}
	switch {
	case m.Has(scene.Knight):
		knight(t.Canvas, at, t.px(0.86))
	case m.Has(scene.Single):
		t.Edged(paint.Square(at, t.px(0.42), t.px(0.14)), max(2, t.px(0.05)), paint.BombInk, paint.White)
		t.Fill(paint.Disc(at, t.px(0.09)), paint.BombInk)
	case m.Has(scene.Tried):
		t.Rimmed(paint.MarkInk, paint.Disc(at, t.px(0.14)))
	case m.Has(scene.Dropped):
		t.crossOut()
	case m.Has(scene.Added):
		t.ghost(strconv.Itoa(s.Number))
	case m.Has(scene.Wrong):
		radius := t.px(0.5)
		if t.side < fineCell {
			radius += 3
		}
		ring(t.Canvas, at, radius, max(2, radius/6), paint.FaultInk)
	}
}

// ghost is a bomb that is yet to be placed, with the number of its move.
func (t tile) ghost(number string) {
	body := paint.Disc(t.centre(), t.px(0.31))
	if t.side < fineCell {
		t.Fill(body.Grown(t.px(0.1)), paint.AddInk)
		return
	}
	if !t.discs {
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
