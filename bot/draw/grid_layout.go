package draw

import (
	"image"
	"math"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// layout places a board's cells and rulers. A long thin board is cut into
// strips, laid out like lines of text, so that the picture stays near a square.
type layout struct {
	first      grid.Pos // the top left cell; only a close-up leaves any out
	rows, cols int
	cell       int // pixels a side

	tall   bool // the rows are cut and the strips stand side by side
	strips int
	length int  // cells along each strip but the last
	packed bool // the strips are too thin to have a ruler each

	font    paint.Font
	stacked bool        // a column's letters stand one above another
	tagRoom image.Point // kept free between the rulers and the cells
	margin  image.Point // taken by the rulers and tagRoom
	origin  image.Point // of the whole, rulers included
}

// strip is a rectangle of cells, and where it is drawn.
type strip struct {
	first      grid.Pos
	rows, cols int
	rect       image.Rectangle
}

// cellFor gives the size of a cell for a picture n cells a side. Encoding
// costs by the pixel, so pictures grow only as fast as legibility asks.
func cellFor(n int) int { return max(1, min(88, 7+450/n, 1600/n)) }

// cutLayout is the layout of a whole grid, yet to be scaled.
func cutLayout(g *scene.Grid) layout {
	l := window(grid.Pos{}, g.Rows, g.Cols)
	if long, thin := l.length, min(l.rows, l.cols); g.InStrips() {
		l.length = ceilDiv(long, int(math.Sqrt(float64(long)/float64(thin+1))))
		l.strips = ceilDiv(long, l.length)
	}
	return l
}

func window(first grid.Pos, rows, cols int) layout {
	return layout{first: first, rows: rows, cols: cols, tall: rows > cols, strips: 1, length: max(rows, cols)}
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// scaled settles the size of the cells and of the rulers.
func (l layout) scaled(cell int, tagRoom image.Point) layout {
	l.cell, l.tagRoom = cell, tagRoom
	l.font = paint.Font(min(max(26, cell*3/10), 6+cell*2/5))
	if cell >= fineCell && l.letters() == 1 {
		l.font = max(l.font, leastFont)
	} else if cell < labeledCell {
		l.font = paint.Font(min(paint.MaxFont, max(16, l.length*cell/60)))
		l.packed = l.strips > 1 && min(l.rows, l.cols)*cell < 4*int(l.font)
	}
	letters := l.letters()
	l.stacked = cell >= labeledCell && letters > 1 && l.columnNameWidth() > cell
	lines, left := 1, l.font.Width(rowName(l.first.Row+l.rows-1))
	if l.stacked {
		lines = letters
	}
	if l.packed && !l.tall {
		left = l.columnNameWidth()
	}
	l.margin = image.Pt(left, lines*int(l.font)).Add(image.Pt(l.rulerGap(), l.rulerGap())).Add(tagRoom)
	return l
}

// letters gives the length of the longest column name.
func (l layout) letters() int { return len(grid.ColumnName(l.first.Col + l.cols - 1)) }

func (l layout) rulerGap() int { return 3 + int(l.font)/3 }

// columnNameWidth is room enough for any column's name.
func (l layout) columnNameWidth() int {
	return l.letters() * l.font.Width("w")
}

// stride is the step from one strip to the next.
func (l layout) stride() image.Point {
	gap := l.margin.Add(image.Pt(int(l.font), int(l.font)*2/3))
	if l.packed {
		gap = image.Pt(l.cell, l.cell)
	}
	if l.tall {
		return image.Pt(l.cols*l.cell+gap.X, 0)
	}
	return image.Pt(0, l.rows*l.cell+gap.Y)
}

func (l layout) strip(i int) strip {
	s := strip{first: l.first, rows: l.rows, cols: l.cols}
	if from := i * l.length; l.tall {
		s.first.Row, s.rows = l.first.Row+from, min(l.length, l.rows-from)
	} else {
		s.first.Col, s.cols = l.first.Col+from, min(l.length, l.cols-from)
	}
	corner := l.origin.Add(l.margin).Add(l.stride().Mul(i))
	s.rect = image.Rectangle{Min: corner, Max: corner.Add(image.Pt(s.cols, s.rows).Mul(l.cell))}
	return s
}

func (l layout) stripOf(p grid.Pos) int {
	switch {
	case l.strips == 1:
		return 0
	case l.tall:
		return p.Row / l.length
	}
	return p.Col / l.length
}

func (l layout) size() image.Point {
	return l.strip(0).rect.Union(l.strip(l.strips - 1).rect).Max.Sub(l.origin)
}
