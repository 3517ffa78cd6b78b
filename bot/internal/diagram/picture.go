package diagram

import (
	"errors"
	"image"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// Sizes in pixels. A phone shows a picture at half its size.
const (
	border    = 16
	fullWidth = 720 - 2*border
	panelGap  = 28
	leastFont = 20
)

// ErrTooLarge is what Picture and Beside give for a scene that does not fit.
var ErrTooLarge = errors.New("the instance is too large to draw")

// panel is a drawing that has been laid out, with its top left corner at (0, 0).
type panel interface {
	size() paint.Point
	draw(pen)
}

// problemPanel lays out the problem itself no wider than width, or fails if it would be illegible.
func problemPanel(s Scene, width float64) (panel, bool) {
	switch in := s.Instance.(type) {
	case *reduce.Graph:
		return graphPanel(s, width)
	case *reduce.Paths:
		return dagPanel(s, in, width)
	case *reduce.Assignment:
		return costsPanel(s, in, width)
	}
	if f, ok := fieldOf(s.Instance); ok {
		return fieldPanel(s, f, width)
	}
	return nil, false
}

// Fits tells whether a picture of the problem helps at this size.
func Fits(s Scene) bool {
	_, ok := problemPanel(s, fullWidth)
	return ok
}

// Picture draws the problem as a PNG. It fails unless Fits.
func Picture(s Scene) ([]byte, error) {
	p, ok := problemPanel(s, fullWidth)
	if !ok {
		return nil, ErrTooLarge
	}
	return sheet([]panel{p})
}

// GraphFits tells whether Beside can draw the problem and its graph legibly.
func GraphFits(s Scene) bool { return s.Reduction != nil && graphFits(s) && Fits(s) }

// Beside draws the problem and its bipartite graph as one PNG, side by side if both are
// small and else one above the other. It fails unless GraphFits.
func Beside(s Scene) ([]byte, error) {
	if !GraphFits(s) {
		return nil, ErrTooLarge
	}
	if _, ok := s.Instance.(*reduce.Graph); ok {
		return Picture(s)
	}
	const half, stacked = (fullWidth - panelGap) / 2, fullWidth * 2 / 3
	if problem, ok := problemPanel(s, half); ok {
		if graph, ok := graphPanel(s, half); ok {
			return sheet([]panel{problem, graph})
		}
	}
	problem, ok := problemPanel(s, stacked)
	if !ok {
		problem, _ = problemPanel(s, fullWidth)
	}
	graph, _ := graphPanel(s, fullWidth)
	return sheet([]panel{problem}, []panel{graph})
}

func rowSize(row []panel) paint.Point {
	size := paint.XY(-panelGap, 0)
	for _, p := range row {
		size = paint.XY(size.X+panelGap+p.size().X, max(size.Y, p.size().Y))
	}
	return size
}

// sheet centres rows of panels on a picture.
func sheet(rows ...[]panel) ([]byte, error) {
	whole := paint.XY(fullWidth/2, -panelGap)
	for _, row := range rows {
		whole = paint.XY(max(whole.X, rowSize(row).X), whole.Y+panelGap+rowSize(row).Y)
	}
	return paint.PNG(image.Pt(int(whole.X)+2*border, int(whole.Y)+2*border), inks, func(c *paint.Canvas) {
		top := float64(border)
		for _, row := range rows {
			size := rowSize(row)
			drawRow(c, row, paint.XY(border+(whole.X-size.X)/2, top))
			top += size.Y + panelGap
		}
	})
}

func drawRow(c *paint.Canvas, row []panel, corner paint.Point) {
	height := rowSize(row).Y
	for _, p := range row {
		p.draw(pen{c, paint.Pt(image.Pt(int(corner.X), int(corner.Y+(height-p.size().Y)/2)))})
		corner.X += p.size().X + panelGap
	}
}
