package notation

import (
	"bytes"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
)

// run gathers the rows that stand together, from the next token on. The size may be none.
func (f *boardFinder) run(s size) *drawing {
	f.drawing = drawing{size: s, width: s.cols, cells: f.drawing.cells[:0], debuts: f.drawing.debuts[:0], fault: s.check(f.MaxCells)}
	g, t := &f.drawing, f.peek(0)
	g.digits = t.kind == numberToken && (s.given() || !f.peek(1).mayBeRow())
	if g.tooLarge = g.fault != nil && !f.patient; g.tooLarge {
		return g
	}
	if t.spaced && t.part == s.part && int64(t.width) == s.cells() {
		t.rows, t.width = s.rows, s.cols // the cells are on the size's line
	}
	for at := 0; ; {
		f.drop(at + 1)
		g.add(t, at > 0)
		f.takePlain(g)
		if g.tooLarge = len(g.cells) > f.MaxCells; g.tooLarge {
			return g
		}
		if t, at = f.peekPast(0); t.Mark == 0 && string(t.cells) == string(g.first.Mark) {
			t, at = f.peekPast(at + 1) // among marked rows, a lone mark is blank
		}
		if !f.continues(g, t, at) {
			return g
		}
	}
}

// startsRun tells whether t is the first row of a grid with no size line.
func (f *boardFinder) startsRun(t *token) bool {
	if t.cells == nil || t.kind == textToken || f.isRuler(0) {
		return false
	}
	next, at := f.peekPast(1)
	beside := next.mayBeRow() && next.width == t.width && joins(t, next)
	switch {
	case t.isRow():
		return len(t.cells) > 1 || next.Mark != t.cells[0]
	case t.kind == numberToken:
		return f.startsDigits(t, beside && at == 1 && next.isRow())
	case beside && next.isRow():
		return !isEllipsis(t, next) && (at == 1 || t.used != 0 && f.isLone(at))
	case t.strays > 0 || !t.marked():
		return false
	case beside: // two faint rows vouch for each other
		return at == 1 && !t.code && next.strays == 0 && next.marked() && (t.used | next.used).mixed()
	}
	return !t.spaced && f.isAlone(1, 1)
}

// continues tells whether t, which is at that place, is g's next row, sound or not.
func (f *boardFinder) continues(g *drawing, t *token, at int) bool {
	fits := t.width == g.width
	switch {
	case t.cells == nil || !joins(g.last, t):
		return false
	case t.kind == numberToken:
		return f.continuesInDigits(g, t, at) && (at == 0 || g.size.given() || f.bridges(g, t, at))
	case g.isShort():
		return fits || t.isRow() || t.isMarkedLine()
	case g.size.given():
		return f.isExtra(g, t, at)
	case t.ruler && (g.last.Labelled || f.peek(at+1).Labelled):
		return false
	case t.kind == textToken: // between two rows, even a word is one
		return fits && f.isBetweenRows(g, at)
	case at > 0:
		return (t.isRow() || fits && t.used != 0) && f.bridges(g, t, at)
	}
	return t.isRow() || fits && !isEllipsis(t, g.last)
}

// isExtra tells whether t is a row more than the size line asks for.
func (f *boardFinder) isExtra(g *drawing, t *token, at int) bool {
	fits := t.width == g.width
	switch {
	case t.isRule() && t.spaced != g.last.spaced:
		return false
	case at > 0 && !g.spacedOut:
		after, _ := f.peekPast(at + 1)
		return fits && t.isRow() && !t.inProse() && f.isLone(at) && (!t.isRule() || after.endsSection())
	case fits:
		return t.isRow() || t.isMarkedLine()
	}
	return t.isRow() && !t.isTrivial() && !t.isRule()
}

// bridges tells whether a run with no size goes on past a blank line, as it does if every row stands alone.
func (f *boardFinder) bridges(g *drawing, t *token, at int) bool {
	rule := t.isRule() || g.rows == 1 && g.last.isRule()
	if max(t.rows, g.last.rows) > 1 || t.inProse() || g.last.after || rule && t.spaced != g.last.spaced {
		return false
	}
	fits, single, lone := t.width == g.width, g.rows == 1 || g.spacedOut, f.isLone(at)
	if single && lone {
		near := max(t.width-g.width, g.width-t.width) == 1 && t.used != dot && g.used != dot
		return fits || near || g.spacedOut || !t.isTrivial() && !g.last.isTrivial()
	}
	doubtful := fits && single != lone
	if doubtful {
		g.failRow(g.rows+1, t.Number, message.New("read.row_after_blank", g.rows+1), message.New("read.cure_blank"))
	}
	return doubtful
}

func (f *boardFinder) isBetweenRows(g *drawing, at int) bool {
	return at == 0 && f.peek(1).isRow() && f.peek(1).width == g.width
}

// isLone tells whether no row stands right under the token at that place.
func (f *boardFinder) isLone(at int) bool {
	t, next := f.peek(at), f.peek(at+1)
	alike := next.kind == t.kind || next.kind == faintToken
	return t.rows == 1 && !next.isRow() && (!alike || next.width != t.width)
}

// isAlone tells whether the input has no other board, no row from that place on, and no more lines than that many rows.
func (f *boardFinder) isAlone(rows, from int) bool {
	for at := 0; f.content <= rows && at < lookAhead; at++ {
		f.peek(at)
	}
	return f.content <= rows && f.found == 0 && !slices.ContainsFunc(f.ahead[from:], func(t *token) bool { return t.mayBeRow() && t.strays*2 < t.width })
}

// isRuler tells whether the token at that place names the columns of rows under it.
func (f *boardFinder) isRuler(at int) bool {
	t := f.peek(at)
	if !t.ruler || t.kind == textToken {
		return t.ruler
	}
	next, _ := f.peekPast(at + 1)
	return next.mayBeRow() && (next.Labelled || t.width > 2)
}

func (t *token) isMarkedLine() bool { return t.mayBeRow() && t.marked() && !t.inProse() }

// isTrivial recognises what is more often an ellipsis or a heading's hashes than a row.
func (t *token) isTrivial() bool { return !t.used.mixed() && t.used != star && t.strays == 0 }

// isRule recognises a line that Markdown would draw as a rule.
func (t *token) isRule() bool {
	return t.width >= 3 && t.rows == 1 && bytes.Count(t.cells, []byte("*")) == len(t.cells) && !t.inProse() && !t.listed && t.gaps&^gapSpace == 0
}

var markdown = lazy(`^\*\*[^*]\*\*$`)

// isMarkdown recognises a symbol in bold, a heading of one symbol, and a legend.
func (t *token) isMarkdown() bool {
	if !t.spaced {
		return !t.quoted() && t.width == len("**x**") && markdown().Match(t.cells)
	}
	heading := t.width == 2 && t.cells[0] == '#' && t.gaps == gapSpace
	return heading || t.gaps.has(gapTick) && t.width <= 3 || t.width == 3 && t.used == gameSymbols && t.gaps == gapSpace
}

func isEllipsis(t, beside *token) bool { return t.inProse() && t.used == dot && beside.used.has(star) }

// joins tells whether b's place on its line lets it be the row after a.
func joins(a, b *token) bool {
	switch {
	case a.whole, a.part == b.part:
		return false
	case b.before:
		return a.before && a.after == b.after && a.width == b.width
	}
	return !a.before || !a.after
}
