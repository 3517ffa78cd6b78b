package render

import (
	"image"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver"
)

// view is a board laid out on a canvas.
type view struct {
	*paint.Canvas
	layout
	board *solver.Board
	picks bool
}

// drawScene draws the board and all that is on it, with its rulers' corner at origin.
func drawScene(c *paint.Canvas, l layout, origin image.Point, s Scene, all looks) view {
	l.origin = origin
	v := view{c, l, s.Board, s.Picks}
	v.rulers()
	if l.cell < shapedCell {
		v.flatCells(all)
	} else {
		v.shapedCells(all)
	}
	if s.Focus != nil {
		v.focus(*s.Focus)
	}
	v.search(s.Search)
	v.moves(s.Moves)
	if s.Fault != nil {
		v.fault(*s.Fault)
	}
	return v
}

func (v view) tile(p solver.Pos) tile { return v.tileOf(v.strip(v.stripOf(p)), p) }

// tileOf gives a cell's square, as if strip s ran on to hold it.
func (v view) tileOf(s strip, p solver.Pos) tile {
	return tile{v.Canvas, s.rect.Min.Add(image.Pt(p.Col-s.first.Col, p.Row-s.first.Row).Mul(v.cell)), v.cell, v.picks}
}

func (v view) shapedCells(all looks) {
	drawn := make(map[look]image.Rectangle)
	for i := range v.strips {
		s := v.strip(i)
		for n := range s.rows * s.cols {
			p := solver.Pos{Row: s.first.Row + n/s.cols, Col: s.first.Col + n%s.cols}
			k, t := all.withEnds(p), v.tileOf(s, p)
			if first, ok := drawn[k]; ok {
				v.Copy(t.corner, first)
			} else {
				t.draw(k)
				drawn[k] = t.rect()
			}
		}
	}
}

func (v view) flatCells(all looks) {
	var inkOf [endLeft]paint.Ink
	for k := range inkOf {
		inkOf[k] = flatInk(look(k))
	}
	for i := range v.strips {
		s := v.strip(i)
		for row := range s.rows {
			y := s.rect.Min.Y + row*v.cell
			pixels := v.Row(y, s.rect.Min.X, s.rect.Max.X)
			for col, k := range all.cells[(s.first.Row+row)*v.board.Cols()+s.first.Col:][:s.cols] {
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
