package notation

import (
	"cmp"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/message"
)

// bannerWidth is the length from which a line of one symbol is plainly decoration.
const bannerWidth = 10

// stretch is the first and last of some lines or bytes. The zero stretch has none.
type stretch struct{ from, to int }

func (s *stretch) cover(from, to int) { s.from, s.to = cmp.Or(s.from, from), to }

// skippedLines keeps the reader's rule: what looked like a row and is in no board is reported with the next board, or at the end.
type skippedLines struct {
	rows, digits stretch
	inDigits     bool                                     // the last board was written in digits
	told         int                                      // the line under the last board, if that board's notes name it
	hint         *token                                   // numbers that may or may not describe the next grid
	ended        struct{ rows, width, line, section int } // the last board that had no size line
}

// enter records a token that is in no run.
func (f *boardFinder) enter(t *token) {
	switch above := f.previous; {
	case t.isPictures() && above.isPictures():
		why := message.New("read.pictures", string(above.stray))
		if t.stray == unicode.ReplacementChar {
			why = message.New("read.not_utf8")
		}
		f.rows.cover(above.Number, t.Number)
		f.fallBackOn(drawing{fault: boardError(above.Number, why)})
	case t.kind == blankToken, t.code && (f.codeLines > 1 || t.kind != numberToken), t.ruler, t.endsSection():
		return
	case t.strays == 0 && t.used.mixed() && t.marked() && t.used != gameSymbols:
		f.rows.cover(t.Number, t.Number) // all three symbols, if so short as to be passed over, are a legend
	case !t.Output && (t.kind == numberToken && t.strays == 0 && (t.spaced || t.width > 2) || t.count > 2 && t.gaps.has(gapBracket)):
		f.digits.cover(t.Number, t.Number)
	}
	if f.hint = nil; t.count == 2 && t.kind == textToken {
		f.hint = t
	}
}

func (t *token) isPictures() bool {
	return t.width > 1 && t.strays*2 > t.width && unicode.Is(unicode.So, t.stray)
}

// enterRun records a run that is no board, unless it is part of a program, a banner, an ellipsis or a word.
func (f *boardFinder) enterRun(g *drawing) {
	banner := !g.used.mixed() && g.width >= bannerWidth || g.used == hash && g.width >= bannerWidth/2
	switch {
	case g.first.code, g.first.Output && g.digits, banner, g.used == dot && g.rows == 1, !g.clean:
	case g.digits:
		f.digits.cover(g.first.Number, g.last.Number)
	default:
		f.rows.cover(g.first.Number, g.last.Number)
	}
}

// settle reports the skipped lines, and forgets them. Lines of digits look like rows only beside a board of digits, or in place of any board.
func (l *skippedLines) settle(digits bool) (notes []message.Message) {
	for _, s := range []stretch{l.rows, l.digits}[:1+count(digits)] {
		if s.from < s.to {
			notes = append(notes, message.New("read.note_lines_skipped", s.from, s.to))
		} else if s.from > 0 && s.from != l.told {
			notes = append(notes, message.New("read.note_not_a_row", s.from))
		}
	}
	l.rows, l.digits, l.inDigits, l.hint = stretch{}, stretch{}, digits, nil
	return notes
}

// annotate says what was passed over before a board and, if it has no size line, what was assumed about it.
func (f *boardFinder) annotate(g *drawing) {
	hint, told := f.hint, f.rows.to
	if g.notes = append(f.settle(g.digits), g.notes...); g.id != nil || g.size.given() || g.fault != nil {
		return
	}
	note := func(applies bool, m message.Message) {
		if applies {
			g.notes = append(g.notes, m)
		}
	}
	t, above, below, ended := g.first, f.previous, f.peek(0), f.ended
	first, last := t.Number, g.last.Number
	note(t.Mark != 0, message.New("read.note_mark", string(t.Mark)))
	note(first != last && (g.gapped || g.inProse && !t.quoted()), message.New("read.note_one_board", first, last))
	note(above.Number != told && above.Number != f.told && g.couldHave(above), message.New("read.note_not_a_row", above.Number))
	note(above.kind == textToken && isDigit(above.lead) && isDigit(above.trail), message.New("read.note_not_a_size", above.Number))
	note(g.couldHave(below), message.New("read.note_not_a_row", below.Number))
	near := ended.section == f.sections && ended.line < first && ended.line+2 >= first
	note(near && ended.width == g.width && min(ended.rows, g.rows) == 1, message.New("read.note_another_board", first))
	note(g.rows == 1 && t.size(0).cells() == int64(t.count-2), message.New("read.note_one_row", first))
	if hint != nil {
		s := hint.size(hint.Number)
		note((s.rows == g.rows) != (s.cols == g.width), message.New("read.note_other_size", s.line, s.rows, s.cols, g.rows, g.width))
	}
	f.told = below.Number * count(g.couldHave(below))
	f.ended.rows, f.ended.width, f.ended.line, f.ended.section = g.rows, g.width, last, f.sections
}

// couldHave tells whether t, which touches g and was not taken, might yet have been meant as its row.
func (g *drawing) couldHave(t *token) bool {
	switch {
	case t.ruler, t.isRow(), t.part == g.first.part, t.part == g.last.part, t.kind == numberToken && (t.width < 2 || t.count == 2):
		return false
	case g.width == 1 && t.spaced:
		return t.used != 0
	}
	return t.width == g.width || t.marks*2 > g.width
}
