package render

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver"
)

// look is everything that shows within one cell. Cells that look alike are drawn once.
type look uint16

const (
	soft look = 1 << iota
	hard
	bomb
	marked
	focused
	always
	sometimes
	never
	blastAcross
	blastDown
	barAcross
	barDown

	// Where a bar ends. These are set only on cells large enough to show it.
	endLeft
	endRight
	endTop
	endBottom

	blast = blastAcross | blastDown
	bar   = barAcross | barDown
)

func (k look) has(oneOf look) bool { return k&oneOf != 0 }

// turned gives the Across form of a look, or the Down form that follows it.
func (k look) turned(dir solver.Dir) look {
	if dir == solver.Down {
		return k << 1
	}
	return k
}

// looks holds the look of each cell of a board, in reading order.
type looks struct {
	board *solver.Board
	cells []look
}

func looksOf(s Scene) looks {
	b := s.Board
	l := looks{b, make([]look, b.Rows()*b.Cols())}
	terrain := [256]look{solver.Soft: soft, solver.Hard: hard}
	for i, c := range b.Cells() {
		l.cells[i] = terrain[c]
	}
	for i, class := range s.Classes {
		if l.cells[i] == 0 {
			l.cells[i] = classLook(class)
		}
	}
	for _, p := range s.Bombs {
		l.addBomb(p, s.Blasts)
	}
	for _, p := range s.Marks {
		l.add(p, marked)
	}
	for _, segment := range s.Cover {
		l.addBar(segment)
	}
	if s.Focus != nil {
		l.addAlong(*s.Focus, focused)
	}
	if len(s.Search) > 0 {
		for _, row := range b.Segments(solver.Across) {
			if !slices.ContainsFunc(s.Bombs, row.Contains) {
				l.addAlong(row, focused)
			}
		}
	}
	return l
}

func classLook(class solver.Class) look {
	switch class {
	case solver.Always:
		return always
	case solver.Sometimes:
		return sometimes
	}
	return never
}

// at gives the look at p. The outside is as a hard stone.
func (l looks) at(p solver.Pos) look {
	if !l.board.Contains(p) {
		return hard
	}
	return l.cells[p.Row*l.board.Cols()+p.Col]
}

func (l looks) add(p solver.Pos, k look) {
	if l.board.Contains(p) {
		l.cells[p.Row*l.board.Cols()+p.Col] |= k
	}
}

func (l looks) addAlong(s solver.Segment, k look) {
	for i := range s.Length {
		l.add(s.Cell(i), k)
	}
}

func (l looks) addBar(s solver.Segment) { l.addAlong(s, barAcross.turned(s.Dir)) }

func (l looks) addBomb(p solver.Pos, blasts bool) {
	l.add(p, bomb)
	if blasts {
		l.addBlast(p, solver.Across)
		l.addBlast(p, solver.Down)
	}
}

// addBlast walks each segment once, however many bombs stand in it.
func (l looks) addBlast(p solver.Pos, dir solver.Dir) {
	if k := blastAcross.turned(dir); !l.at(p).has(k | hard) {
		segment, _ := l.board.SegmentAt(p, dir)
		l.addAlong(segment, k)
	}
}

// withEnds gives the look at p with the sides on which its bars end.
func (l looks) withEnds(p solver.Pos) look {
	k := l.at(p)
	if !k.has(bar) {
		return k
	}
	for _, side := range [...]struct {
		bar, end look
		row, col int
	}{{barAcross, endLeft, 0, -1}, {barAcross, endRight, 0, 1}, {barDown, endTop, -1, 0}, {barDown, endBottom, 1, 0}} {
		if k.has(side.bar) && !l.at(solver.Pos{Row: p.Row + side.row, Col: p.Col + side.col}).has(side.bar) {
			k |= side.end
		}
	}
	return k
}
