package draw

import (
	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/scene"
)

func (v gridView) names() {
	for _, name := range v.Names {
		t, ink := v.tile(name.At), sideInks[name.Side].ink
		at := t.centre()
		if v.lookAt(name.At).Has(scene.Stone) {
			at = t.at(0.5, 0.27) // the stone must still show
		}
		label{name.Text, paint.Fitted(name.Text, max(17, t.px(0.26)), t.px(0.72)), ink, ink, paint.White}.draw(v.Canvas, at)
	}
}

// tags stand on the wall or the margin before their bars, and point into them.
func (v gridView) tags() {
	for _, tag := range v.Tags {
		t, inks, point := v.tile(tag.At), sideInks[tag.Side], float64(v.cell)*0.13
		l := label{tag.Text, paint.Font(v.cell / 4), inks.fill, inks.fill, paint.BombInk}
		entry, back := t.at(0, 0.4), paint.XY(-l.half().X, 0)
		if tag.Side == scene.Right {
			entry, back = t.at(0.5, 0), paint.XY(0, -l.half().Y)
		}
		at := entry.Add(back)
		l.draw(v.Canvas, at)
		v.Fill(paint.Arrowhead(at, entry.Toward(at, -point), point+2), inks.ink)
	}
}
