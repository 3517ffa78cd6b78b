package diagram

import (
	"math"
	"slices"
	"strconv"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

const (
	maxCostsSide = 12
	header       = 58 // pixels for the names of rows and columns
	priceGap     = 10
)

// costs is an assignment's table, with its prices to the right and below.
type costs struct {
	*view
	*reduce.Assignment
	pitch paint.Point
	font  paint.Font
}

func number(n int64) string { return strconv.FormatInt(n, 10) }

func costsPanel(s Scene, a *reduce.Assignment, width float64) (panel, bool) {
	if a.Size > maxCostsSide {
		return nil, false
	}
	across := math.Floor(min(128, (width-header-priceGap)/float64(max(1, a.Size+min(1, len(s.RowPrices))))))
	c := &costs{viewOf(s), a, paint.XY(across, min(across, 92)), paint.Font(min(40, across/2))}
	for _, n := range slices.Concat(a.Costs, s.RowPrices, s.ColumnPrices) {
		c.font = paint.Fitted(number(n), float64(c.font), across-16)
	}
	return c, c.font >= leastFont
}

func (c *costs) size() paint.Point {
	n := float64(c.Size)
	return paint.XY(header+n*c.pitch.X, header+n*c.pitch.Y).Add(paint.XY(
		float64(min(1, len(c.RowPrices)))*(c.pitch.X+priceGap), float64(min(1, len(c.ColumnPrices)))*(c.pitch.Y+priceGap)))
}

func (c *costs) centre(row, col int) paint.Point {
	return paint.XY(header+c.pitch.X*(float64(col)+0.5), header+c.pitch.Y*(float64(row)+0.5))
}

func (c *costs) box(at paint.Point, inset, rounding float64) paint.Shape {
	half := c.pitch.Mul(0.5).Sub(paint.XY(inset, inset))
	return paint.Box(at.Sub(half), at.Add(half), rounding)
}

func (c *costs) draw(p pen) {
	for i := range c.Size {
		c.heading(p, vertex{left, int32(i)}, paint.XY(header*0.45, c.centre(i, 0).Y))
		c.heading(p, vertex{right, int32(i)}, paint.XY(c.centre(0, i).X, header*0.45))
	}
	for i := range c.Costs {
		at := c.centre(i/c.Size, i%c.Size).Add(p.origin)
		p.Fill(c.box(at, -1, 0), paint.GridInk)
		p.Fill(c.box(at, 1, 0), paint.White)
	}
	for i, cost := range c.Costs {
		m := c.edges[matching.Edge{Left: int32(i / c.Size), Right: int32(i % c.Size)}]
		c.cost(p, c.centre(i/c.Size, i%c.Size).Add(p.origin), m, number(cost))
	}
	price := func(s side, at paint.Point, n int64) {
		p.Fill(c.box(at.Add(p.origin), 3, 10), sideInks[s].tint)
		p.Text(number(n), c.font, at.Add(p.origin), sideInks[s].ink)
	}
	for row, n := range c.RowPrices {
		price(left, c.centre(row, c.Size).Add(paint.XY(priceGap, 0)), n)
	}
	for col, n := range c.ColumnPrices {
		price(right, c.centre(c.Size, col).Add(paint.XY(0, priceGap)), n)
	}
}

// heading is a bare name, unless it has a mark: rows' numbers must not look like costs.
func (c *costs) heading(p pen, x vertex, at paint.Point) {
	if m := c.vertices[x]; m != 0 {
		p.node(at, 20, x.side, m, c.label(x))
	} else {
		p.Text(c.label(x), 26, at.Add(p.origin), paint.TextInk)
	}
}

// cost draws a cell. Any mark but a pair also has its symbol in the corner.
func (c *costs) cost(p pen, at paint.Point, m mark, text string) {
	fill, edge, ink := paint.White, paint.White, paint.BombInk
	switch {
	case m.has(wrong):
		fill, edge, ink = paint.FaultInk, paint.FaultInk, paint.White
	case m.has(added):
		fill, edge = paint.AddTint, paint.AddInk
	case m.has(dropped):
		edge, ink = paint.FaultInk, paint.FaultInk
	case m.has(paired):
		fill, edge, ink = paint.BombInk, paint.BombInk, paint.White
	case m.has(tried):
		edge = paint.MarkInk
	}
	p.Fill(c.box(at, 3, 10), edge)
	p.Fill(c.box(at, 6.5, 7), fill)
	p.Text(text, c.font, at, ink)
	corner, radius := at.Add(c.pitch.Mul(-0.5)).Add(paint.XY(8, 8)), min(14, c.pitch.Y/5)
	if m.has(wrong) {
		p.cross(corner, radius)
	} else if symbol := m.prefix(); symbol != "" {
		p.Rimmed(edge, paint.Disc(corner, radius))
		p.Text(symbol, paint.Font(radius*1.8), corner, paint.White)
	}
}
