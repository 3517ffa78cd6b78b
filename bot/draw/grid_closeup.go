package draw

import (
	"image"
	"strconv"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/scene"
)

const (
	maxCloseUp      = 24 // cells a side
	closeUpContext  = 2  // cells shown around those that matter
	maxPointedMoves = 12 // of a longer path, only the ends are pointed out
)

// spotsWith lists the spots on the grid that have any of those marks.
func spotsWith(g *scene.Grid, marks scene.Mark) (spots []scene.Spot) {
	for _, s := range g.Spots {
		if s.Marks.Has(marks) && g.Contains(s.At) {
			spots = append(spots, s)
		}
	}
	return spots
}

// closeUpOf lays out an enlargement of the fault or the moves, if the cells of
// the whole are too small to show them and they lie close together.
func closeUpOf(g *scene.Grid, whole layout) *layout {
	if whole.cell >= fineCell {
		return nil
	}
	var area image.Rectangle
	for _, s := range spotsWith(g, scene.Wrong|scene.Added|scene.Dropped) {
		p := s.At
		area = area.Union(image.Rect(p.Col, p.Row, p.Col+1, p.Row+1).Inset(-closeUpContext))
	}
	area = area.Intersect(image.Rect(0, 0, whole.cols, whole.rows))
	l := window(grid.Pos{Row: area.Min.Y, Col: area.Min.X}, area.Dy(), area.Dx())
	if area.Empty() || l.length > maxCloseUp {
		return nil
	}
	width := whole.size().X
	l = l.scaled(max(fineCell, min(width/20, width*3/5/l.length, 120)), image.Point{})
	return &l
}

// locate rings the part of the board that a close-up shows.
func (v gridView) locate(closeUp layout) {
	ink := paint.AddInk
	if spotsWith(v.Grid, scene.Wrong) != nil {
		ink = paint.FaultInk
	}
	last := grid.Pos{Row: closeUp.first.Row + closeUp.rows - 1, Col: closeUp.first.Col + closeUp.cols - 1}
	v.parts(closeUp.first, last, func(_ int, pixels image.Rectangle) {
		v.Rimmed(ink, box(pixels, 0).Grown(max(3, v.unit()-float64(v.cell))).Outline(v.unit()/4))
	})
}

// pointOut rings and names the cells of a fault or of moves that lie too far apart for a close-up.
func (v gridView) pointOut() {
	for i, s := range spotsWith(v.Grid, scene.Wrong) {
		v.callout(s.At, s.At.String(), i == 0, paint.FaultInk)
	}
	moves := spotsWith(v.Grid, scene.Added)
	for i, s := range moves {
		if i == 0 || i == len(moves)-1 {
			v.callout(s.At, strconv.Itoa(s.Number)+": "+s.At.String(), i == 0, paint.AddInk)
		} else if len(moves) <= maxPointedMoves {
			v.callout(s.At, "", false, paint.AddInk)
		}
	}
}

// callout rings a cell, with its name above or below as the picture's edges allow.
func (v gridView) callout(p grid.Pos, name string, above bool, ink paint.Ink) {
	at, radius := v.tile(p).centre(), v.unit()*0.85
	ring(v.Canvas, at, radius, radius/4, ink)
	if name == "" {
		return
	}
	l := label{text: name, font: paint.Font(min(paint.MaxFont, v.unit()*1.2)), fill: ink, edge: paint.White, ink: paint.White}
	half, edge := l.half(), paint.Pt(v.Clip.Max)
	rise := radius + half.Y
	if above && at.Y > rise+half.Y || edge.Y-at.Y < rise+half.Y {
		rise = -rise
	}
	l.draw(v.Canvas, paint.XY(min(max(at.X, half.X), edge.X-half.X), at.Y+rise))
}
