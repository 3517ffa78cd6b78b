package bombs

import (
	"iter"
	"slices"

	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// boardLooks holds the look of each cell of a board, in reading order.
type boardLooks struct {
	board *board.Board
	cells []scene.Look
}

func bareLooks(b *board.Board) boardLooks {
	l := boardLooks{b, make([]scene.Look, b.Rows()*b.Cols())}
	stones := [256]scene.Look{board.Soft: scene.Stone, board.Hard: scene.Wall}
	for i, c := range b.Cells() {
		l.cells[i] = stones[c]
	}
	return l
}

func (m Marks) looks() []scene.Look {
	l := bareLooks(m.Board)
	for i, class := range m.Classes {
		if l.cells[i] == 0 {
			l.cells[i] = [...]scene.Look{board.Always: scene.InAll, board.Sometimes: scene.InSome, board.Never: scene.InNone}[class]
		}
	}
	l.addBombs(slices.Values(m.Bombs), m.Blasts)
	l.addBars(slices.Values(m.Cover))
	for _, p := range m.Marks {
		l.add(p, scene.Circled)
	}
	for _, row := range m.startingRows() {
		l.addAlong(row, scene.Highlighted)
	}
	return l.cells
}

// startingRows gives the row segments from which a search starts.
func (m Marks) startingRows() (rows []board.Segment) {
	if len(m.Search) > 0 {
		rows = slices.DeleteFunc(m.Board.Segments(board.Across), func(row board.Segment) bool {
			return slices.ContainsFunc(m.Bombs, row.Contains)
		})
	}
	if m.Focus != nil {
		rows = append(rows, *m.Focus)
	}
	return rows
}

func (l boardLooks) add(p board.Pos, k scene.Look) {
	if l.board.Contains(p) {
		l.cells[p.Row*l.board.Cols()+p.Col] |= k
	}
}

func (l boardLooks) addAlong(s board.Segment, k scene.Look) {
	for i := range s.Length {
		l.add(s.Cell(i), k)
	}
}

func (l boardLooks) addBars(segments iter.Seq[board.Segment]) {
	for s := range segments {
		l.addAlong(s, [...]scene.Look{board.Across: scene.BarAcross, board.Down: scene.BarDown}[s.Dir])
	}
}

func (l boardLooks) addBombs(bombs iter.Seq[board.Pos], blasts bool) {
	for p := range bombs {
		if l.add(p, scene.Bomb); blasts && l.board.Contains(p) {
			l.addBlast(p, board.Across, scene.BlastAcross)
			l.addBlast(p, board.Down, scene.BlastDown)
		}
	}
}

// addBlast walks each segment once, however many bombs stand in it.
func (l boardLooks) addBlast(p board.Pos, dir board.Dir, blast scene.Look) {
	if !l.cells[p.Row*l.board.Cols()+p.Col].Has(blast | scene.Wall) {
		segment, _ := l.board.SegmentAt(p, dir)
		l.addAlong(segment, blast)
	}
}
