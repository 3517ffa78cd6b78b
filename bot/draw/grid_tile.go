package draw

import (
	"image"
	"sync"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// The least sizes of a cell, in pixels, for each degree of detail.
const (
	shapedCell  = 6  // below it a cell is one flat colour
	labeledCell = 12 // every row and column is named
	fineCell    = 24 // bricks, fuses and numbered moves
)

const bombRadius = 0.26 // of a cell

// look is a cell's scene.Look, and the sides on which its bars end. Cells that look alike are drawn once.
type look struct {
	scene.Look
	ends uint16
}

const (
	endLeft = 1 << iota
	endRight
	endTop
	endBottom
)

const (
	anyBlast = scene.BlastAcross | scene.BlastDown
	anyBar   = scene.BarAcross | scene.BarDown
)

// tile is a square of the canvas, measured from 0 to 1 each way.
type tile struct {
	*paint.Canvas
	corner image.Point
	side   int
	discs  bool // bombs are plain discs
}

func (t tile) rect() image.Rectangle {
	return image.Rectangle{Min: t.corner, Max: t.corner.Add(image.Pt(t.side, t.side))}
}

func (t tile) at(x, y float64) paint.Point {
	return paint.Pt(t.corner).Add(paint.XY(x, y).Mul(float64(t.side)))
}

func (t tile) centre() paint.Point { return t.at(0.5, 0.5) }

// px converts a length, and keeps it visible.
func (t tile) px(length float64) float64 { return max(1, length*float64(t.side)) }

// part fills the pixels between two corners, counted from the tile's own.
func (t tile) part(x0, y0, x1, y1 int, ink paint.Ink) {
	t.Rect(image.Rect(x0, y0, x1, y1).Add(t.corner), ink)
}

// draw paints a cell from the floor up.
func (t tile) draw(k look) {
	defer func(clip image.Rectangle) { t.Clip = clip }(t.Clip)
	t.Clip = t.rect().Intersect(t.Clip)
	if k.Has(scene.Wall) {
		t.wall()
	} else {
		t.floor(k)
	}
	if k.Has(anyBar) {
		t.bars(k)
	}
	if k.Has(scene.Stone) {
		t.stone(k)
	}
	if k.Has(scene.Coin) {
		t.Edged(paint.Disc(t.centre(), t.px(0.3)), t.px(0.035), paint.ColInk, paint.BlastInk)
	}
	t.blasts(k)
	t.class(k)
	if k.Has(scene.Bomb) && k.Has(scene.Stone|scene.Wall) {
		// Smaller, so that the stone beneath still shows.
		inset := t.side / 6
		tile{t.Canvas, t.corner.Add(image.Pt(inset, inset)), t.side - 2*inset, t.discs}.bomb(k)
	} else if k.Has(scene.Bomb) {
		t.bomb(k)
	}
	if k.Has(scene.Circled) {
		t.Fill(paint.Disc(t.centre(), t.px(0.43)).Outline(t.px(0.06)), paint.MarkInk)
	}
}

func (t tile) floor(k look) {
	ink := paint.White
	switch {
	case k.Has(scene.Highlighted):
		ink = paint.FocusTint
	case k.Has(scene.InAll | scene.LeftTint):
		ink = paint.RowTint
	case k.Has(scene.InSome | scene.RightTint):
		ink = paint.ColTint
	}
	t.Rect(t.rect(), paint.GridInk)
	inset := 0 // large cells share a line of two pixels
	if t.side >= 2*fineCell {
		inset = 1
	}
	t.part(inset, inset, t.side-1, t.side-1, ink)
}

// wall is bricks that fill its cell.
func (t tile) wall() {
	t.Rect(t.rect(), paint.HardInk)
	if t.side < fineCell {
		return
	}
	joint := max(1, t.side/40)
	for course := range 3 {
		top, bottom := t.side*course/3, t.side*(course+1)/3
		t.part(0, bottom-joint, t.side, bottom, paint.MortarInk)
		for x := t.side / 2 / (1 + course%2); x <= t.side; x += t.side / 2 {
			t.part(x-joint, top, x, bottom, paint.MortarInk)
		}
	}
}

// stone is a loose block with the x of the text grid, and room to pass around it.
func (t tile) stone(k look) {
	half := 0.33
	if k.Has(anyBar) {
		half = 0.23
	}
	stone := paint.Box(t.at(0.5-half, 0.5-half), t.at(0.5+half, 0.5+half), t.px(half*0.45))
	if t.side < fineCell {
		t.Fill(stone, paint.SoftInk)
	} else {
		t.Edged(stone, t.px(0.025), paint.MortarInk, paint.SoftInk)
	}
	if t.side >= labeledCell {
		t.Cross(t.centre(), t.px(half*0.48), t.px(0.05), paint.HardInk)
	}
}

// bars draws a row segment plain and a column segment striped.
func (t tile) bars(k look) {
	const side = 0.15
	reach := func(end uint16) float64 {
		if k.ends&end != 0 {
			return 0.45
		}
		return 1
	}
	across := paint.Box(t.at(0.5-reach(endLeft), side), t.at(0.5+reach(endRight), 1-side), t.px(0.2))
	down := paint.Box(t.at(side, 0.5-reach(endTop)), t.at(1-side, 0.5+reach(endBottom)), t.px(0.2))
	if k.Has(scene.BarAcross) {
		t.Fill(across, paint.RowTint)
	}
	if k.Has(scene.BarDown) {
		if !k.Has(scene.BarAcross) {
			t.Fill(down, paint.ColTint)
		}
		if t.side >= labeledCell {
			step := 0.5 / float64(min(5, t.side/8)) // a whole number of stripes, so that tiles join
			t.Fill(down.Striped(t.at(0, 0), paint.XY(step, step).Mul(float64(t.side)), 0.35), paint.ColStripe)
		}
		t.Fill(down.Outline(t.px(0.04)), paint.ColInk)
	}
	if k.Has(scene.BarAcross) {
		t.Fill(across.Outline(t.px(0.04)), paint.RowInk)
	}
}

func (t tile) blasts(k look) {
	from := (t.side - max(1, t.side/12)) / 2
	to := t.side - from
	if t.side < labeledCell {
		to = from + 1
	}
	if k.Has(scene.BlastAcross) {
		t.part(0, from, t.side, to, paint.BlastInk)
	}
	if k.Has(scene.BlastDown) {
		t.part(from, 0, to, t.side, paint.BlastInk)
	}
}

func (t tile) bomb(k look) {
	radius := t.px(bombRadius)
	if t.side < fineCell {
		radius = t.px(0.36)
	}
	body := paint.Disc(t.centre(), radius)
	if k.Has(scene.Wall) {
		t.Fill(body.Grown(t.px(0.06)), paint.White)
	} else if k.Has(anyBlast) {
		t.Fill(body.Grown(t.px(0.05)), paint.BlastInk)
	}
	t.Fill(body, paint.BombInk)
	if t.side < fineCell || t.discs {
		return
	}
	t.Fill(paint.Line(t.at(0.62, 0.38), t.at(0.68, 0.32), t.px(0.14)), paint.BombInk)
	t.Fill(paint.Line(t.at(0.68, 0.32), t.at(0.79, 0.2), t.px(0.045)), paint.BombInk)
	t.Fill(paint.Disc(t.at(0.81, 0.18), t.px(0.065)), paint.ColInk)
	t.Fill(paint.Disc(t.at(0.81, 0.18), t.px(0.04)), paint.BlastInk)
	t.Fill(paint.Line(t.at(0.36, 0.46), t.at(0.43, 0.37), t.px(0.055)), paint.SoftInk)
}

// class draws a full disc, a half-full diamond or a dash.
func (t tile) class(k look) {
	switch {
	case k.Has(scene.InAll):
		t.Fill(paint.Disc(t.centre(), t.px(0.32)), paint.RowInk)
	case k.Has(scene.InSome):
		top, right, bottom, left := t.at(0.5, 0.16), t.at(0.84, 0.5), t.at(0.5, 0.84), t.at(0.16, 0.5)
		t.Fill(paint.Polygon(top, right, bottom, left).Outline(t.px(0.05)), paint.ColInk)
		t.Fill(paint.Polygon(top, bottom, left), paint.ColInk)
	case k.Has(scene.InNone):
		t.Fill(paint.Line(t.at(0.37, 0.5), t.at(0.63, 0.5), t.px(0.07)), paint.FaintInk)
	}
}

// flatInk gives the one colour of a cell that is too small for shapes.
func flatInk(k scene.Look) paint.Ink {
	for _, layer := range [...]struct {
		look scene.Look
		ink  paint.Ink
	}{
		{scene.Circled, paint.MarkInk}, {scene.Bomb, paint.BombInk}, {scene.Wall, paint.MortarInk}, {scene.Stone, paint.SoftInk},
		{scene.Coin, paint.BlastInk},
		{scene.InAll, paint.RowInk}, {scene.InSome, paint.BlastInk}, {scene.InNone, paint.White}, {scene.Highlighted, paint.FocusTint},
		{scene.BarAcross, paint.RowInk}, {scene.BarDown, paint.BlastInk}, {anyBlast, paint.BlastTint},
	} {
		if k.Has(layer.look) {
			return layer.ink
		}
	}
	return paint.White
}

// flatInks holds the flatInk of every look.
var flatInks = sync.OnceValue(func() *[1 << 16]paint.Ink {
	var inks [1 << 16]paint.Ink
	for k := range inks {
		inks[k] = flatInk(scene.Look(k))
	}
	return &inks
})
