package render

import (
	"image"
	"strconv"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver"
)

const maxSegmentsSide = 16

// side is how the row segments, or the column segments, are shown everywhere.
type side struct {
	title, letter string
	ink, tint     paint.Ink
}

var sides = [...]side{
	solver.Across: {"Row segments", "R", paint.RowInk, paint.RowTint},
	solver.Down:   {"Column segments", "C", paint.ColInk, paint.ColStripe},
}

// name gives the label of the side's i-th segment, counted from 0.
func (s side) name(i int) string { return s.letter + strconv.Itoa(i+1) }

// SegmentsFit tells whether Segments can draw the board legibly.
func SegmentsFit(b *solver.Board) bool { return max(b.Rows(), b.Cols()) <= maxSegmentsSide }

// Segments draws two panels as a PNG: the row segments R1, R2... and the column
// segments C1, C2..., in the order of Board.Segments. It fails unless SegmentsFit.
func Segments(b *solver.Board) ([]byte, error) {
	if b == nil {
		return nil, errNoBoard
	}
	if !SegmentsFit(b) {
		return nil, tooLarge(b, "segments")
	}
	l := uncut(b)
	l = l.scaled(max(48, cellFor(l.length)), image.Point{})
	const font, titleRoom, gap = paint.Font(26), 42, 28
	panel := image.Pt(max(l.size().X, l.margin.X+font.Width(sides[solver.Down].title)), titleRoom+l.size().Y)
	step := image.Pt(0, panel.Y+gap)
	if l.tall {
		step = image.Pt(panel.X+gap, 0)
	}
	return sheet(panel.Add(step), stoneKeys(l.cell), func(c *paint.Canvas, origin image.Point) {
		for dir, side := range sides {
			corner, segments := origin.Add(step.Mul(dir)), b.Segments(solver.Dir(dir))
			title := paint.Pt(corner.Add(image.Pt((l.margin.X+panel.X)/2, titleRoom/2)))
			c.Text(side.title+": "+strconv.Itoa(len(segments)), font, title, side.ink)
			bars := Scene{Board: b, Cover: segments}
			v := drawScene(c, l, corner.Add(image.Pt((panel.X-l.size().X)/2, titleRoom)), bars, looksOf(bars))
			for i, s := range segments {
				t, name := v.tile(firstEmpty(b, s)), side.name(i)
				label{name, paint.Fitted(name, max(18, t.px(0.32)), t.px(0.72)), side.ink, side.ink, paint.White}.draw(c, t.centre())
			}
		}
	})
}

func firstEmpty(b *solver.Board, s solver.Segment) solver.Pos {
	i := 0
	for b.At(s.Cell(i)) == solver.Soft {
		i++
	}
	return s.Cell(i)
}
