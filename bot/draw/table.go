package draw

import (
	"image"
	"slices"
	"strconv"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/scene"
)

const (
	maxTableSide = 12
	header       = 58 // pixels for the names of rows and columns
	priceGap     = 10
)

// tablePanel is a table, with its prices to the right and below.
type tablePanel struct {
	*scene.Table
	pitch paint.Point
	font  paint.Font
	names paint.Font // of the rows and columns
}

func number(n int64) string { return strconv.FormatInt(n, 10) }

func layOutTable(table *scene.Table, r room) (panel, bool) {
	if max(table.Rows, table.Cols) > maxTableSide {
		return nil, false
	}
	across := float64(min(128, (min(r.width, fullWidth)-header-priceGap)/max(1, table.Cols+min(1, len(table.RowPrices)))))
	t := &tablePanel{table, paint.XY(across, min(across, 92)), paint.Font(min(40, across/2)), 26}
	if r.height > 0 { // a phone shows a frame at a quarter of its size, so the table fills it
		down := min(140, (r.height-header-priceGap)/max(1, table.Rows+min(1, len(table.ColumnPrices))))
		t.pitch = paint.XY(float64(min(200, (r.width-header-priceGap)/max(1, table.Cols+min(1, len(table.RowPrices))))), float64(down))
		t.font, t.names = paint.Font(min(60, t.pitch.Y*0.62)), paint.Font(min(40, t.pitch.Y*0.62))
	}
	for _, n := range slices.Concat(t.Numbers, t.RowPrices, t.ColumnPrices) {
		t.font = paint.Fitted(number(n), float64(t.font), t.pitch.X-16)
	}
	return t, t.font >= leastFont
}

func (t *tablePanel) size() image.Point {
	length := func(cells int, pitch float64, prices []int64) int {
		return header + cells*int(pitch) + min(1, len(prices))*(int(pitch)+priceGap)
	}
	return image.Pt(length(t.Cols, t.pitch.X, t.RowPrices), length(t.Rows, t.pitch.Y, t.ColumnPrices))
}

func (t *tablePanel) centre(row, col int) paint.Point {
	return paint.XY(header+t.pitch.X*(float64(col)+0.5), header+t.pitch.Y*(float64(row)+0.5))
}

func (t *tablePanel) box(at paint.Point, inset, rounding float64) paint.Shape {
	half := t.pitch.Mul(0.5).Sub(paint.XY(inset, inset))
	return paint.Box(at.Sub(half), at.Add(half), rounding)
}

func (t *tablePanel) draw(c *paint.Canvas, origin image.Point) {
	corner := paint.Pt(origin)
	name := func(text string, at paint.Point, ringed bool) {
		if ringed {
			halo(c, corner.Add(at), min(26, t.pitch.Y/2))
		}
		c.Text(text, t.names, corner.Add(at), paint.TextInk)
	}
	for row := range t.Rows {
		name(t.RowName(row), paint.XY(header*0.45, t.centre(row, 0).Y), slices.Contains(t.RingedRows, row))
	}
	for col := range t.Cols {
		name(t.ColName(col), paint.XY(t.centre(0, col).X, header*0.45), slices.Contains(t.RingedCols, col))
	}
	for i := range t.Numbers {
		at := corner.Add(t.centre(i/t.Cols, i%t.Cols))
		c.Fill(t.box(at, -1, 0), paint.GridInk)
		c.Fill(t.box(at, 1, 0), paint.White)
	}
	for i, n := range t.Numbers {
		p := grid.Pos{Row: i / t.Cols, Col: i % t.Cols}
		t.cell(c, corner.Add(t.centre(p.Row, p.Col)), t.Marks[p], number(n))
	}
	price := func(s scene.Side, at paint.Point, n int64) {
		c.Fill(t.box(corner.Add(at), 3, 10), sideInks[s].tint)
		c.Text(number(n), t.font, corner.Add(at), sideInks[s].ink)
	}
	for row, n := range t.RowPrices {
		price(scene.Left, t.centre(row, t.Cols).Add(paint.XY(priceGap, 0)), n)
	}
	for col, n := range t.ColumnPrices {
		price(scene.Right, t.centre(t.Rows, col).Add(paint.XY(0, priceGap)), n)
	}
}

// cell gives any mark but a pair its symbol in the corner, as well as its colour.
func (t *tablePanel) cell(c *paint.Canvas, at paint.Point, m scene.Mark, text string) {
	fill, edge, ink := paint.White, paint.White, paint.BombInk
	switch {
	case m.Has(scene.Wrong):
		fill, edge, ink = paint.FaultInk, paint.FaultInk, paint.White
	case m.Has(scene.Added):
		fill, edge = paint.AddTint, paint.AddInk
	case m.Has(scene.Dropped):
		edge, ink = paint.FaultInk, paint.FaultInk
	case m.Has(scene.Paired):
		fill, edge, ink = paint.BombInk, paint.BombInk, paint.White
	case m.Has(scene.Tried):
		edge = paint.MarkInk
	case m.Has(scene.Tight):
		fill, edge = paint.RowTint, paint.RowInk
	}
	c.Fill(t.box(at, 3, 10), edge)
	c.Fill(t.box(at, 6.5, 7), fill)
	c.Text(text, t.font, at, ink)
	corner, radius := at.Add(t.pitch.Mul(-0.5)).Add(paint.XY(8, 8)), min(14, t.pitch.Y/5)
	if m.Has(scene.Wrong) {
		cross(c, corner, radius)
	} else if symbol := m.Prefix(); symbol != "" {
		c.Rimmed(edge, paint.Disc(corner, radius))
		c.Text(symbol, paint.Font(radius*1.8), corner, paint.White)
	}
}
