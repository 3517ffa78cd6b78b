package diagram

import (
	"math"
	"strconv"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// Sizes on a field, in pixels.
const (
	ruler         = 36
	largestCell   = 104
	leastCell     = 26
	leastHalfCell = 48 // beside a graph
)

// field is a board of dominoes or knights. Its cells have the tints of their sides in the graph.
type field struct {
	*view
	reduce.Field
	side float64 // of a cell
}

func fieldPanel(s Scene, f reduce.Field, width float64) (panel, bool) {
	cell := math.Floor(min(largestCell, (width-ruler)/float64(f.Cols), (1.25*fullWidth-ruler)/float64(f.Rows)))
	if cell < leastCell || width < fullWidth && cell < leastHalfCell {
		return nil, false
	}
	return &field{viewOf(s), f, cell}, true
}

func (f *field) size() paint.Point {
	return paint.XY(ruler+f.side*float64(f.Cols), ruler+f.side*float64(f.Rows))
}

func (f *field) middle(at solver.Pos) paint.Point {
	return paint.XY(ruler+f.side*(float64(at.Col)+0.5), ruler+f.side*(float64(at.Row)+0.5))
}

func (f *field) centre(x vertex) paint.Point { return f.middle(f.Cell(f.cell(x))) }

// each visits the free cells, with their centres on the canvas.
func (f *field) each(p pen, visit func(x vertex, at paint.Point)) {
	for s, size := range f.sizes {
		for index := range int32(size) {
			x := vertex{side(s), index}
			visit(x, f.centre(x).Add(p.origin))
		}
	}
}

func (f *field) draw(p pen) {
	f.board(p)
	_, tiled := f.Instance.(*reduce.Dominoes)
	if tiled {
		f.dominoes(p)
	}
	f.each(p, func(x vertex, at paint.Point) {
		m := f.vertices[x]
		if m.has(ringed) && tiled {
			p.ring(at, f.side*0.34)
		} else if m.has(ringed) {
			p.ring(at, f.side*0.49) // wider than a knight
		}
		if m.has(covered) {
			p.Rimmed(sideInks[x.side].ink, paint.Square(at, f.side*0.2, f.side*0.04))
		}
		if m.has(occupied) {
			p.knight(at, f.side*0.86)
		}
		if m.has(single) { // half a domino
			tile := paint.Square(at, f.side*0.42, f.side*0.14)
			p.Fill(tile, paint.White)
			p.Fill(tile.Outline(max(2, f.side*0.05)), paint.BombInk)
			p.Fill(paint.Disc(at, f.side*0.09), paint.BombInk)
		}
	})
	var lines []stroke
	for _, e := range f.withMarked(nil) {
		m := f.edges[e]
		if tiled {
			m &^= paired
		}
		if from, to := ends(e); m != 0 {
			lines = append(lines, stroke{points: []paint.Point{f.end(from, to), f.end(to, from)}, mark: m, pairInk: paint.BombInk})
		}
	}
	p.strokes(lines, min(1.15, f.side/70))
	for _, l := range lines {
		if l.mark == paired { // studs tell where a leap ends from where two cross
			for _, at := range l.points {
				p.Fill(paint.Disc(at.Add(p.origin), f.side*0.09), paint.BombInk)
			}
		}
	}
}

// end is where an edge stops in a cell: short of the centre, to leave what is there in sight.
func (f *field) end(x, other vertex) paint.Point {
	short := 0.08
	if f.vertices[x].has(occupied | covered) {
		short = 0.25
	}
	return f.centre(x).Toward(f.centre(other), f.side*short)
}

func (f *field) board(p pen) {
	font := paint.Font(min(28, max(leastFont, f.side*0.5)))
	for col := range f.Cols {
		p.Text(solver.ColumnName(col), font, p.origin.Add(paint.XY(f.middle(solver.Pos{Col: col}).X, ruler*0.36)), paint.TextInk)
	}
	for row := range f.Rows {
		p.Text(strconv.Itoa(row+1), font, p.origin.Add(paint.XY(ruler*0.42, f.middle(solver.Pos{Row: row}).Y)), paint.TextInk)
	}
	p.Fill(paint.Box(p.origin.Add(paint.XY(ruler, ruler)), p.origin.Add(f.size()), 0).Grown(1), paint.FaintInk)
	for i, blocked := range f.Blocked {
		if blocked {
			p.wall(f.middle(f.Cell(int32(i))).Add(p.origin), f.side)
		}
	}
	f.each(p, func(x vertex, at paint.Point) { p.Fill(paint.Square(at, f.side/2, 0), sideInks[x.side].tint) })
}

// wall is a blocked cell, in bricks like the bomb puzzle's hard stone.
func (p pen) wall(at paint.Point, side float64) {
	p.Fill(paint.Square(at, side/2, 0), paint.HardInk)
	point := func(x, y float64) paint.Point { return at.Add(paint.XY(x, y).Mul(side / 12)) }
	for _, j := range [...][4]float64{{-6, -2, 6, -2}, {-6, 2, 6, 2}, {0, -6, 0, -2}, {-3, -2, -3, 2}, {3, -2, 3, 2}, {0, 2, 0, 6}} {
		p.Fill(paint.Line(point(j[0], j[1]), point(j[2], j[3]), max(1, side/40)), paint.MortarInk)
	}
}

// dominoes draws all the faces before any outline, so that tiles which overlap both show.
func (f *field) dominoes(p pen) {
	var details []func()
	for _, e := range f.withMarked(nil) {
		m := f.edges[e]
		if !m.has(paired | wrong | added) {
			continue
		}
		from, to := ends(e)
		a, b := f.centre(from).Add(p.origin), f.centre(to).Add(p.origin)
		if b.Sub(a).Len() > f.side*1.1 {
			continue // no tile has that shape
		}
		face, ink, reach := paint.White, paint.BombInk, f.side*0.42
		switch {
		case m.has(wrong):
			ink, reach = paint.FaultInk, f.side*0.34
		case m.has(added):
			face, ink, reach = paint.AddTint, paint.AddInk, f.side*0.3
		}
		tile := paint.Box(paint.XY(min(a.X, b.X)-reach, min(a.Y, b.Y)-reach), paint.XY(max(a.X, b.X)+reach, max(a.Y, b.Y)+reach), reach/3)
		p.Fill(tile, face)
		details = append(details, func() {
			p.Fill(tile.Outline(max(2, f.side*0.05)), ink)
			if m == paired {
				middle, across := a.Add(b).Mul(0.5), b.Sub(a).Normal().Mul(reach*0.65)
				p.Fill(paint.Line(middle.Sub(across), middle.Add(across), max(1.5, f.side*0.03)), ink)
				p.Fill(paint.Disc(a, f.side*0.09), ink)
				p.Fill(paint.Disc(b, f.side*0.09), ink)
			}
		})
	}
	for _, draw := range details {
		draw()
	}
}

// horse is a knight's head and neck, facing left, in hundredths of its square.
var horse = [...][2]float64{
	{28, 80}, {31, 69}, {40, 59}, {47, 51}, {48, 44}, {39, 49}, {31, 52}, {25, 59}, {19, 60}, {11, 54}, {10, 48},
	{20, 33}, {25, 22}, {33, 16}, {34, 4}, {43, 12}, {49, 4}, {53, 14}, {65, 18}, {75, 28}, {81, 43}, {83, 60}, {82, 80},
}

func (p pen) knight(at paint.Point, size float64) {
	point := func(x, y float64) paint.Point { return at.Add(paint.XY(x-50, y-50).Mul(size / 100)) }
	corners := make([]paint.Point, len(horse))
	for i, c := range horse {
		corners[i] = point(c[0], c[1])
	}
	p.Rimmed(paint.BombInk, paint.Figure(corners...), paint.Box(point(20, 83), point(88, 95), size*0.04))
	p.Fill(paint.Disc(point(34, 29), size*0.035), paint.White)
}
