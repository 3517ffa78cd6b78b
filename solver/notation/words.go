package notation

import (
	"bytes"
	"unicode/utf8"
)

// gap is the punctuation between two words.
type gap uint16

// The first three rank separators: where cells have several kinds between them, the highest parts rows.
const (
	gapComma gap = 1 << iota // also a tab or a quotation mark
	gapBar                   // | or ;
	gapRow                   // a bracket or a slash
	gapSpace
	gapQuote
	gapTick
	gapBracket
	gapClose
	gapList  // a comma or a slash, after which a list goes on
	gapTwice // two separators with no cell between them
	gapEmpty // an empty string in a list
	gapArrow
	gapOpen  // a bracket is still open after the line
	gapWhole // brackets hold a whole list of rows
)

// arrow is the byte that stands for any arrow between spaces.
const arrow = 4

// A dash, an underscore and the like are no gaps: people use them for cells, and a cell must never vanish.
var gaps = [256]gap{
	' ': gapSpace, arrow: gapSpace | gapArrow, '\t': gapComma, ',': gapComma | gapList, ';': gapBar | gapList, '|': gapBar,
	'"': gapComma | gapQuote, '\'': gapComma | gapQuote, '`': gapComma | gapQuote | gapTick,
	'/': gapRow | gapList, '\\': gapRow | gapList,
	'[': gapRow | gapBracket, '{': gapRow | gapBracket, '(': gapRow | gapBracket,
	']': gapRow | gapBracket | gapClose, '}': gapRow | gapBracket | gapClose, ')': gapRow | gapBracket | gapClose,
}

func (g gap) has(some gap) bool { return g&some != 0 }

func (g gap) rank() gap {
	for rank := gapRow; rank > 0; rank >>= 1 {
		if g.has(rank) {
			return rank
		}
	}
	return 0
}

func (c *charset) isGap(b byte) bool { return gaps[b] != 0 && !c.isSymbol(b) }

// word is the first word of some text. After the last, it is empty.
type word struct {
	gap   gap // before it
	apart int // the gap's length
	text  []byte
	rest  []byte // after it
}

func (c *charset) word(text []byte) word {
	var w word
	var separator byte
	from := 0
	for ; from < len(text) && c.isGap(text[from]); from++ {
		b := text[from]
		w.gap |= gaps[b]
		if b == ',' || b == ';' || b == '|' || b == '\t' {
			if b == separator {
				w.gap |= gapTwice
			}
			separator = b
		}
	}
	if w.gap.has(gapQuote) && w.gap.has(gapList) && hasEmptyString(text[:from]) {
		w.gap |= gapEmpty
	}
	to, name := from, true
	w.apart = from
	for to < len(text) && !c.isGap(text[to]) {
		b := text[to]
		to++
		if name && (b == ':' || b == '=') && !c.isSymbol(b) {
			if _, clean := c.clean(text[from : to-1]); !clean && to-from > 2 {
				break // "board:" touching its first row
			}
		}
		name = name && (isLetter(b) || b >= utf8.RuneSelf)
	}
	w.text, w.rest = text[from:to], text[to:]
	return w
}

// hasEmptyString looks for two quotation marks that stand on their own within a gap.
func hasEmptyString(gap []byte) bool {
	for i := 2; i+1 < len(gap); i++ {
		if q := gap[i]; gaps[q].has(gapQuote) && gap[i-1] == q && gap[i-2] != q && gap[i+1] != q {
			return true
		}
	}
	return false
}

func (w word) exists() bool   { return len(w.text) > 0 }
func (w word) isNumber() bool { return w.exists() && span(w.text, isDigit) == len(w.text) }

func (w word) isQuoted() bool { return w.gap.has(gapQuote) && w.endsQuote() }

// endsQuote tells whether w ends a string, other than a key. An apostrophe ends none.
func (w word) endsQuote() bool {
	return len(w.rest) > 0 && gaps[w.rest[0]].has(gapQuote) && (len(w.rest) == 1 || !isLetter(w.rest[1]) && w.rest[1] != ':')
}

func (w word) isSingle() bool {
	_, size := utf8.DecodeRune(w.text)
	return size > 0 && size == len(w.text)
}

// shape sums up the words of some text.
type shape struct {
	words, singles, numbers int
	opened                  int // brackets, less those that are closed
	narrowest               int // of the gaps between words
	lowest, highest         gap // ranks of the gaps between words, leaving out gapRow
	gaps                    gap // all of them, the outer ones too
}

func (c *charset) shape(text []byte) shape {
	s := shape{lowest: gapRow, narrowest: len(text)}
	w := c.word(text)
	for ; w.exists(); w = c.word(w.rest) {
		if rank := w.gap.rank(); s.words > 0 && rank != gapRow {
			s.lowest, s.highest = min(s.lowest, rank), max(s.highest, rank)
		}
		if s.gaps |= w.gap; s.words > 0 {
			s.narrowest = min(s.narrowest, w.apart)
		}
		s.words++
		if w.isSingle() {
			s.singles++
		}
		if w.isNumber() {
			s.numbers++
		}
	}
	if s.gaps |= w.gap; s.gaps.has(gapBracket) {
		for _, b := range text {
			if gaps[b].has(gapClose) {
				s.opened--
			} else if gaps[b].has(gapBracket) {
				s.opened++
			}
		}
	}
	return s
}

// rowSet is one row, or several that stood on one line.
type rowSet struct {
	cells       []byte
	rows, width int
	odd         int // the width of a further row that differs; what follows it is left out
	used        symbolSet
	strays      int  // cells that are no symbol
	stray       rune // the first of them
	cleft       int  // cells before an arrow, or before a gap of spaces that is wider than others
	blanks      int  // commas before the first cell
	spaced      bool // each cell was a word
}

// split turns words into rows of the allowed symbols. Words of one character
// each are cells, and otherwise every word is a row.
func (c *charset) split(text []byte, allowed symbolSet) rowSet {
	s := c.shape(text)
	set := rowSet{cells: make([]byte, 0, len(text)-max(s.words-1, 0)), spaced: s.words > 1 && s.singles == s.words}
	set.blanks = bytes.Count(text[:span(text, c.isGap)], []byte(","))
	for w := c.word(text); w.exists(); w = c.word(w.rest) {
		if set.cleft == 0 && (w.gap.has(gapArrow) || w.gap == gapSpace && w.apart > s.narrowest) {
			set.cleft = len(set.cells)
		}
		rank := w.gap.rank()
		switch {
		case len(set.cells) == 0:
		case w.gap.has(gapEmpty):
			if !set.spaced && !set.endRow() {
				return set
			}
			set.addStray(' ')
		case !set.spaced || rank == gapRow || rank == s.highest && s.lowest < s.highest:
			if !set.endRow() {
				return set
			}
		case w.gap.has(gapTwice):
			set.addStray(' ')
		}
		c.addCells(&set, w.text, allowed)
	}
	set.endRow()
	return set
}

func (c *charset) addCells(set *rowSet, text []byte, allowed symbolSet) {
	for len(text) > 0 {
		if bit := c.bit[text[0]] & allowed; bit != 0 {
			set.used |= bit
			set.cells, text = append(set.cells, text[0]), text[1:]
			continue
		}
		r, size := utf8.DecodeRune(text)
		set.addStray(r)
		text = text[size:]
	}
}

func (s *rowSet) addStray(r rune) {
	if s.strays++; s.strays == 1 {
		s.stray = r
	}
	s.cells = append(s.cells, strayCell(r))
}

// endRow tells whether the row just added is as wide as the first.
func (s *rowSet) endRow() bool {
	width := len(s.cells) - s.rows*s.width
	if s.rows > 0 && width != s.width {
		s.odd = width
		return false
	}
	s.rows, s.width = s.rows+1, width
	return true
}

// likeness says how much some characters look like cells.
type likeness uint8

const (
	unlike likeness = iota // a word; a row only where one is plainly due
	faint                  // a row beside another of its width
	solid                  // a row wherever it stands, perhaps with a typo
)

func (s *rowSet) likeness() likeness {
	if s.strays == 0 {
		return solid
	}
	size := len(s.cells)
	hits, foreign := size-s.strays, bytes.Count(s.cells, []byte{strayLetter})
	// Markdown puts stars and hashes around a word, never within it.
	if core := bytes.Trim(s.cells, "*#"); foreign >= 3 && foreign*2 >= len(core) && !bytes.ContainsAny(core, "*#") {
		return unlike
	}
	marked := s.used.has(star | hash | ownSymbols)
	dotted := bytes.Count(s.cells, []byte(".")) >= 2 && bytes.IndexByte(bytes.TrimRight(s.cells, "."), '.') >= 0
	switch {
	case size >= 3 && hits*2 > size && (marked || dotted):
		return solid
	case size == 1 || hits*2 >= size || marked || foreign == 0:
		return faint
	}
	return unlike
}

// isWordBeside recognises "look" or "book", whose only symbols are letters that the rows beside it do not use.
func (s *rowSet) isWordBeside(rows symbolSet) bool {
	const smallOrCapitalO = smallO | capitalO
	return s.strays > 1 && !s.spaced && s.used.has(smallOrCapitalO) && s.used.within(smallOrCapitalO|bombs) &&
		!rows.has(smallOrCapitalO) && bytes.IndexByte(s.cells, strayOther) < 0
}

// touchesRow tells whether a row of that width, which Markdown would not explain, is stuck to either end of a word.
func (s *rowSet) touchesRow(width int) bool {
	if s.rows != 1 || s.odd > 0 || s.spaced || s.strays == 0 || width < 3 || s.width <= width {
		return false
	}
	const wordLetters = "xXoObB."
	isRow := func(cells, core []byte) bool {
		return span(cells, func(c byte) bool { return c < strayLetter }) == width &&
			bytes.ContainsAny(core, "*#") && bytes.Count(core, core[:1]) < len(core)
	}
	head, tail := s.cells[:width], s.cells[s.width-width:]
	return isRow(head, bytes.TrimRight(head, wordLetters)) || isRow(tail, bytes.TrimLeft(tail, wordLetters))
}

// numberList is a run of whole numbers, of which the first three are kept.
type numberList struct {
	count  int
	values [3]int
}

// numbers reads the numbers that start text: "3 5", "(3, 5)", "3x5", "3 by 5", "n=3 m=5".
func (c *charset) numbers(text []byte) (list numberList, rest []byte) {
	for rest = text; ; {
		text, negative := bytes.CutPrefix(cutName(rest[span(rest, c.isGap):]), []byte("-"))
		first, after := cutNumber(text)
		if first < 0 || negative && c.isSymbol('-') {
			return list, rest
		}
		if negative {
			first = -first
		}
		// After other numbers, "1 * 1" is a size only at the line's end, as it may be two boards of one cell.
		second, further := cutNumber(cutTimes(after))
		hexadecimal := hasPrefix(text, "0x")
		if second >= 0 && !hexadecimal && c.endsWord(further) && (list.count == 0 || !c.word(further).exists()) {
			list.add(first)
			first, after = second, further
		}
		if !c.endsWord(after) {
			return list, rest
		}
		list.add(first)
		rest = bytes.TrimPrefix(after, []byte(":"))
	}
}

func (l *numberList) add(n int) {
	if l.count < len(l.values) {
		l.values[l.count] = n
	}
	l.count++
}

func (c *charset) endsWord(rest []byte) bool {
	return len(rest) == 0 || c.isGap(rest[0]) || string(rest) == ":"
}

// cutNumber gives the number that starts text, or -1.
func cutNumber(text []byte) (int, []byte) {
	n := span(text, isDigit)
	if n == 0 {
		return -1, text
	}
	return atoi(text[:n]), text[n:]
}

// cutTimes gives what follows the sign between two sides, or nothing if text starts with no such sign.
func cutTimes(text []byte) []byte {
	spaced := hasPrefix(text, " ")
	text = bytes.TrimLeft(text, " ")
	for _, sign := range [...]string{"x", "X", "*", "by", "_"} {
		if hasPrefix(text, sign) && (!spaced || hasPrefix(text[len(sign):], " ")) {
			return bytes.TrimLeft(text[len(sign):], " ")
		}
	}
	return nil
}

// cutName drops "n =".
func cutName(text []byte) []byte {
	if len(text) > 2 && isLetter(text[0]) {
		if value, ok := bytes.CutPrefix(bytes.TrimLeft(text[1:], " "), []byte("=")); ok {
			return bytes.TrimLeft(value, " ")
		}
	}
	return text
}
