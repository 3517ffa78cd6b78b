package notation

import (
	"bytes"
	"fmt"
	"slices"
)

// size is what a size line declares. The zero size is none.
type size struct {
	rows, cols int
	line       int
	side       bool // one number gave both
}

func (s size) given() bool  { return s.line > 0 }
func (s size) cells() int64 { return int64(s.rows) * int64(s.cols) }

// grid gathers the rows of one board, and the first thing that is wrong with them.
type grid struct {
	size        size
	cells       []byte // as they were written
	rows, width int
	used        symbolSet
	id          *token // in place of all else
	first, last *token
	lines       []lineRun
	notes       []string

	digits     bool // its rows are lines of numbers
	spacedOut  bool // a blank line follows each row
	gapped     bool // other lines stand within its list
	clean      bool // some line has no typo
	inProse    bool
	ruled      bool // its rows are numbered, under a ruler
	opensBlock bool // only a fence stands before it
	strays     int
	misfits    int  // rows of another width
	otherWidth int  // theirs, or -1 if they differ
	endsShort  bool // the last row is one of them

	fault    *Error
	stray    rune // the fault is this character, which is worded once the symbols are known
	tooLarge bool
}

// lineRun says that rows from this one on stand step lines apart, which keeps a tall board's line numbers small.
type lineRun struct{ row, line, step int }

func (g *grid) lineOf(row int) int {
	for _, run := range slices.Backward(g.lines) {
		if run.row <= row {
			return run.line + (row-run.row)*run.step
		}
	}
	return g.size.line
}

// place notes the line of the next row.
func (g *grid) place(line int) {
	if n := len(g.lines); n > 0 {
		run := &g.lines[n-1]
		if run.row == g.rows-1 {
			run.step = line - run.line
		}
		if g.lineOf(g.rows) == line {
			return
		}
	}
	g.lines = append(g.lines, lineRun{g.rows, line, 1})
}

// reserve makes room for the declared size, once enough rows have come to believe it.
func (g *grid) reserve() {
	if want := int(g.size.cells()); len(g.cells) >= steadyBuffer/4 && want > cap(g.cells) {
		g.cells = append(make([]byte, 0, want), g.cells...)
	}
}

// add takes the rows of a token.
func (g *grid) add(t *token) {
	if g.first == nil {
		if g.first = t; !g.size.given() {
			g.width = t.width
		}
	}
	g.last = t
	g.used |= t.used
	g.clean = g.clean || t.strays == 0 || t.rows > 1
	g.inProse = g.inProse || t.inProse()
	if g.strays += t.strays; t.strays > 0 && g.fault == nil {
		at := slices.IndexFunc(t.cells, func(c byte) bool { return c >= strayLetter })
		row := min(at/t.width, t.rows)
		g.fault, g.stray = &Error{Row: g.rows + row + 1, Col: at - row*t.width + 1, Line: t.line}, t.stray
	}
	for range t.rows {
		g.addRow(t, t.width)
	}
	if t.odd > 0 {
		g.addRow(t, t.odd)
	}
	if len(g.cells) == 0 && len(t.cells) > cap(g.cells) {
		g.cells = t.cells
	} else {
		g.cells = append(g.cells, t.cells...)
	}
}

func (g *grid) addRow(t *token, width int) {
	g.place(t.line)
	g.rows++
	if g.endsShort = width < g.width; width == g.width {
		return
	}
	if g.misfits++; g.misfits == 1 {
		g.otherWidth = width
	} else if width != g.otherWidth {
		g.otherWidth = -1
	}
	if g.fault != nil {
		return
	}
	mend := "make every row as long as the first"
	if g.size.given() {
		mend = "mend the row or the size line"
	}
	switch {
	case t == g.first && t.odd > 0 && t.width == g.width && t.width > 1:
		mend += "; each gap on this line was taken to start a new row"
	case t.rows > 1 || t.odd > 0:
		mend = "write one row a line, with a space between all of its cells or none"
	case g.spacedOut && !g.size.given():
		mend += ", or give each board a size line"
	case !t.inFence:
		mend += "; if chat formatting ate some stars, put the board in a code block"
	}
	g.failRow(g.rows, t.line, fmt.Sprintf("has %s, %s expected", plural(width, "cell"), grouped(g.width)), mend)
}

func (g *grid) failRow(row, line int, what, mend string) {
	if g.fault == nil {
		g.fault = &Error{Row: row, Line: line, cause: fmt.Sprintf(", row %d %s (line %d): %s", row, what, line, mend)}
	}
}

// boardError is a fault of the board as a whole.
func boardError(line int, format string, args ...any) *Error {
	return &Error{Line: line, cause: fmt.Sprintf(" (line %d): ", line) + fmt.Sprintf(format, args...)}
}

func limitError(line int, format string, args ...any) *Error {
	err := boardError(line, format, args...)
	err.TooLarge = true
	return err
}

// check refuses a size that no board can have, or none within the limit.
func (s size) check(maxCells int) *Error {
	switch {
	case s.rows < 1 || s.cols < 1:
		return boardError(s.line, "the size says %d by %d, but each side must be at least 1: write the rows, then the columns", s.rows, s.cols)
	case max(s.rows, s.cols) == maxNumber:
		return limitError(s.line, "the size is past the limit of %s; try a smaller board", plural(maxCells, "cell"))
	case s.cells() > int64(maxCells):
		return limitError(s.line, "the size %d by %d is past the limit of %s; try a smaller board", s.rows, s.cols, plural(maxCells, "cell"))
	}
	return nil
}

func (g *grid) swapped() bool {
	return g.misfits == g.rows && g.rows == g.size.cols && g.otherWidth == g.size.rows
}

// checkRows compares the rows that came with the size line.
func (g *grid) checkRows() {
	s := g.size
	switch {
	case s.rows < 1 || s.cols < 1 || g.fault != nil && g.fault.TooLarge:
	case g.swapped() && g.strays == 0:
		g.fault = boardError(s.line, "the size says %d by %d but the board is %[2]d by %[1]d: rows come first, so write `%[2]d %[1]d`", s.rows, s.cols)
	case g.fault != nil || g.rows == s.rows:
	case g.rows < s.rows:
		g.fault = boardError(s.line, "it has %s, %s expected; add what is missing, or mend the size line", plural(g.rows, "row"), grouped(s.rows))
	default:
		count := plural(g.rows, "row")
		if g.tooLarge {
			count = "at least " + count
		}
		g.fault = boardError(g.lineOf(s.rows), "it has %s, %s expected; mend the size line, or give the next board its own", count, grouped(s.rows))
		g.fault.Row = s.rows + 1
	}
}

// strayError words the fault of a character that is no symbol.
func strayError(at *Error, stray rune, symbols alphabet, named bool) *Error {
	shown := quote(string(stray))
	switch {
	case stray == ' ':
		shown = "the blank"
	case stray == '\ufffd':
		shown = "the unreadable character"
	case stray > '~':
		shown += fmt.Sprintf(" (%U)", stray)
	}
	other := "name the board's format"
	if named {
		other = "choose another format"
	}
	at.cause = fmt.Sprintf(": %s at row %d, column %d (line %d) is not one of the symbols; use %s, or %s",
		shown, at.Row, at.Col, at.Line, symbols.legend(), other)
	return at
}

// unmark drops the first cell of a spaced row, which turned out to be its comment sign.
func (t *token) unmark(c *charset) {
	t.mark, t.cells = t.cells[0], t.cells[1:]
	t.width--
	if bytes.IndexByte(t.cells, t.mark) < 0 {
		t.used &^= c.bit[t.mark]
	}
}
