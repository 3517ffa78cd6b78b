package notation

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
)

// manyCells is enough of a board to believe its size line.
const manyCells = 16 << 10

// drawing is a run of rows, and the first thing that is wrong with them.
type drawing struct {
	size        size
	cells       []byte // as they were written
	rows, width int
	used        symbolSet
	id          *token // in place of all else
	first, last *token
	debuts      []*token // those that brought a new symbol
	notes       []message.Message

	digits     bool // its rows are lines of numbers
	spacedOut  bool // a blank line follows each row
	gapped     bool // other lines stand between its rows
	clean      bool // some line has no typo
	inProse    bool
	talk       bool // every row could be ordinary writing
	cleft      int  // the column after which every row has a wide gap
	strays     int
	misfits    int // rows of another width
	otherWidth int // theirs, or -1 if they differ
	extraLine  int // of the first row that the size leaves no room for

	fault    *Error
	stray    rune // the fault is this character, which is worded once the symbols are known
	tooLarge bool
}

func (g *drawing) isShort() bool { return g.rows < g.size.rows }

func (g *drawing) reserve() {
	if want := int(g.size.cells()); len(g.cells) >= manyCells && want > cap(g.cells) {
		g.cells = append(make([]byte, 0, want), g.cells...)
	}
}

// add takes the rows of a token.
func (g *drawing) add(t *token, afterBlank bool) {
	if g.first == nil {
		if g.first, g.cleft = t, t.cleft; !g.size.given() {
			g.width = t.width
		}
	} else if t.strays == 0 {
		g.checkAlike(t, afterBlank)
	}
	if g.last = t; t.cleft != g.cleft {
		g.cleft = 0
	}
	if !t.used.within(g.used) {
		g.used, g.debuts = g.used|t.used, append(g.debuts, t)
	}
	g.spacedOut = g.spacedOut || afterBlank && g.rows == 1
	g.gapped = g.gapped || afterBlank || t.gapped
	g.clean = g.clean || t.strays == 0
	g.inProse = g.inProse || t.inProse()
	g.talk = (g.rows == 0 || g.talk && t.after == g.first.after) && !t.quoted() && t.isWriting()
	if g.strays += t.strays; t.strays > 0 && g.fault == nil {
		at := slices.IndexFunc(t.cells, func(c byte) bool { return c >= strayLetter })
		row := min(at/t.width, t.rows)
		g.fault, g.stray = &Error{Row: g.rows + row + 1, Col: at - row*t.width + 1, Line: t.Number}, t.stray
	}
	for range t.rows {
		g.addRow(t, t.width)
	}
	if t.odd > 0 {
		g.addRow(t, t.odd)
	}
	if len(g.cells) == 0 && len(t.cells) > cap(g.cells) {
		g.cells = t.cells // one long line need not be copied
	} else {
		g.cells = append(g.cells, t.cells...)
	}
}

func (g *drawing) addRow(t *token, width int) {
	if g.rows == g.size.rows {
		g.extraLine = t.Number
	}
	if g.rows++; width == g.width {
		return
	}
	if g.misfits++; g.misfits == 1 {
		g.otherWidth = width
		g.failRow(g.rows, t.Number, message.New("read.row_width", g.rows, nCells(width), message.Count(g.width)), g.widthCure(t))
	} else if width != g.otherWidth {
		g.otherWidth = -1
	}
}

func (g *drawing) widthCure(t *token) message.Message {
	cure := message.New("read.cure_even_or_size")
	if g.size.given() {
		cure = message.New("read.cure_row_or_size")
	}
	switch {
	case t.rows+t.odd > 1:
		return message.New("read.clauses", cure, message.New("read.gaps_part_rows"))
	case !t.Fenced:
		return message.New("read.clauses", cure, message.New("read.cure_block"))
	}
	return cure
}

func (g *drawing) failRow(row, line int, what, cure message.Message) {
	if g.fault == nil {
		g.fault = newError(line, message.New("read.in_row", 0, what, line, cure))
		g.fault.Row = row
	}
}

// checkAlike refuses a row that is laid out unlike the others, since what was taken for layout may then mean something.
func (g *drawing) checkAlike(t *token, afterBlank bool) {
	first, last, bare := g.first, g.last, !g.size.given()
	row, line, step := g.rows+1, t.Number, t.Label-last.Label
	blame := func(itsOwn bool) int {
		if !itsOwn {
			row, line = 1, first.Number
		}
		return row
	}
	var what, cure message.Message
	switch {
	case bare && max(t.rows, last.rows) > 1 && !gaps[last.trail].has(gapList):
		what, cure = message.New("read.row_in_pieces", blame(t.rows > first.rows)), message.New("read.cure_pieces")
	case bare && t.Labelled && last.Labelled && step*step != 1 && step != t.Number-last.Number:
		what, cure = message.New("read.row_skips", row, t.Label, last.Label), message.New("read.cure_numbers")
	case bare && g.spacedOut && !afterBlank:
		what, cure = message.New("read.row_without_blank", row), message.New("read.cure_blank")
	case t.Remark != first.Remark && t.quoted() && (t.Remark || t.trail == ',' || last.trail == ','):
		what, cure = message.New("read.row_commented", blame(t.Remark)), message.New("read.cure_comment")
	case (t.Mark == '+') != (first.Mark == '+'):
		what, cure = message.New("read.row_plus", blame(t.Mark == '+')), message.New("read.cure_plus")
	case t.Mark != first.Mark:
		what, cure = message.New("read.row_space", blame(t.Mark != 0)), message.New("read.cure_spaces")
	case t.indent != first.indent && t.spaced && !t.listed:
		what, cure = message.New("read.row_blank_cell", blame(t.indent > first.indent)), message.New("read.cure_every_cell")
	default:
		return
	}
	g.failRow(row, line, what, cure)
}

// checkRuled holds a numbered grid to its ruler, under which every numbered line is meant as a row.
func (g *drawing) checkRuled(ruler, next *token) {
	switch {
	case g.first.Label > 1 && g.last.Label != 1:
		g.failRow(1, ruler.Number+1, message.New("read.row_unread", 1), message.New("read.cure_symbols"))
	case ruler.rows+ruler.odd == 1 && ruler.width != g.width:
		g.failRow(1, g.first.Number, message.New("read.row_under_ruler", nCells(g.width), ruler.width), message.New("read.cure_ruler"))
	case max(g.first.Label, g.last.Label) > g.rows:
		g.failRow(g.rows, g.last.Number, message.New("read.row_numbered", g.rows, g.last.Label), message.New("read.cure_numbers"))
	case next.Label == g.last.Label+1 && next.Number == g.last.Number+1 && next.count == 0:
		g.failRow(g.rows+1, next.Number, message.New("read.row_unread", g.rows+1), message.New("read.cure_symbols"))
	}
}

// isCleft tells whether one gap parts every row, as it does between two boards.
func (g *drawing) isCleft() bool {
	wide := g.rows > 1 || min(g.cleft, g.width-g.cleft) > 1
	return g.cleft > 0 && (g.first.spaced && wide || g.first.gaps.has(gapArrow))
}

// checkRows compares the rows that came with the size line.
func (g *drawing) checkRows() {
	switch s := g.size; {
	case g.strays == 0 && g.rows == s.cols && g.misfits == g.rows && g.otherWidth == s.rows && g.rows > 0:
		g.fault = boardError(s.line, message.New("read.size_swapped", s.rows, s.cols))
	case g.fault != nil, g.rows == s.rows:
	case g.isShort():
		g.fault = boardError(s.line, message.New("read.rows_missing", message.Count(g.rows), message.Count(s.rows)))
	default:
		what := message.New("read.rows_extra", message.Count(g.rows), message.Count(s.rows))
		if g.tooLarge {
			what = message.New("read.rows_endless", message.Count(g.rows), message.Count(s.rows))
		}
		g.fault = boardError(g.extraLine, what)
		g.fault.Row = s.rows + 1
	}
}
