package notation

// A line of numbers may be a row of digits, a size, an answer or a closing 0. These tell the rows from the rest.

// opensDigits tells whether t is the size of a board of digits. Narrow ones
// look like any list of answers, so they count only where a board is due.
func (f *boardFinder) opensDigits(t, next *token, s size) bool {
	wide := next.width == s.cols && (s.cols > 2 || f.namesDigits)
	soundRow := t.used != 0 && t.strays == 0
	switch {
	case t.inProse(), next.used == 0, next.strays*2 > next.width, soundRow && (t.gaps.has(gapBracket) || s.cells() == 0):
		return false
	case next.strays > 0, t.code:
		return wide
	}
	return f.found == 0 || f.drawing.digits && !t.Output || min(s.cols, next.width) > 2
}

// startsDigits tells whether t starts a grid with no size line. Over a row of symbols, it is most likely zeros for the letter o.
func (f *boardFinder) startsDigits(t *token, overRow bool) bool {
	switch {
	case overRow:
		return t.width > 2 || f.namesDigits
	case t.strays*2 > len(t.cells), t == f.announced:
		return false
	case f.namesDigits:
		return f.found == 0 || t.width > 2
	}
	return t.width > 2 && t.odd == 0 && !t.code && (t.gaps != 0 || f.found == 0)
}

// continuesInDigits tells whether t, which is at that place, is g's next row.
func (f *boardFinder) continuesInDigits(g *drawing, t *token, at int) bool {
	fits, sound := t.width == g.width, t.strays == 0
	header, alike := t.count == 2 && t.values[0] > 0, fits || t.width > 2 && t.spaced
	switch {
	case !g.digits && !f.namesDigits:
		return fits && g.width > 2 && (g.isShort() || !g.size.given() && (g.used.has(smallO) || !t.spaced && f.isBetweenRows(g, at)))
	case !g.size.given():
		return alike || sound && t.width > 1 && t.count != 2
	case g.isShort():
		return fits || !header
	case header:
		next, _ := f.peekPast(at + 1)
		return fits && sound && next.width != t.values[1]
	}
	return alike && sound && (at == 0 || g.spacedOut)
}
