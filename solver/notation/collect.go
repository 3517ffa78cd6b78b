package notation

import (
	"fmt"
)

func (f *framer) newGrid(s size) *grid {
	f.grid = grid{size: s, width: s.cols, cells: f.grid.cells[:0], lines: f.grid.lines[:0]}
	return &f.grid
}

// sized reads the rows under a size line.
func (f *framer) sized(s size, header *token) *grid {
	g := f.newGrid(s)
	g.digits = f.peek(0).kind == numberToken
	if g.fault = s.check(f.maxCells); g.fault != nil && !f.patient {
		g.tooLarge = true
		return g
	}
	for !g.tooLarge {
		t, at := f.nextRow(g)
		if t.spaced && t.rows == 1 && t.mark == 0 && t.cells[0] == header.mark && t.width == s.cols+1 {
			t.unmark(f.charset)
		}
		if t.spaced && t.rows == 1 && t.part == header.part && int64(t.width) == s.cells() {
			t.rows, t.width = s.rows, s.cols
		}
		if g.first != nil && !f.continuesSized(g, t, at) {
			break
		}
		g.spacedOut = g.spacedOut || at > 0 && g.rows == 1
		f.take(g, t, at)
	}
	g.checkRows()
	if g.fault == nil {
		f.close(g)
	}
	return g
}

// nextRow gives the next token that is not blank, and its place. Among marked rows, a lone mark is blank.
func (f *framer) nextRow(g *grid) (*token, int) {
	if g.first != nil && g.last.leavesListOpen() {
		f.skipToItem(g)
	}
	t, at := f.peekPast(0)
	if g.first != nil && g.first.mark != 0 && t.mark == 0 && len(t.cells) == 1 && t.cells[0] == g.first.mark {
		return f.peekPast(at + 1)
	}
	return t, at
}

// skipToItem passes the blank lines and comments between two rows of one list.
func (f *framer) skipToItem(g *grid) {
	at := 0
	for t := f.peek(0); at < lookAhead && (t.kind == blankToken || t.remark && !g.last.remark && (!t.isRow() || !t.quoted)); t = f.peek(at) {
		at++
	}
	if next := f.peek(at); at > 0 && next.isRow() && next.quoted && next.rows == 1 && next.list == g.last.list && !next.before {
		f.drop(at)
		g.gapped = true
	}
}

// continuesSized tells whether t, which is at that place, is a row that is due, or one too many.
func (f *framer) continuesSized(g *grid, t *token, at int) bool {
	if t.cells == nil || !joins(g.last, t) {
		return false
	}
	fits := t.width == g.width
	due := g.rows < g.size.rows
	if t.kind == numberToken {
		header := t.count == 2 && t.values[0] > 0
		switch {
		case !g.digits && !f.namesDigits:
			return due && fits && g.width > 2
		case due:
			return fits || !header || t.strays == 0
		case header:
			next, _ := f.peekPast(at + 1)
			return fits && t.strays == 0 && (next.cells == nil || next.width != t.values[1])
		}
		return (fits || t.width > 2 && t.spaced) && t.strays == 0 && (at == 0 || g.spacedOut)
	}
	switch {
	case due:
		return fits || t.isRow() || t.kind == rowToken && !t.inProse() && t.used.has(star|hash)
	case t.kind != rowToken:
		return false
	case at > 0 && !g.spacedOut:
		return fits && t.isRow() && !t.inProse() && f.isLone(t, at)
	case fits:
		return t.isRow() || t.used.has(star|hash) && !t.inProse()
	}
	return t.isRow() && !isTrivial(t)
}

// close passes a header that starts with 0, and what follows it as far as the next fence.
func (f *framer) close(g *grid) {
	end, at := f.peekPast(0)
	if end.kind != numberToken || end.count == 0 || end.count > 2 || end.values[0] != 0 || end.inProse() || end.width > 1 && !end.spaced {
		return
	}
	unread := false
	for f.drop(at + 1); !f.peek(0).endsSection(); f.drop(1) {
		t := f.peek(0)
		unread = unread || t.isRow() || t.kind == idToken || t.kind == numberToken && g.digits
	}
	if unread {
		g.note("The 0 on line %d closes the input, so the rows after it were not read.", end.line)
	}
}

func (g *grid) note(format string, args ...any) {
	g.notes = append(g.notes, fmt.Sprintf(format, args...))
}

// bare reads a grid that has no size line.
func (f *framer) bare() *grid {
	g := f.newGrid(size{})
	t := f.peek(0)
	g.digits = t.kind == numberToken && f.peek(1).kind != rowToken
	g.opensBlock = f.spoken != nil && f.spoken.kind == openToken
	for at := 0; !g.tooLarge && (g.first == nil || f.continuesBare(g, t, at)); t, at = f.nextRow(g) {
		if g.first != nil {
			g.checkSequel(t, at)
		}
		f.take(g, t, at)
	}
	if g.ruled = f.ruler != nil && g.first.labelled; g.ruled {
		g.checkRuled(f.ruler, f.peek(0))
	}
	if g.fault == nil {
		f.annotate(g)
	}
	return g
}

// continuesBare tells whether t, which is at that place, is the next row, sound or not.
func (f *framer) continuesBare(g *grid, t *token, at int) bool {
	if t.cells == nil || !joins(g.last, t) {
		return false
	}
	fits := t.width == g.width
	var row bool
	switch {
	case at == 0 && t.touchesRow(g.width):
		row = true
	case t.kind == numberToken && (g.digits || f.namesDigits):
		row = fits || t.width > 2 && t.spaced || t.strays == 0 && t.width > 1 && t.count != 2
	case t.kind == numberToken:
		next := f.peek(at + 1)
		between := at == 0 && !t.spaced && next.isRow() && next.width == g.width
		row = fits && g.width > 2 && (between || t.strays == 0 && g.used.has(smallO))
	case t.kind == textToken || t.isWordBeside(g.used):
		// Between two rows, even a word is more likely a row than a title.
		next := f.peek(at + 1)
		row = at == 0 && fits && !t.ruler && !t.divider && next.isRow() && next.width == g.width
	case t.ruler && (g.last.labelled || f.peek(at+1).labelled):
	default:
		row = t.like == solid || fits && !isEllipsis(t, g.last) && (at == 0 || t.used != 0)
	}
	if !row || at == 0 {
		return row
	}
	// Past a blank line, rows that each stand alone are one board.
	if t.rows > 1 || g.last.rows > 1 || t.inProse() || g.last.after {
		return false
	}
	single, lone := g.rows == 1 || g.spacedOut, f.isLone(t, at)
	if single && lone {
		near := max(t.width-g.width, g.width-t.width) <= 1 && t.used != dot && g.used != dot
		joined := fits || near || g.spacedOut || !isTrivial(t) && !isTrivial(g.last)
		g.spacedOut = g.spacedOut || joined
		return joined
	}
	if fits && (single || lone) {
		g.failRow(g.rows+1, t.line, "follows a blank line, so it may start another board", "remove the blank line, or give each board a size line")
		return true
	}
	return false
}

// isLone tells whether no row stands right under t, which is at that place.
func (f *framer) isLone(t *token, at int) bool {
	next := f.peek(at + 1)
	return t.rows == 1 && !next.isRow() && (next.kind != t.kind || next.width != t.width)
}

// isTrivial recognises what is more often a rule or an ellipsis than a row.
func isTrivial(t *token) bool { return !t.used.mixed() && !t.used.has(star) && t.strays == 0 }

func isEllipsis(t, beside *token) bool { return t.inProse() && t.used == dot && beside.used.has(star) }

// joins tells whether b's place on its line lets it be the row after a.
func joins(a, b *token) bool {
	switch {
	case a.closed || a.part == b.part:
		return false
	case b.before:
		return a.before && a.after == b.after && a.width == b.width
	}
	return !a.before || !a.after
}

// checkSequel looks for signs that t is not simply the next row, where no size line would show it.
func (g *grid) checkSequel(t *token, at int) {
	last, row := g.last, g.rows+1
	step := t.label - last.label
	switch {
	case t.strays > 0:
	case (t.rows > 1 || last.rows > 1) && !last.goesOn:
		if last.rows > 1 {
			row, t = g.rows-last.rows+1, last
		}
		g.failRow(row, t.line, "is in several pieces, which may be rows or parts of one",
			"write one row a line, with a space between all of its cells or none, and a blank line between boards")
	case t.width != g.width:
	case t.labelled && last.labelled && step != 1 && step != -1 && step != t.line-last.line:
		g.failRow(row, t.line, fmt.Sprintf("is numbered %d, after %d", t.label, last.label), "add any missing row, or remove the numbers")
	case g.spacedOut && at == 0:
		g.failRow(row, t.line, "has no blank line above it, unlike the others", "remove the blank lines, or give each board a size line")
	}
}

// checkRuled holds a numbered grid to its ruler, under which every numbered line is meant as a row.
func (g *grid) checkRuled(ruler, next *token) {
	const unread, mend = "is not a row of cells", "write each cell as `*`, `x`, `#` or `B`"
	switch {
	case g.first.label > 1 && g.last.label != 1:
		g.failRow(1, ruler.line+1, unread+", or is missing", mend)
	case ruler.rows == 1 && ruler.odd == 0 && ruler.width != g.width:
		g.failRow(1, g.first.line, fmt.Sprintf("has %s, under a ruler of %d", plural(g.width, "cell"), ruler.width), "mend the rows, or remove the ruler")
	case max(g.first.label, g.last.label) > g.rows:
		g.failRow(g.rows, g.last.line, fmt.Sprintf("is numbered %d", g.last.label), "add any missing row, or remove the numbers")
	case next.labelled && next.label == g.last.label+1 && next.line == g.last.line+1 && next.count == 0:
		g.failRow(g.rows+1, next.line, unread, mend)
	}
}

// checkMargin refuses a row that starts unlike the first, since what was taken for a margin may then mean something.
func (g *grid) checkMargin(t *token) {
	first := g.first
	fail := func(itsOwn bool, what, mend string) {
		if itsOwn {
			g.failRow(g.rows+1, t.line, what, mend)
		} else {
			g.failRow(1, first.line, what, mend)
		}
	}
	switch {
	case t.remark != first.remark && t.quoted && first.quoted && (t.remark || t.comma || g.last.comma):
		fail(t.remark, "is commented out", "remove the row, or its comment sign")
	case (t.mark == '+') != (first.mark == '+'):
		fail(t.mark == '+', "starts with `+`, unlike other rows", "remove the `+`, or write a cell in its place")
	case t.mark != first.mark:
		fail(t.mark != 0, "has a space after its first cell", "put a space between all of its cells or none")
	case t.blanks != first.blanks && t.spaced && !t.bracketed && t.width == g.width:
		fail(t.blanks > first.blanks, "starts with a blank cell", "write a symbol in every cell")
	}
}

// take adds t, which is at that place, and then as many plain rows as the fast path finds.
func (f *framer) take(g *grid, t *token, at int) {
	f.drop(at + 1)
	if g.first != nil && t.strays == 0 {
		g.checkMargin(t)
	}
	g.add(t)
	if g.fault == nil && f.idle() && t.mark == 0 && !t.inProse() && t.rows == 1 && !t.labelled && (g.size.given() || !g.digits && !g.spacedOut) {
		f.takePlain(g)
	}
	if g.tooLarge = len(g.cells) > f.maxCells; g.tooLarge && !g.size.given() && g.fault == nil {
		g.fault = limitError(g.first.line, "it is past the limit of %s; try a smaller board", plural(f.maxCells, "cell"))
	}
}

// takePlain is the fast path: it takes lines that hold only symbols which the board has already shown.
func (f *framer) takePlain(g *grid) {
	most := g.size.rows
	if !g.size.given() {
		most = f.maxCells/g.width + 1
	}
	var room [32]byte
	symbols := f.list(room[:0], g.used)
	for g.rows < most {
		g.reserve()
		line, before, want := f.lines.number+1, len(g.cells), most-g.rows
		if before < steadyBuffer/4 {
			want = min(want, steadyBuffer/4/g.width+1)
		}
		g.cells = f.lines.copyRows(g.cells, g.width, want, symbols)
		rows := (len(g.cells) - before) / g.width
		if rows == 0 {
			return
		}
		g.lines = append(g.lines, lineRun{g.rows, line, 1})
		g.rows += rows
		f.content += rows
		f.section += rows
		f.part += rows
		g.last = &token{kind: rowToken, like: solid, line: f.lines.number, part: f.part, code: g.last.code, rowSet: rowSet{rows: 1, width: g.width, used: g.used}}
		if rows < want {
			return
		}
	}
}

// annotate says what was assumed about a grid with no size line, wherever another reading was near.
func (f *framer) annotate(g *grid) {
	if g.first.mark != 0 {
		g.note("The `%c` that starts each line was taken as a bullet or a comment sign, not as a cell.", g.first.mark)
	}
	if (g.spacedOut || g.gapped || g.inProse && !g.first.quoted) && g.first.line != g.last.line {
		g.note("Lines %d to %d were read as one board.", g.first.line, g.last.line)
	}
	for _, t := range [...]*token{f.previous, f.peek(0)} {
		if t == nil || t.ruler || t.isRow() || t.part == g.first.part || t.part == g.last.part || t.kind == numberToken && (t.width < 2 || t.count == 2) {
			continue
		}
		if t.cells != nil && t.width == g.width || t.marks > 0 && t.marks*2 > g.width || g.width == 1 && (t.loneCell || t.spaced && t.used != 0) {
			g.note("Line %d was not taken as a row.", t.line)
		}
	}
	if e := f.ended; e.width == g.width && min(e.rows, g.rows) == 1 && e.line < g.first.line && e.line+2 >= g.first.line && e.section == f.sections {
		g.note("Line %d was taken to start another board; if it is a row of the one before, remove the words between.", g.first.line)
	}
	if t := g.first; g.digits && g.rows == 1 && t.count > 2 && t.values[0]*t.values[1] == t.count-2 {
		g.note("Line %d was taken as one row; if it starts with a size, give that a line of its own.", t.line)
	}
	if t := f.previous; t != nil && t.numeric && !t.ruler {
		g.note("Line %d was not taken as the size, which is two whole numbers.", t.line)
	}
	if h := f.hint; h != nil && h.count == 2 && h.kind == textToken && (h.values[0] != g.rows || h.values[1] != g.width) && (h.values[0] == g.rows || h.values[1] == g.width) {
		g.note("Line %d speaks of %d by %d, but the board is %d by %d.", h.line, h.values[0], h.values[1], g.rows, g.width)
	}
}
