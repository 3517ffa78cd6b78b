package draw

import (
	"image"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// CellCorners gives the size of the cells in a picture of the grid alone, and where each starts.
func CellCorners(g *scene.Grid, picture image.Point) (side int, corner func(grid.Pos) image.Point) {
	p, _ := layOutGrid(g, room{width: fullWidth})
	v := gridView{Grid: g, layout: p.(*gridPanel).whole}
	v.origin = image.Pt(picture.X-v.size().X, picture.Y-p.size().Y).Div(2)
	return v.cell, func(at grid.Pos) image.Point { return v.tile(at).corner }
}
