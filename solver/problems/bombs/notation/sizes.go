package notation

import "github.com/bombgrid/bombgrid/solver/message"

// lookAhead is how many tokens may stand between a size line and its rows.
const lookAhead = 12

// size is what a size line declares. The zero size is none.
type size struct {
	rows, cols int
	line, part int
	side       bool // one number gave both
}

func (l numberList) size(line int) size {
	return size{rows: l.values[0], cols: l.values[1], line: line}
}

func (s size) given() bool  { return s.line > 0 }
func (s size) cells() int64 { return int64(s.rows) * int64(s.cols) }

// check refuses a size that no board can have, or none within the limit.
func (s size) check(maxCells int) *Error {
	switch {
	case !s.given():
	case min(s.rows, s.cols) < 1:
		return boardError(s.line, message.New("read.size_below_one", s.rows, s.cols))
	case max(s.rows, s.cols) == maxNumber:
		return limitError(s.line, message.New("read.size_endless", nCells(maxCells)))
	case s.cells() > int64(maxCells):
		return limitError(s.line, message.New("read.size_too_large", s.rows, s.cols, nCells(maxCells)))
	}
	return nil
}

// sized reads the board that t is the size line of, if it is one.
func (f *boardFinder) sized(t *token) *drawing {
	if t.kind != numberToken {
		return nil
	} else if t.isNamedNumber() && f.peek(1).isNamedNumber() { // "n = 3" over "m = 5"
		t.count, t.values[1], f.ahead[1] = 2, f.ahead[1].values[0], t
		f.drop(1)
	}
	plain, fresh := !t.inProse() && !t.code, f.spoken.kind != numberToken
	empty := drawing{size: t.size(t.Number)}
	if plain && t.count == 2 {
		empty.fault = empty.size.check(f.MaxCells)
	}
	// Where nothing else can be meant, a size past the limit need not wait for its rows.
	if empty.fault != nil && empty.fault.TooLarge && (f.content == 1 || f.judged) && !f.patient {
		return &drawing{fault: empty.fault, tooLarge: true}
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
	case !plain, t.Output:
	case t.count == 1 && next.kind == numberToken && next.count == 2 && next.Labelled == t.Labelled && f.found == 0 && fresh && !f.Format.square:
		f.announced = t
	case t.count == 2 && t.values[0] != 0 && !t.gaps.has(gapBracket): // a size with no rows under it
		if empty.checkRows(); f.judged && !f.drawing.first.Labelled {
			f.drop(1)
			return new(empty)
		} else if fresh {
			f.fallBackOn(empty)
		}
	}
	return nil
}

func (t *token) isNamedNumber() bool { return t.count == 1 && t.gaps.has(gapSize) }

// firstRow looks past what may stand between a size line and its rows: blanks, an opening fence, rulers, perhaps a remark.
func (f *boardFinder) firstRow(remark bool) (*token, int) {
	for at := 1; ; at++ {
		switch next := f.peek(at); {
		case at == lookAhead:
			return next, at
		case next.kind == blankToken, next.kind == openToken && !f.judged, f.isRuler(at):
		case next.kind == textToken && remark && f.peek(at+1).isRow():
			remark = false
		default:
			return next, at
		}
	}
}

// sizeFor tells whether the numbers t are the size of a board that starts with next.
func (f *boardFinder) sizeFor(t, next *token) (size, bool) {
	// In a listing, the size line has a number of its own, just below the first row's. On one line, a count may come first.
	listed := next.Label > 1 && !t.Labelled && next.Label-t.values[0] == next.Number-t.Number
	from := count(listed && t.count > 1 || t.count == 3 && next.part == t.part)
	if sides := t.count - from; sides != 1 && sides != 2 {
		return size{}, false
	}
	s := size{rows: t.values[from], cols: t.values[t.count-1], line: t.Number, part: t.part, side: t.count-from == 1}
	fits := next.cells != nil && next.width == s.cols
	agrees := next.isRow() && (fits || next.width == s.rows)
	switch {
	case s.side:
		return s, f.isSide(t, next, s.rows)
	case next.kind == numberToken:
		return s, f.opensDigits(t, next, s)
	case t.code: // a program is full of numbers and stars, so there the two must agree
		return s, agrees && next.strays+next.odd == 0 && !next.inProse() && (next.used.mixed() || !t.inProse())
	case t.before:
		return s, !next.before && (agrees || next.isRow() && next.part == t.part && !next.after)
	case next.kind == textToken: // a row with no likeness left
		after, _ := f.peekPast(2)
		return s, fits && !t.after && (after.width == s.cols || s.rows == 1 && next.used != 0)
	}
	return s, next.isRow() || next.mayBeRow() && (fits || !next.inProse())
}

// isSide tells whether the lone number n is a square board's side, rather than a count or an earlier answer.
func (f *boardFinder) isSide(t, next *token, n int) bool {
	fits, setOff := next.width == n, next.Number > t.Number+1
	answer := t.Output && (f.spoken.kind != numberToken || setOff)
	switch {
	case n == 0, answer, t.inProse(), !next.isRow(), next.before, t.code && (!fits || n == 1 || next.after):
		return false
	case f.Format != Format{}:
		return f.Format.square
	case next.used.within(dot | capitalX), next.used == dot|smallO: // the symbols of problems that give a side
		return fits || n > 1 && !t.ruler
	}
	return fits && (!setOff || f.found == 0 || f.drawing.spacedOut)
}

// close passes a size line that starts with 0, and what follows it as far as the next fence or words.
func (f *boardFinder) close(g *drawing) {
	end, at := f.peekPast(0)
	if end.kind != numberToken || end.values[0] != 0 || end.count > 2 || end.inProse() || end.width > end.count {
		return
	}
	unread := false
	for f.drop(at + 1); !f.peek(0).endsSection() && f.peek(0).kind != textToken; f.drop(1) {
		t := f.peek(0)
		unread = unread || t.isRow() || t.kind == idToken || t.kind == numberToken && g.digits
	}
	if unread {
		g.notes = append(g.notes, message.New("read.note_closed", end.Number))
	}
}
