package draw

import (
	"image"
	"math"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Sizes of cells, in pixels.
const (
	leastDetailedCell = 26
	leastSharedCell   = 48 // in a picture that also has another panel
	leastNamedCell    = 56
	leastTaggedCell   = 64
	largestCell       = 120
)

// gridPanel is a grid, and perhaps a close-up of a part of it below.
type gridPanel struct {
	*scene.Grid
	whole   layout
	closeUp *layout
	least   image.Point // its size, unless it needs more
}

// tagRoom is what a grid's tags need between the rulers and the cells.
func tagRoom(g *scene.Grid, cell int) image.Point {
	if len(g.Tags) == 0 {
		return image.Point{}
	}
	return image.Pt(cell*3/4, cell*2/5)
}

// cellSizes gives the size of cell that suits a grid, and the least to which it may shrink for another panel.
func cellSizes(g *scene.Grid, l layout) (best, least int) {
	best = cellFor(l.length)
	switch {
	case len(g.Tags) > 0:
		best = min(88, max(leastTaggedCell, 580/l.length))
	case len(g.Names) > 0:
		if best = max(best, leastNamedCell); l.tall {
			return best, leastNamedCell
		}
	case g.Detailed:
		return max(leastDetailedCell, min(104, 650/l.cols, 820/l.rows)), leastSharedCell
	}
	return best, best
}

func layOutGrid(g *scene.Grid, r room) (panel, bool) {
	if !g.Legible() {
		return nil, false
	}
	p := &gridPanel{Grid: g, whole: cutLayout(g)}
	// shrink settles on the largest cell that fits, or else the least.
	shrink := func(cell, least int, within image.Point) bool {
		for ; cell >= least; cell-- {
			p.whole = p.whole.scaled(cell, tagRoom(g, cell))
			if size := p.whole.size(); size.X <= within.X && size.Y <= within.Y {
				return true
			}
		}
		return false
	}
	best, least := cellSizes(g, p.whole)
	switch {
	case r.height > 0:
		if p.least, least = image.Pt(r.width, r.height), 1; g.Detailed {
			least = leastDetailedCell
		}
		shrink(largestCell, least, p.least)
	case r.width < fullWidth:
		return p, shrink(best, least, image.Pt(r.width, math.MaxInt))
	default:
		p.whole = p.whole.scaled(best, tagRoom(g, best))
		p.closeUp = closeUpOf(g, p.whole)
	}
	return p, true
}

func (p *gridPanel) size() image.Point {
	size := p.whole.size()
	if p.closeUp != nil {
		size = image.Pt(max(size.X, p.closeUp.size().X), size.Y+size.X/30+p.closeUp.size().Y)
	}
	return larger(size, p.least)
}

func (p *gridPanel) draw(c *paint.Canvas, origin image.Point) {
	v := gridView{c, p.Grid, p.whole, p.Looks()}
	spare := p.size().Sub(p.whole.size())
	if p.closeUp == nil {
		v.origin = origin.Add(spare.Div(2))
		if v.draw(); v.cell < fineCell && p.least == (image.Point{}) {
			v.pointOut()
		}
		return
	}
	v.origin = origin.Add(image.Pt(spare.X/2, 0))
	v.draw()
	v.locate(*p.closeUp)
	v.layout, spare = *p.closeUp, p.size().Sub(p.closeUp.size())
	v.origin = origin.Add(image.Pt(spare.X/2, spare.Y))
	v.draw()
}

// gridView is a grid, or a part of one, laid out on a canvas.
type gridView struct {
	*paint.Canvas
	*scene.Grid
	layout
	looks []scene.Look
}

func (v gridView) draw() {
	v.rulers()
	if v.cell < shapedCell {
		v.flatCells()
	} else {
		v.shapedCells()
	}
	v.focus()
	v.dominoes()
	if v.cell < shapedCell && len(v.Arrows) > maxArrows {
		v.thread()
	} else {
		v.arrows()
		v.spots()
	}
	v.links()
	v.names()
	v.tags()
}

// lookAt gives a cell's look, or none off the grid.
func (v gridView) lookAt(p grid.Pos) scene.Look {
	if !v.Contains(p) {
		return 0
	}
	return v.looks[p.Row*v.Cols+p.Col]
}

func (v gridView) withEnds(p grid.Pos) look {
	k := v.looks[p.Row*v.Cols+p.Col]
	if !k.Has(anyBar) {
		return look{Look: k}
	}
	ends := func(end uint16, bar scene.Look, rows, cols int) uint16 {
		if k.Has(bar) && !v.lookAt(grid.Pos{Row: p.Row + rows, Col: p.Col + cols}).Has(bar) {
			return end
		}
		return 0
	}
	return look{k, ends(endLeft, scene.BarAcross, 0, -1) | ends(endRight, scene.BarAcross, 0, 1) |
		ends(endTop, scene.BarDown, -1, 0) | ends(endBottom, scene.BarDown, 1, 0)}
}

func (v gridView) tile(p grid.Pos) tile { return v.tileOf(v.strip(v.stripOf(p)), p) }

// tileOf gives a cell's square, as if strip s ran on to hold it.
func (v gridView) tileOf(s strip, p grid.Pos) tile {
	return tile{v.Canvas, s.rect.Min.Add(image.Pt(p.Col-s.first.Col, p.Row-s.first.Row).Mul(v.cell)), v.cell, v.Discs}
}

func (v gridView) shapedCells() {
	drawn := make(map[look]image.Rectangle)
	for i := range v.strips {
		s := v.strip(i)
		for n := range s.rows * s.cols {
			p := grid.Pos{Row: s.first.Row + n/s.cols, Col: s.first.Col + n%s.cols}
			k, t := v.withEnds(p), v.tileOf(s, p)
			if first, ok := drawn[k]; ok {
				v.Copy(t.corner, first)
			} else {
				t.draw(k)
				drawn[k] = t.rect()
			}
		}
	}
}

func (v gridView) flatCells() {
	inkOf := flatInks()
	for i := range v.strips {
		s := v.strip(i)
		for row := range s.rows {
			y := s.rect.Min.Y + row*v.cell
			pixels := v.Row(y, s.rect.Min.X, s.rect.Max.X)
			for col, k := range v.looks[(s.first.Row+row)*v.Cols+s.first.Col:][:s.cols] {
				for x := range v.cell {
					pixels[col*v.cell+x] = uint8(inkOf[k])
				}
			}
			for below := 1; below < v.cell; below++ {
				copy(v.Row(y+below, s.rect.Min.X, s.rect.Max.X), pixels)
			}
		}
	}
}
