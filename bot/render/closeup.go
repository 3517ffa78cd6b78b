package render

import (
	"image"
	"strconv"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver"
)

const (
	maxCloseUp      = 24 // cells a side
	closeUpContext  = 2  // cells shown around those that matter
	maxPointedMoves = 12 // of a longer path, only the ends are pointed out
)

// subjects lists the cells on the board that the scene's fault and moves are about.
func (s Scene) subjects() []solver.Pos {
	var cells []solver.Pos
	add := func(p solver.Pos, involved bool) {
		if involved && s.Board.Contains(p) {
			cells = append(cells, p)
		}
	}
	if f := s.Fault; f != nil {
		add(f.At, true)
		add(f.Other, f.Kind == solver.Clash)
	}
	for _, m := range s.Moves {
		add(m.Add, true)
		add(m.Out, m.Pushes)
	}
	return cells
}

// closeUpOf lays out an enlargement of the fault or the moves, if the cells of
// the whole are too small to show them and they lie close together.
func closeUpOf(s Scene, whole layout) (layout, bool) {
	if whole.cell >= fineCell {
		return layout{}, false
	}
	var area image.Rectangle
	for _, p := range s.subjects() {
		area = area.Union(image.Rect(p.Col, p.Row, p.Col+1, p.Row+1).Inset(-closeUpContext))
	}
	area = area.Intersect(image.Rect(0, 0, whole.cols, whole.rows))
	l := window(solver.Pos{Row: area.Min.Y, Col: area.Min.X}, area.Dy(), area.Dx())
	if area.Empty() || l.length > maxCloseUp {
		return layout{}, false
	}
	width := whole.size().X
	return l.scaled(max(fineCell, min(width/20, width*3/5/l.length, 120)), image.Point{}), true
}

// locate rings the part of the board that a close-up shows.
func (v view) locate(s Scene, closeUp layout) {
	ink := paint.AddInk
	if s.Fault != nil {
		ink = paint.FaultInk
	}
	last := solver.Pos{Row: closeUp.first.Row + closeUp.rows - 1, Col: closeUp.first.Col + closeUp.cols - 1}
	v.parts(closeUp.first, last, func(_ int, pixels image.Rectangle) {
		v.Rimmed(ink, box(pixels, 0).Grown(max(3, v.unit()-float64(v.cell))).Outline(v.unit()/4))
	})
}

// pointOut rings and names the cells of a fault or of moves that lie too far apart for a close-up.
func (v view) pointOut(s Scene) {
	if f := s.Fault; f != nil {
		v.callout(f.At, f.At.String(), true, paint.FaultInk)
		if f.Kind == solver.Clash {
			v.callout(f.Other, f.Other.String(), false, paint.FaultInk)
		}
	}
	for i, m := range s.Moves {
		if i == 0 || i == len(s.Moves)-1 {
			v.callout(m.Add, strconv.Itoa(i+1)+": "+m.Add.String(), i == 0, paint.AddInk)
		} else if len(s.Moves) <= maxPointedMoves {
			v.callout(m.Add, "", false, paint.AddInk)
		}
	}
}

// callout rings a cell, with its name above or below as the picture's edges allow.
func (v view) callout(p solver.Pos, name string, above bool, ink paint.Ink) {
	if !v.board.Contains(p) {
		return
	}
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
