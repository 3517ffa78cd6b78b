package notation

import (
	"errors"
	"fmt"
	"io"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/notation/internal/paste"
)

// lookAhead is how many tokens may stand between two parts of a board.
const lookAhead = 12

// framer decides which runs of rows are boards. What it passes over goes in its ledger.
type framer struct {
	lexer
	ledger
	maxCells int
	patient  bool // go on through the rows under a size that is refused

	grid      grid   // reused, with its buffers
	found     int    // boards so far
	previous  *token // the last token passed over, or nil just after a board
	spoken    *token // the last that was not blank
	ruler     *token // one that only numbered lines have followed
	judged    bool   // the last board had a size line, and only blanks have come since
	sections  int    // fences passed
	announced *token // a count of boards
	// What to fall back on if the input has no board.
	spare      *grid
	spareFault *Error
}

func newFramer(r io.Reader, o Options, stopped func() error) *framer {
	f := &framer{maxCells: o.MaxCells}
	f.charset, f.stopped = newCharset(o.Format), stopped
	f.skipBombs = o.SkipBombs
	var data []byte
	for _, symbol := range f.list(nil, f.inRows) {
		if symbol > ' ' {
			data = append(data, symbol)
		}
	}
	f.lines = paste.NewScanner(Decode(r), paste.Options{Longest: o.longest(), Data: string(data), Label: f.cutLabel})
	return f
}

// frame gives the next board, sound or not, or io.EOF. The grid is valid until the next call.
func (f *framer) frame() (*grid, error) {
	for {
		t := f.peek(0)
		var g *grid
		switch t.kind {
		case endToken:
			return f.finish()
		case idToken:
			f.drop(1)
			g = &grid{id: t}
		case numberToken:
			g = f.sized(t)
		}
		if g == nil && f.startsBare(t) {
			if g = f.bare(); g == nil {
				continue
			}
		}
		if g == nil {
			f.pass(t)
			continue
		}
		if f.isCutShort(g) {
			return nil, f.failure()
		}
		f.found++
		f.annotate(g)
		f.previous, f.spoken, f.ruler, f.judged = nil, nil, nil, g.size.given()
		return g, nil
	}
}

// pass goes by a token that is no part of a board.
func (f *framer) pass(t *token) {
	f.drop(1)
	if p := f.previous; t.cells != nil && p != nil && p.width == t.width && p.strays == p.width && t.strays == t.width && t.width > 1 && unicode.Is(unicode.So, t.stray) && unicode.Is(unicode.So, p.stray) {
		f.skip(p.Number, t.Number)
		if t.stray == unicode.ReplacementChar {
			f.fallBackOn(boardError(p.Number, message.New("read.not_utf8")))
		}
		f.fallBackOn(boardError(p.Number, message.New("read.pictures", string(p.stray))))
	}
	if f.previous = t; t.kind == blankToken {
		return
	}
	f.enter(t)
	if f.judged, f.spoken = false, t; t.endsSection() {
		f.sections++
	}
	if !t.Labelled {
		if f.ruler = nil; t.ruler {
			f.ruler = t
		}
	}
}

func (f *framer) fallBackOn(fault *Error) {
	if f.spareFault == nil {
		f.spareFault = fault
	}
}

// isCutShort tells whether an error ended the input where the board may have gone on.
func (f *framer) isCutShort(g *grid) bool {
	if g.id != nil || g.size.given() && g.rows >= g.size.rows || g.tooLarge || g.stray != 0 || g.misfits > 0 {
		return false
	}
	t, at := f.peekPast(0)
	return t.kind == endToken && f.err != nil && (at == 0 || g.rows == 1 || g.spacedOut || g.size.given())
}

func (f *framer) failure() error {
	switch {
	case errors.Is(f.err, paste.ErrLongLine):
		return limitError(f.end.Number, message.New("read.long_line", number(f.lines.Longest), nCells(f.maxCells)))
	case errors.Is(f.err, ErrNotText):
		return ErrNotText
	}
	return fmt.Errorf("reading line %d: %w", f.end.Number, f.err)
}

func (f *framer) finish() (*grid, error) {
	switch {
	case f.err != nil:
		return nil, f.failure()
	case f.found > 0 && f.announced != nil && f.found < f.announced.values[0]:
		return nil, boardError(f.announced.Number, message.New("read.boards_missing", number(f.announced.values[0]), number(f.found)))
	case f.found > 0:
		return nil, io.EOF
	case f.codeLines > 1 && (f.spare == nil || f.content > f.spare.rows):
		// A program's scraps are no board gone wrong.
	case f.spareFault != nil:
		return nil, f.spareFault
	case f.spare != nil && (f.content <= f.spare.rows || f.spare.fault != nil):
		f.found, f.ledger = 1, ledger{}
		return f.spare, nil
	}
	return nil, ErrNoBoard
}

// sized reads the board that t is the size line of, if it is one.
func (f *framer) sized(t *token) *grid {
	plain, fresh := !t.inProse() && !t.code, f.spoken == nil || f.spoken.kind != numberToken
	if t.count == 1 && isLetter(t.lead) && !t.before {
		// "n = 3" over "m = 5" is one size line.
		if cols := f.peek(1); cols.kind == numberToken && cols.count == 1 && isLetter(cols.lead) {
			t.add(cols.values[0])
			f.ahead[1] = t
			f.drop(1)
		}
	}
	declared := size{rows: t.values[0], cols: t.values[1], line: t.Number}
	// Nothing else can be meant here, so a size past the limit need not wait for its rows.
	if t.count == 2 && plain && (f.content == 1 || f.judged) && !f.patient {
		if err := declared.check(f.maxCells); err != nil && err.TooLarge {
			return &grid{size: declared, fault: err, tooLarge: true}
		}
	}
	next, at := f.firstRow(t.count == 2 && !t.inProse() && fresh)
	if s, ok := f.sizeFor(t, next); ok {
		f.drop(at)
		g := f.run(s)
		if g.checkRows(); g.fault == nil {
			f.close(g)
		}
		return g
	}
	switch {
	case !plain || t.Output:
	case t.count == 1 && next.kind == numberToken && next.count == 2 && f.found == 0 && fresh && !f.format.square:
		f.announced = t
	case t.count == 2 && t.values[0] != 0 && !t.gaps.has(gapBracket):
		// A size with no rows under it.
		g := &grid{size: declared, fault: declared.check(f.maxCells)}
		if g.checkRows(); f.judged && !f.grid.first.Labelled {
			f.drop(1)
			return g
		} else if fresh {
			f.fallBackOn(g.fault)
		}
	}
	return nil
}

// firstRow looks past what may stand between a size line and its rows: blanks, an opening fence, rulers, perhaps a remark.
func (f *framer) firstRow(remark bool) (*token, int) {
	for at := 1; ; at++ {
		switch next := f.peek(at); {
		case at == lookAhead:
			return next, at
		case next.kind == blankToken || next.kind == openToken && !f.judged:
		case next.ruler && (next.kind == textToken || f.peek(at+1).kind == rowToken && (f.peek(at+1).Labelled || next.width > 2)):
		case next.kind == textToken && remark && f.peek(at+1).isRow():
			remark = false
		default:
			return next, at
		}
	}
}

// sizeFor tells whether the numbers t are the size of a board that starts with next.
func (f *framer) sizeFor(t, next *token) (size, bool) {
	values := t.values[:min(t.count, len(t.values))]
	// In a listing, the size line has a number of its own, just below the first row's.
	listed := next.Labelled && !t.Labelled && t.count > 1 && next.Label > 1 && next.Label-values[0] == next.Number-t.Number
	if listed || t.count == 3 && next.part == t.part {
		values = values[1:]
	}
	if t.count > 3 || len(values) == 0 || len(values) == 3 {
		return size{}, false
	}
	s := size{rows: values[0], cols: values[len(values)-1], line: t.Number, part: t.part, side: len(values) == 1}
	fits := next.cells != nil && next.width == s.cols
	switch {
	case s.side:
		return s, f.isSide(t, next, s.rows)
	case next.kind == numberToken:
		return s, f.opensDigits(t, next, s)
	case t.code:
		// A program is full of numbers and stars, so there the two must agree.
		return s, next.isRow() && next.strays == 0 && next.odd == 0 && !next.inProse() && min(s.rows, s.cols) > 0 &&
			(fits || next.width == s.rows) && (next.used.mixed() || !t.inProse() && !t.goesOn())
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
	answer := t.Output && (f.spoken == nil || f.spoken.kind != numberToken || next.Number > t.Number+1)
	switch {
	case n == 0 || answer || t.inProse() || !next.isRow() || next.before:
		return false
	case t.code && (next.width != n || n == 1 || next.after):
		return false
	case f.format != Format{}:
		return f.format.square
	}
	squareSymbols := next.used.within(dot|capitalX) || next.used.within(dot|smallO) && next.used.has(dot)
	setOff := f.found > 0 && next.Number > t.Number+1 && !f.grid.spacedOut
	return next.width == n && (squareSymbols || !setOff) || squareSymbols && n > 1 && !t.ruler
}

// opensDigits tells whether t is the size of a board of digits. Narrow ones
// look like any list of answers, so they count only where a board is due.
func (f *framer) opensDigits(t, next *token, s size) bool {
	listed := t.gaps.has(gapBracket)
	switch {
	case next.used == 0 || t.inProse() || t.cells != nil && t.strays == 0 && (listed || min(s.rows, s.cols) == 0):
		return false
	case next.strays > 0 && (next.width != s.cols || next.strays*2 > next.width || s.cols == 2 && !f.namesDigits):
		return false
	case t.code && !f.namesDigits:
		return s.cols > 2 && next.width == s.cols && !listed
	}
	due := f.found == 0 || (f.judged || !t.Output) && (f.grid.digits || f.judged && f.namesDigits)
	return due || next.part == t.part || s.cols > 2 && next.width > 2
}

// close passes a header that starts with 0, and what follows it as far as the next fence.
func (f *framer) close(g *grid) {
	end, at := f.peekPast(0)
	if end.kind != numberToken || end.count == 0 || end.count > 2 || end.values[0] != 0 || end.inProse() || end.width > 1 && !end.spaced {
		return
	}
	unread := false
	// Words open another sample.
	for f.drop(at + 1); !f.peek(0).endsSection() && f.peek(0).kind != textToken; f.drop(1) {
		t := f.peek(0)
		unread = unread || t.isRow() || t.kind == idToken || t.kind == numberToken && g.digits
	}
	if unread {
		g.notes = append(g.notes, message.New("read.note_closed", end.Number))
	}
}

// startsBare tells whether t is the first row of a grid with no size line.
func (f *framer) startsBare(t *token) bool {
	if t.cells == nil {
		return false
	}
	next, at := f.peekPast(1)
	switch {
	case at == 1 && !t.code && next.isRow() && t.touchesRow(next.width):
		return true
	case t.kind == textToken || t.ruler && next.kind == rowToken && (next.Labelled || t.width > 2):
		return false
	case t.kind == numberToken && at == 1 && next.isRow() && next.width == t.width && (t.width > 2 || f.namesDigits):
		return true // most likely zeros for the letter o
	case t.kind == numberToken && (t.used == 0 || t.strays*2 > len(t.cells) || t == f.announced):
		return false
	case t.kind == numberToken:
		apart := t.spaced || t.gaps.has(gapBracket|gapQuote)
		return f.namesDigits && (f.found == 0 || t.width > 2) || t.width > 2 && t.odd == 0 && !t.code && (apart || f.found == 0)
	case t.like == solid:
		return len(t.cells) > 1 || next.Mark != t.cells[0]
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
		f.spare.add(t, false)
	}
	return false
}

// bare reads a run that has no size line. It gives nil for one that was not drawn as a board.
func (f *framer) bare() *grid {
	g := f.run(size{})
	if g.tooLarge && g.fault == nil {
		g.fault = limitError(g.first.Number, message.New("read.too_large", nCells(f.maxCells)))
	}
	if g.cleft > 0 && g.stray == 0 && !g.tooLarge && (g.rows > 1 && g.first.spaced || g.first.gaps.has(gapArrow) || g.first.spaced && min(g.cleft, g.width-g.cleft) > 1) {
		g.fault = boardError(g.first.Number, message.New("read.side_by_side"))
	}
	if f.ruler != nil && g.first.Labelled {
		g.checkRuled(f.ruler, f.peek(0))
		return g
	} else if g.tooLarge || f.isDrawn(g) {
		return g
	}
	f.enterRun(g)
	if f.spare == nil && (g.fault == nil || !g.first.code && !g.digits) && (!g.digits || g.first.rows > 1) {
		spare := *g
		f.spare, f.grid = &spare, grid{}
	}
	f.previous, f.spoken, f.judged = g.last, g.last, false
	return nil
}

// isDrawn tells a board from a rule, a banner, an ellipsis or a scrap of a program.
func (f *framer) isDrawn(g *grid) bool {
	several := g.rows > 1
	starred := g.used.has(star|ownSymbols) || g.used.has(bombs) && g.first.Labelled
	switch {
	case g.digits:
		return several && g.clean || f.namesDigits && f.found == 0
	case !several && (g.first.code || g.first.Comment):
		return (!g.inProse || !g.first.code && f.codeLines == 0) && g.fault == nil && g.used&gameSymbols == gameSymbols
	case g.first.code || g.last.code || g.first.Comment:
		sound := g.fault == nil && (g.width > 1 && !g.used.within(letters|dot) || g.width > 2 && g.used.has(dot) || g.used.has(dot) && g.used.mixed())
		return (sound || g.meant(false, false)) && (g.first.quoted() && g.last.quoted() || g.used.mixed() && !g.inProse)
	case several:
		return g.fault == nil || g.used.mixed() || starred
	}
	next, _ := f.peekPast(0)
	boxed := f.spoken != nil && f.spoken.kind == openToken && next.endsSection()
	// A rule parts two things, so under a title it is a board if nothing follows but its answer.
	rule := g.first.isRule() && (f.previous == nil || f.previous.kind != textToken || !next.endsSection()) && !next.Output
	return boxed || g.clean && !rule && (starred && g.width < bannerWidth || g.inProse || g.used.mixed() && !g.used.within(letters))
}
