package render

import (
	"image"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver"
)

const (
	maxSegmentsSide = 16
	gap             = 30 // pixels between two panels
)

// side is how the row segments, or the column segments, are shown everywhere.
type side struct{ ink, tint paint.Ink }

var sides = [...]side{solver.Across: {paint.RowInk, paint.RowTint}, solver.Down: {paint.ColInk, paint.ColStripe}}

// SegmentsFit tells whether Segments can draw the board legibly.
func SegmentsFit(b *solver.Board) bool { return max(b.Rows(), b.Cols()) <= maxSegmentsSide }

// Segments draws two panels as a PNG: the row segments and the column segments, each
// with its name, such as a1h or c2v, on its first cell. It fails unless SegmentsFit.
func Segments(b *solver.Board) ([]byte, error) {
	if b == nil {
		return nil, errNoBoard
	}
	if !SegmentsFit(b) {
		return nil, tooLarge(b, "segments")
	}
	l := uncut(b)
	l = l.scaled(max(56, cellFor(l.length)), image.Point{})
	step := image.Pt(0, l.size().Y+gap)
	if l.tall {
		step = image.Pt(l.size().X+gap, 0)
	}
	return sheet(l.size().Add(step), func(c *paint.Canvas, origin image.Point) {
		for dir, side := range sides {
			bars := Scene{Board: b, Cover: b.Segments(solver.Dir(dir))}
			v := drawScene(c, l, origin.Add(step.Mul(dir)), bars, looksOf(bars))
			for _, s := range bars.Cover {
				t, name := v.tile(s.Start), s.String()
				at := t.centre()
				if b.At(s.Start) == solver.Soft {
					at = t.at(0.5, 0.27) // the stone must still show
				}
				label{name, paint.Fitted(name, max(17, t.px(0.26)), t.px(0.72)), side.ink, side.ink, paint.White}.draw(c, at)
			}
		}
	})
}
