package notation

import (
	"bytes"

	"github.com/bombgrid/bombgrid/solver/message"
)

// run gathers the rows that stand together, from the next token on. The size may be none.
func (f *framer) run(s size) *grid {
	f.grid = grid{size: s, width: s.cols, cells: f.grid.cells[:0], lines: f.grid.lines[:0]}
	g, t := &f.grid, f.peek(0)
	g.digits = t.kind == numberToken && (s.given() || f.peek(1).kind != rowToken)
	if g.fault = s.check(f.maxCells); g.fault != nil && !f.patient {
		g.tooLarge = true
		return g
	}
	for at := 0; ; t, at = f.nextRow(g) {
		if t.spaced && t.rows == 1 && t.part == s.part && int64(t.width) == s.cells() {
			t.rows, t.width = s.rows, s.cols // the cells are on the size's line
		}
		if g.first != nil && !f.continues(g, t, at) {
			return g
		}
		f.drop(at + 1)
		g.add(t, at > 0)
		f.takePlain(g)
		if g.tooLarge = len(g.cells) > f.maxCells; g.tooLarge {
			return g
		}
	}
}

// nextRow gives the next token that could be a row, and its place.
func (f *framer) nextRow(g *grid) (*token, int) {
	if last := g.last; last.gaps.has(gapOpen) && last.quoted() && last.trail == ',' && last.rows == 1 && (last.gaps.has(gapBracket) || !last.spaced) {
		// Blank lines and comments do not end a list.
		at := 0
		for t := f.peek(0); at < lookAhead && (t.kind == blankToken || t.Remark && !last.Remark && (!t.isRow() || !t.quoted())); t = f.peek(at) {
			at++
		}
		if next := f.peek(at); at > 0 && next.isRow() && next.quoted() && next.rows == 1 && next.list == last.list && !next.before {
			f.drop(at)
			g.gapped = true
		}
	}
	t, at := f.peekPast(0)
	if t.Mark == 0 && len(t.cells) == 1 && t.cells[0] == g.first.Mark {
		return f.peekPast(at + 1) // among marked rows, a lone mark is blank
	}
	return t, at
}

// continues tells whether t, which is at that place, is g's next row, sound or not.
func (f *framer) continues(g *grid, t *token, at int) bool {
	fits, due := t.width == g.width, g.rows < g.size.rows
	switch {
	case t.cells == nil || !joins(g.last, t):
		return false
	case at == 0 && t.touchesRow(g.width) && (due || !g.size.given()):
		return true
	case t.kind == numberToken:
		return f.continuesInDigits(g, t, at) && (at == 0 || g.size.given() || f.bridges(g, t, at))
	case due:
		return fits || t.isRow() || t.kind == rowToken && !t.inProse() && t.used.has(star|hash)
	case g.size.given() && (t.kind != rowToken || t.isRule() && t.spaced != g.last.spaced):
		return false
	case g.size.given() && at > 0 && !g.spacedOut:
		after, _ := f.peekPast(at + 1)
		return fits && t.isRow() && !t.inProse() && f.isLone(t, at) && (!t.isRule() || after.endsSection())
	case g.size.given() && fits:
		return t.isRow() || t.used.has(star|hash) && !t.inProse()
	case g.size.given():
		return t.isRow() && !t.isTrivial() && !t.isRule()
	case t.kind == textToken || t.isWordBeside(g.used):
		return at == 0 && fits && !t.ruler && f.standsOverRow(g, at) // between two rows, even a word is one
	case t.ruler && (g.last.Labelled || f.peek(at+1).Labelled):
		return false
	}
	row := t.like == solid || fits && !isEllipsis(t, g.last) && (at == 0 || t.used != 0)
	return row && (at == 0 || f.bridges(g, t, at))
}

// continuesInDigits tells a row from a size, an answer or a closing 0.
func (f *framer) continuesInDigits(g *grid, t *token, at int) bool {
	fits, sound, due := t.width == g.width, t.strays == 0, g.rows < g.size.rows
	header, digits := t.count == 2 && t.values[0] > 0, g.digits || f.namesDigits
	switch {
	case !digits:
		zerosForO := sound && g.used.has(smallO)
		return fits && g.width > 2 && (due || !g.size.given() && (zerosForO || at == 0 && !t.spaced && f.standsOverRow(g, at)))
	case !g.size.given():
		return fits || t.width > 2 && t.spaced || sound && t.width > 1 && t.count != 2
	case due:
		return fits || !header || sound
	case header:
		next, _ := f.peekPast(at + 1)
		return fits && sound && (next.cells == nil || next.width != t.values[1])
	}
	return (fits || t.width > 2 && t.spaced) && sound && (at == 0 || g.spacedOut)
}

// bridges tells whether a run with no size goes on past a blank line, as it does if every row stands alone.
func (f *framer) bridges(g *grid, t *token, at int) bool {
	if t.rows > 1 || g.last.rows > 1 || t.inProse() || g.last.after || t.spaced != g.last.spaced && (t.isRule() || g.rows == 1 && g.last.isRule()) {
		return false
	}
	fits, single, lone := t.width == g.width, g.rows == 1 || g.spacedOut, f.isLone(t, at)
	if single && lone {
		near := max(t.width-g.width, g.width-t.width) <= 1 && t.used != dot && g.used != dot
		return fits || near || g.spacedOut || !t.isTrivial() && !g.last.isTrivial()
	} else if fits && (single || lone) {
		g.failRow(g.rows+1, t.Number, message.New("read.row_after_blank", g.rows+1), message.New("read.cure_blank"))
		return true
	}
	return false
}

func (f *framer) standsOverRow(g *grid, at int) bool {
	next := f.peek(at + 1)
	return next.isRow() && next.width == g.width
}

// isLone tells whether no row stands right under t, which is at that place.
func (f *framer) isLone(t *token, at int) bool {
	next := f.peek(at + 1)
	return t.rows == 1 && !next.isRow() && (next.kind != t.kind || next.width != t.width)
}

// isTrivial recognises what is more often an ellipsis or a heading's hashes than a row.
func (t *token) isTrivial() bool { return !t.used.mixed() && !t.used.has(star) && t.strays == 0 }

// isRule recognises a line that Markdown would draw as a rule.
func (t *token) isRule() bool {
	return t.used == star && t.strays == 0 && t.rows == 1 && t.width >= 3 && !t.inProse() && t.gaps&^gapSpace == 0
}

func isEllipsis(t, beside *token) bool { return t.inProse() && t.used == dot && beside.used.has(star) }

// joins tells whether b's place on its line lets it be the row after a.
func joins(a, b *token) bool {
	switch {
	case a.gaps.has(gapWhole) || a.part == b.part:
		return false
	case b.before:
		return a.before && a.after == b.after && a.width == b.width
	}
	return !a.before || !a.after
}

// takePlain is the fast path: it takes lines that hold only symbols which the board has already shown.
func (f *framer) takePlain(g *grid) {
	t, most := g.last, g.size.rows
	idle := len(f.ahead) == 0 && len(f.phrase.rest) == 0 && f.column == nil
	if !idle || g.fault != nil || t.Mark != 0 || t.inProse() || t.rows > 1 || t.Labelled || t.spaced || t.Comment || !g.size.given() && (g.digits || g.spacedOut) {
		return
	} else if !g.size.given() {
		most = f.maxCells/g.width + 1
	}
	var room [32]byte
	symbols := f.list(room[:0], g.used)
	// Batches double, so that an early stop wastes no more than was gained.
	for batch := 1; g.rows < most; batch = min(batch*2, manyCells) {
		g.reserve()
		rows, line := f.lines.Bulk(func(text []byte) (int, int) {
			cells, rows, size := cutRows(g.cells, text, g.width, min(batch, most-g.rows))
			// Counting each symbol in turn, with vector instructions, is far faster than one plain loop.
			odd := rows * g.width
			for i := range symbols {
				odd -= bytes.Count(cells[len(g.cells):], symbols[i:i+1])
			}
			if odd > 0 {
				return 0, 0
			}
			g.cells = cells
			return rows, size
		})
		if rows == 0 {
			return
		}
		if g.last == t {
			g.lines = append(g.lines, lineRun{g.rows, line, 1})
			g.last = &token{kind: rowToken, like: solid, code: t.code, rowSet: rowSet{rows: 1, width: g.width, used: g.used}}
		}
		g.rows, f.content = g.rows+rows, f.content+rows
		g.last.Number, g.last.part = line+rows-1, f.content
	}
}

// cutRows appends up to most rows of text that each end in a line break after width bytes.
func cutRows(cells, text []byte, width, most int) (_ []byte, rows, used int) {
	for ; rows < most && used+width < len(text); rows++ {
		end := used + width
		if text[end] == '\r' && end+1 < len(text) {
			end++
		}
		if text[end] != '\n' {
			break
		}
		if width == 1 {
			cells = append(cells, text[used]) // a call to copy would take most of the time
		} else {
			cells = append(cells, text[used:used+width]...)
		}
		used = end + 1
	}
	return cells, rows, used
}
