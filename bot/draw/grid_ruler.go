package draw

import (
	"image"
	"strconv"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/grid"
)

func rowName(row int) string { return strconv.Itoa(row + 1) }

// rulers draws each strip's frame and the names of its rows and columns.
func (v gridView) rulers() {
	if v.packed {
		v.stripStarts()
		return
	}
	colStep, rowStep := 1, 1
	if v.cell < labeledCell {
		colStep = roundStep(v.columnNameWidth()+int(v.font), v.cell)
		rowStep = roundStep(2*int(v.font), v.cell)
	}
	for i := range v.strips {
		s := v.strip(i)
		v.frame(s)
		for col := 0; col < s.cols; col += colStep {
			v.nameAbove(grid.ColumnName(s.first.Col+col), s.rect.Min.Add(image.Pt(col*v.cell, 0)))
		}
		for row := range s.rows {
			// Round numbers, and the first if the next is not too near.
			past := (s.first.Row + row + 1) % rowStep
			if past == 0 || row == 0 && past <= rowStep/2 {
				v.nameBeside(rowName(s.first.Row+row), s.rect.Min.Add(image.Pt(0, row*v.cell)))
			}
		}
	}
}

// stripStarts names the row or column at which every few packed strips begin.
func (v gridView) stripStarts() {
	step := roundStep(2*int(v.font), max(1, v.stride().Y))
	if v.tall {
		step = roundStep(v.margin.X+int(v.font), v.stride().X)
	}
	for i := 0; i < v.strips; i += step {
		if s := v.strip(i); v.tall {
			v.nameAbove(rowName(s.first.Row), s.rect.Min)
		} else {
			v.nameBeside(grid.ColumnName(s.first.Col), s.rect.Min)
		}
	}
}

// roundStep gives the first of 1, 2, 5, 10, 20... that spans room at pitch pixels each.
func roundStep(room, pitch int) int {
	for power := 1; ; power *= 10 {
		for _, digit := range [...]int{1, 2, 5} {
			if digit*power*pitch >= room {
				return digit * power
			}
		}
	}
}

// frame is left open on the sides where the board goes on.
func (v gridView) frame(s strip) {
	edge := func(closed bool) int {
		if closed {
			return 2
		}
		return 0
	}
	v.Rect(image.Rectangle{
		Min: s.rect.Min.Sub(image.Pt(edge(s.first.Col == 0), edge(s.first.Row == 0))),
		Max: s.rect.Max.Add(image.Pt(edge(s.first.Col+s.cols == v.Cols), edge(s.first.Row+s.rows == v.Rows))),
	}, paint.HardInk)
}

// nameAbove names the column of the cell at corner. A sparse ruler has ticks.
func (v gridView) nameAbove(name string, corner image.Point) {
	at := paint.Pt(corner).Add(paint.XY(float64(v.cell)/2, -float64(v.tagRoom.Y+v.rulerGap())-float64(v.font)/2))
	if v.cell < labeledCell {
		v.Rect(image.Rect(-1, -v.rulerGap()*2/3, 1, 0).Add(corner).Add(image.Pt(v.cell/2, 0)), paint.HardInk)
	}
	if !v.stacked {
		// A long name over the last cells must not run off the picture.
		at.X = min(at.X, float64(v.Clip.Max.X-v.font.Width(name)/2-2))
		v.Text(name, v.font, at, paint.TextInk)
		return
	}
	for i := len(name) - 1; i >= 0; i-- {
		v.Text(name[i:i+1], v.font, at, paint.TextInk)
		at.Y -= float64(v.font)
	}
}

// nameBeside names the row of the cell at corner.
func (v gridView) nameBeside(name string, corner image.Point) {
	if v.cell < labeledCell {
		v.Rect(image.Rect(-v.rulerGap()*2/3, -1, 0, 1).Add(corner).Add(image.Pt(0, v.cell/2)), paint.HardInk)
	}
	back := float64(v.tagRoom.X+v.rulerGap()) + float64(v.font.Width(name))/2
	v.Text(name, v.font, paint.Pt(corner).Add(paint.XY(-back, float64(v.cell)/2)), paint.TextInk)
}
