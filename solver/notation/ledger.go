package notation

import "github.com/bombgrid/bombgrid/solver/message"

// bannerWidth is the length from which a line of one symbol is plainly decoration.
const bannerWidth = 10

// stretch is the first and last of some lines. The zero stretch has none.
type stretch struct{ from, to int }

func (s *stretch) cover(from, to int) {
	if s.to = to; s.from == 0 {
		s.from = from
	}
}

// ledger keeps the reader's rule: what looked like a row and is in no board is reported with the next board, or at the end.
type ledger struct {
	rows, digits stretch
	hint         *token                                   // numbers that may or may not describe the next grid
	ended        struct{ rows, width, line, section int } // the last board that had no size line
}

func (l *ledger) skip(from, to int) { l.rows.cover(from, to) }

// enter records a token that is in no run.
func (f *framer) enter(t *token) {
	switch {
	case t.code || t.ruler || t.endsSection():
		return
	case t.kind == rowToken && t.strays == 0 && t.width > 1 && t.used.mixed() && t.used.has(star|hash) && t.used != gameSymbols:
		f.skip(t.Number, t.Number) // all three symbols, if so short as to be passed over, are a legend
	case t.kind == numberToken && t.width > 1 && t.spaced && t.strays == 0 && !t.Output:
		f.digits.cover(t.Number, t.Number)
	}
	if f.hint = nil; t.count == 2 && t.kind == textToken {
		f.hint = t
	}
}

// enterRun records a run that is no board, unless it is part of a program, a banner, an ellipsis or a word.
func (f *framer) enterRun(g *grid) {
	decoration := !g.used.mixed() && (g.width >= bannerWidth || g.used == hash && g.width >= bannerWidth/2 || g.used == dot && g.rows == 1)
	switch {
	case g.first.code || g.first.Output && g.digits || decoration || !g.clean:
	case g.digits:
		f.digits.cover(g.first.Number, g.last.Number)
	default:
		f.skip(g.first.Number, g.last.Number)
	}
}

// settle empties the ledger. Lines of digits look like rows only beside a board of digits.
func (l *ledger) settle(digits bool) (notes []message.Message) {
	if !digits {
		l.digits = stretch{}
	}
	for _, s := range [...]stretch{l.rows, l.digits} {
		if s.from < s.to {
			notes = append(notes, message.New("read.note_lines_skipped", s.from, s.to))
		} else if s.from > 0 {
			notes = append(notes, message.New("read.note_not_a_row", s.from))
		}
	}
	l.rows, l.digits, l.hint = stretch{}, stretch{}, nil
	return notes
}

// annotate says what was passed over before a board and, if it has no size line, what was assumed about it.
func (f *framer) annotate(g *grid) {
	hint, told := f.hint, f.rows.to
	if g.notes = append(f.settle(g.digits), g.notes...); g.id != nil || g.size.given() || g.fault != nil {
		return
	}
	note := func(m message.Message) { g.notes = append(g.notes, m) }
	first, last := g.first.Number, g.last.Number
	if g.first.Mark != 0 {
		note(message.New("read.note_mark", string(g.first.Mark)))
	}
	if (g.spacedOut || g.gapped || g.inProse && !g.first.quoted()) && first != last {
		note(message.New("read.note_one_board", first, last))
	}
	for _, t := range [...]*token{f.previous, f.peek(0)} {
		if t == nil || t.Number == told || t.ruler || t.isRow() || t.part == g.first.part || t.part == g.last.part || t.kind == numberToken && (t.width < 2 || t.count == 2) {
			continue
		}
		if t.cells != nil && t.width == g.width || t.marks*2 > g.width || g.width == 1 && t.spaced && t.used != 0 {
			note(message.New("read.note_not_a_row", t.Number))
		} else if t == f.previous && isDigit(t.lead) && isDigit(t.trail) && t.count != 1 {
			note(message.New("read.note_not_a_size", t.Number))
		}
	}
	if e := f.ended; e.width == g.width && min(e.rows, g.rows) == 1 && e.line < first && e.line+2 >= first && e.section == f.sections {
		note(message.New("read.note_another_board", first))
	}
	if t := g.first; g.digits && g.rows == 1 && t.count > 2 && t.values[0]*t.values[1] == t.count-2 {
		note(message.New("read.note_one_row", first))
	}
	if hint != nil && (hint.values[0] == g.rows) != (hint.values[1] == g.width) {
		note(message.New("read.note_other_size", hint.Number, hint.values[0], hint.values[1], g.rows, g.width))
	}
	f.ended.rows, f.ended.width, f.ended.line, f.ended.section = g.rows, g.width, last, f.sections
}
