package notation

import (
	"errors"
	"fmt"
	"io"
)

// lookAhead is how many tokens may stand between two parts of a board.
const lookAhead = 12

// framer finds where boards begin and end among the tokens.
type framer struct {
	lexer
	maxCells int
	patient  bool // go on through the rows under a size that is refused

	grid      grid                                     // reused, with its buffers
	found     int                                      // boards so far
	previous  *token                                   // the last token passed over, or nil just after a board
	spoken    *token                                   // the last that was not blank
	hint      *token                                   // numbers that may or may not describe the next grid
	ruler     *token                                   // one that only numbered lines have followed
	judged    bool                                     // the last board had a size line, and only blanks have come since
	sections  int                                      // fences passed
	ended     struct{ rows, width, line, section int } // the last board that had no size line
	announced *token                                   // a count of boards
	// What to fall back on if the input has no board.
	spare      *grid
	spareFault *Error
}

// frame gives the next board, sound or not, or io.EOF. The grid is valid until the next call.
func (f *framer) frame() (*grid, error) {
	for {
		t := f.peek(0)
		var g *grid
		switch t.kind {
		case endToken:
			return f.finish(t)
		case idToken:
			f.drop(1)
			g = &grid{id: t}
		case numberToken:
			g = f.afterNumbers(t)
		}
		if g == nil && f.startsBare(t) {
			if g = f.bare(); !f.significant(g) {
				f.keepSpare(g)
				f.previous, f.spoken, f.judged = g.last, g.last, false
				continue
			}
		}
		if g == nil {
			f.pass(t)
			continue
		}
		if err := f.cutShort(g); err != nil {
			return nil, err
		}
		f.found++
		if g.last != nil && !g.size.given() {
			f.ended.rows, f.ended.width, f.ended.line, f.ended.section = g.rows, g.width, g.last.line, f.sections
		}
		f.previous, f.spoken, f.hint, f.ruler, f.judged = nil, nil, nil, nil, g.size.given()
		return g, nil
	}
}

// pass goes by a token that is no part of a board.
func (f *framer) pass(t *token) {
	f.drop(1)
	if f.previous = t; t.kind == blankToken {
		return
	}
	if f.judged = false; !t.labelled {
		f.ruler = nil
	}
	switch {
	case t.endsSection():
		f.sections++
	case t.ruler:
		if !t.labelled {
			f.ruler = t
		}
	case t.count > 0 && !t.code && t.count <= 2:
		f.hint = t
	default:
		f.hint = nil
	}
	f.spoken = t
}

// cutShort gives the error that ended the input, if the board may have gone on past it.
func (f *framer) cutShort(g *grid) error {
	if g.id != nil || g.size.given() && g.rows >= g.size.rows || g.tooLarge || g.stray != 0 || g.misfits > 0 {
		return nil
	}
	t, at := f.peekPast(0)
	if t.err == nil || at > 0 && g.rows > 1 && !g.spacedOut && !g.size.given() {
		return nil
	}
	return f.failure(t)
}

func (f *framer) failure(end *token) error {
	switch {
	case errors.Is(end.err, errLongLine):
		return limitError(end.line, "the line is longer than %s, and the limit is %s in a board; try a smaller board",
			plural(f.lines.longest, "byte"), plural(f.maxCells, "cell"))
	case errors.Is(end.err, ErrNotText):
		return ErrNotText
	}
	return fmt.Errorf("reading line %d: %w", end.line, end.err)
}

func (f *framer) finish(end *token) (*grid, error) {
	switch {
	case end.err != nil:
		return nil, f.failure(end)
	case f.found > 0 && f.announced != nil && f.found < f.announced.values[0]:
		return nil, boardError(f.announced.line, "the input announces %s but holds %s; add what is missing, or mend that number",
			plural(f.announced.values[0], "board"), grouped(f.found))
	case f.found > 0:
		return nil, io.EOF
	case f.codeLines > 1 && (f.spare == nil || f.content > f.spare.rows):
		// A program's scraps are no board gone wrong.
	case f.spareFault != nil:
		return nil, f.spareFault
	case f.spare != nil && (f.content <= f.spare.rows || f.spare.fault != nil):
		f.found++
		return f.spare, nil
	}
	return nil, ErrNoBoard
}

// afterNumbers reads the board that t is the size line of, if it is one.
func (f *framer) afterNumbers(t *token) *grid {
	plain := !t.inProse() && !t.code
	declared := size{rows: t.values[0], cols: t.values[1], line: t.line}
	// Nothing else can be meant here, so a size past the limit need not wait for its rows.
	if err := declared.check(f.maxCells); t.count == 2 && plain && (f.content == 1 || f.judged) && err != nil && err.TooLarge && !f.patient {
		return &grid{size: declared, fault: err, tooLarge: true}
	}
	if t.count == 1 && t.named {
		// "n = 3" over "m = 5" is one size line.
		if cols := f.peek(1); cols.kind == numberToken && cols.count == 1 && cols.named {
			t.add(cols.values[0])
			f.ahead[1] = t
			f.drop(1)
		}
	}
	next, at := f.firstRow(t)
	if s, ok := f.sizeFor(t, next); ok {
		f.drop(at)
		return f.sized(s, t)
	}
	switch {
	case !plain:
	case t.count == 1 && next.kind == numberToken && next.count == 2 && f.found == 0 && (f.spoken == nil || f.spoken.kind != numberToken):
		if !f.format.square {
			f.announced = t
		}
	case t.count == 2 && t.values[0] != 0 && !t.bracketed:
		// A size with no rows under it.
		g := &grid{size: declared, fault: declared.check(f.maxCells)}
		if g.checkRows(); f.judged && !f.grid.first.labelled {
			f.drop(1)
			return g
		}
		if f.spareFault == nil && (f.spoken == nil || f.spoken.kind != numberToken) {
			f.spareFault = g.fault
		}
	}
	return nil
}

// firstRow looks past what may stand between a size line and its rows: blanks, an opening fence, rulers, one remark.
func (f *framer) firstRow(t *token) (*token, int) {
	remarks := 0
	if t.count == 2 && !t.inProse() && (f.spoken == nil || f.spoken.kind != numberToken) {
		remarks = 1
	}
	for at := 1; ; at++ {
		next := f.peek(at)
		switch {
		case at == lookAhead:
		case next.kind == blankToken || next.kind == openToken && !f.judged:
			continue
		case next.ruler && (next.kind == textToken || f.peek(at+1).kind == rowToken && (f.peek(at+1).labelled || next.width > 2)):
			continue
		case next.kind == textToken && remarks > 0 && f.peek(at+1).isRow():
			remarks--
			continue
		}
		return next, at
	}
}

// sizeFor tells whether the numbers t are the size of a board that starts with next.
func (f *framer) sizeFor(t, next *token) (size, bool) {
	values := t.values[:min(t.count, len(t.values))]
	// In a listing, the size line has a number of its own, just below the first row's.
	listed := next.labelled && !t.labelled && t.count > 1 && next.label > 1 && next.label-values[0] == next.line-t.line
	if listed || t.count == 3 && next.part == t.part {
		values = values[1:]
	}
	switch {
	case t.count > 3 || len(values) == 0 || len(values) == 3:
		return size{}, false
	case len(values) == 1:
		return size{rows: values[0], cols: values[0], line: t.line, side: true}, f.isSide(t, next, values[0])
	}
	s := size{rows: values[0], cols: values[1], line: t.line}
	fits := next.cells != nil && next.width == s.cols
	switch {
	case next.kind == numberToken:
		return s, f.opensDigits(t, next, s)
	case t.code:
		// A program is full of numbers and stars, so there the two must agree.
		return s, next.isRow() && next.strays == 0 && next.odd == 0 && !next.inProse() && min(s.rows, s.cols) > 0 &&
			(fits || next.width == s.rows) && (next.used.mixed() || !t.inProse() && !t.goesOn && (next.width > 1 || t.mark == 0))
	case t.before:
		return s, next.isRow() && !next.before && (fits || next.width == s.rows || next.part == t.part && !next.after)
	case next.kind == textToken:
		after, _ := f.peekPast(2)
		return s, fits && s.cols > 1 && (s.rows == 1 || after.width == s.cols) && !t.after && (next.used != 0 || f.content == 2 || after.width == s.cols)
	}
	return s, next.isRow() || next.kind == rowToken && (fits || !next.inProse())
}

// isSide tells whether the lone number n is a square board's side, rather than a count or an earlier answer.
func (f *framer) isSide(t, next *token, n int) bool {
	switch {
	case n == 0 || t.inProse() || !next.isRow() || next.before:
		return false
	case t.code && (next.width != n || n == 1 || next.after):
		return false
	case f.format != Format{}:
		return f.format.square
	}
	squareSymbols := next.used.within(dot|capitalX) || next.used.within(dot|smallO) && next.used.has(dot)
	return next.width == n || squareSymbols && n > 1 && !t.ruler
}

// opensDigits tells whether t is the size of a board of digits. Narrow ones
// look like any list of answers, so they count only where a board is due.
func (f *framer) opensDigits(t, next *token, s size) bool {
	couldBeRow := t.cells != nil && t.strays == 0
	switch {
	case next.used == 0 || t.inProse() || couldBeRow && (t.bracketed || min(s.rows, s.cols) == 0):
		return false
	case next.strays > 0 && (next.width != s.cols || next.strays*2 > next.width || s.cols == 2 && !f.namesDigits):
		return false
	case t.code && !f.namesDigits:
		return s.cols > 2 && next.width == s.cols && !t.bracketed
	}
	due := f.found == 0 || f.judged && (f.grid.digits || f.namesDigits)
	return due || s.cols > 2 && next.width > 2
}

// startsBare tells whether t is the first row of a grid with no size line.
func (f *framer) startsBare(t *token) bool {
	if t.cells == nil {
		return false
	}
	next, at := f.peekPast(1)
	if touches := at == 1 && !t.code && next.isRow() && t.touchesRow(next.width); touches || t.kind == textToken {
		return touches
	}
	if t.ruler && next.kind == rowToken && (next.labelled || t.width > 2) {
		return false
	}
	if t.kind == numberToken {
		if at == 1 && next.isRow() && next.width == t.width && (t.width > 2 || f.namesDigits) {
			return true // most likely zeros for the letter o
		}
		if t.used == 0 || t.strays*2 > len(t.cells) || t == f.announced {
			return false
		}
		apart := t.spaced || t.bracketed || t.quoted
		return f.namesDigits && (f.found == 0 || t.width > 2) || t.width > 2 && t.odd == 0 && !t.code && (apart || f.found == 0)
	}
	if t.like == solid {
		return len(t.cells) > 1 || next.mark != t.cells[0]
	}
	joined := next.kind == rowToken && joins(t, next) && next.width == t.width
	if joined && next.like == solid && (at == 1 || t.used != 0 && f.isLone(next, at)) {
		return !isEllipsis(t, next) && !t.isWordBeside(next.used)
	}
	// Two faint rows vouch for each other.
	marked := t.used.has(star|hash) && next.used.has(star|hash) && (t.used | next.used).mixed()
	if joined && marked && at == 1 && t.width > 1 && !t.code && t.strays+next.strays == 0 {
		return true
	}
	// On its own it is a board only if the input holds nothing else.
	if f.spare == nil && t.strays == 0 && !t.spaced && t.used.has(star|hash) {
		f.spare = &grid{}
		f.spare.add(t)
	}
	return false
}

// significant tells a board from a banner, a rule, an ellipsis or a scrap of a program.
func (f *framer) significant(g *grid) bool {
	several := g.rows > 1
	starred := g.used.has(star|ownSymbols) || g.used.has(bombs) && g.first.labelled
	switch {
	case g.tooLarge || g.ruled:
		return true
	case g.digits:
		return several && g.clean || f.namesDigits && f.found == 0
	case g.first.code || g.last.code:
		if !several {
			return !g.inProse && g.fault == nil && g.used&gameSymbols == gameSymbols
		}
		listed := g.first.quoted && g.last.quoted
		sound := g.fault == nil && (g.width > 1 && !g.used.within(letters|dot) || g.width > 2 && g.used.has(dot))
		return (sound || g.meant(false, false)) && (listed || g.used.mixed() && !g.inProse)
	case several:
		return g.fault == nil || g.used.mixed() || starred
	}
	next, _ := f.peekPast(0)
	boxed := g.opensBlock && next.endsSection()
	const bannerWidth = 10
	return boxed || g.clean && (starred && g.width < bannerWidth || g.inProse || g.used.mixed() && !g.used.within(letters))
}

// keepSpare holds on to a grid that was passed over, in case the input has no other.
func (f *framer) keepSpare(g *grid) {
	if f.spare == nil && (g.fault == nil || !g.first.code && !g.digits) && (!g.digits || g.first.rows > 1) {
		spare := *g
		f.spare, f.grid = &spare, grid{}
	}
}
