package diagram

import (
	"context"
	"image"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// Animation draws a search as a GIF in 16:9, with the graph beside the problem if GraphFits.
// The scenes are those of paint.Film. It fails unless Fits.
func Animation(ctx context.Context, steps int, scene func(step int, searching bool) Scene) ([]byte, error) {
	last := scene(steps, false)
	if !Fits(last) {
		return nil, ErrTooLarge
	}
	_, isGraph := last.Instance.(*reduce.Graph)
	withGraph := !isGraph && GraphFits(last)
	panels := func(s Scene) []panel {
		problem, _ := problemPanel(s, fullWidth)
		if !withGraph {
			return []panel{problem}
		}
		graph, _ := graphPanel(s, fullWidth)
		return []panel{problem, graph}
	}
	size := rowSize(panels(last))
	return paint.Film{Size: image.Pt(int(size.X), int(size.Y)), Inks: inks, Steps: steps,
		Draw: func(c *paint.Canvas, origin image.Point, step int, searching bool) {
			drawRow(c, panels(scene(step, searching)), paint.Pt(origin))
		}}.GIF(ctx)
}
