package notation

import (
	"bytes"
	"cmp"
	"math/bits"
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// gap is the kinds of punctuation between two words.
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
	gapList // a comma or a slash, after which a list goes on
	gapArrow
	gapSize
)

// The bytes that rewrite puts for an arrow, and for the signs in "3x5" and "n=3".
const arrow, sizeSign = '\x04', '\x05'

// A dash, an underscore and the like are no gaps: people use them for cells, and a cell must never vanish.
var gaps = [256]gap{
	' ': gapSpace, arrow: gapSpace | gapArrow, sizeSign: gapSize,
	'\t': gapComma, ',': gapComma | gapList, ';': gapBar | gapList, '|': gapBar,
	'"': gapComma | gapQuote, '\'': gapComma | gapQuote, '`': gapComma | gapQuote | gapTick,
	'/': gapRow | gapList, '\\': gapRow | gapList,
	'[': gapRow | gapBracket, '{': gapRow | gapBracket, '(': gapRow | gapBracket,
	']': gapRow | gapBracket | gapClose, '}': gapRow | gapBracket | gapClose, ')': gapRow | gapBracket | gapClose,
}

func (g gap) has(some gap) bool { return g&some != 0 }
func (g gap) rank() int         { return bits.Len(uint(g & (gapComma | gapBar | gapRow))) }

// word is the first word of some text. After the last, it is empty.
type word struct {
	gap              gap // the kinds in lead
	lead, text, rest []byte
}

func (c *charset) word(text []byte) (w word) {
	from := 0
	for ; from < len(text) && c.gap[text[from]] != 0; from++ {
		w.gap |= c.gap[text[from]]
	}
	to := from + paste.Span(text[from:], func(b byte) bool { return c.gap[b] == 0 })
	w.lead, w.text, w.rest = text[:from], text[from:to], text[to:]
	return w
}

func (w word) exists() bool   { return len(w.text) > 0 }
func (w word) isNumber() bool { return w.exists() && paste.Span(w.text, isDigit) == len(w.text) }

func (w word) isSingle() bool {
	_, size := utf8.DecodeRune(w.text)
	return size == max(len(w.text), 1)
}

// skipsItem tells whether an empty string, or within a row a doubled separator, stands before w.
func (w word) skipsItem(inRow bool) bool {
	twice := func(separator string) bool { return bytes.Count(w.lead, []byte(separator)) > 1 }
	if bytes.Contains(w.lead, []byte(`""`)) || bytes.Contains(w.lead, []byte(`''`)) {
		return twice(",")
	}
	return inRow && slices.ContainsFunc([]string{",", ";", "|", "\t"}, twice)
}

// shape sums up the words of some text.
type shape struct {
	words, singles  int
	gaps            gap // all of them, the outer ones too
	narrowest       int // of the gaps between words
	lowest, highest int // ranks of those gaps, leaving out gapRow
}

func (c *charset) shape(text []byte) shape {
	s := shape{lowest: gapRow.rank(), narrowest: len(text)}
	w := c.word(text)
	for ; w.exists(); w = c.word(w.rest) {
		if s.gaps |= w.gap; s.words > 0 {
			s.narrowest = min(s.narrowest, len(w.lead))
			if !w.gap.has(gapRow) {
				s.lowest, s.highest = min(s.lowest, w.gap.rank()), max(s.highest, w.gap.rank())
			}
		}
		s.words++
		s.singles += count(w.isSingle())
	}
	s.gaps |= w.gap
	return s
}

func (s shape) spaced() bool { return s.words > 1 && s.singles == s.words && !s.gaps.has(gapSize) }

// rowRank is the least rank of a gap that parts rows. Words of one character each are cells; any others are rows.
func (s shape) rowRank() int {
	switch {
	case !s.spaced():
		return 0
	case s.lowest < s.highest:
		return s.highest
	}
	return gapRow.rank()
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
	indent      int  // commas before the first cell
	spaced      bool // each cell was a word
}

// split turns text of that shape into rows of the allowed symbols.
func (c *charset) split(text []byte, s shape, allowed symbolSet) rowSet {
	w, rowRank := c.word(text), s.rowRank()
	set := rowSet{cells: make([]byte, 0, len(text)-s.words+1), spaced: s.spaced(), indent: bytes.Count(w.lead, []byte(","))}
	c.addCells(&set, w.text, allowed)
	for w = c.word(w.rest); w.exists(); w = c.word(w.rest) {
		if set.cleft == 0 && (w.gap.has(gapArrow) || w.gap == gapSpace && len(w.lead) > s.narrowest) {
			set.cleft = len(set.cells)
		}
		parts := w.gap.rank() >= rowRank
		if len(w.lead) > 1 && w.skipsItem(!parts) {
			if !set.spaced {
				set.endRow()
			}
			set.addStray(' ')
		}
		if parts && !set.endRow() {
			return set
		}
		c.addCells(&set, w.text, allowed)
	}
	set.endRow()
	return set
}

func (c *charset) addCells(set *rowSet, text []byte, allowed symbolSet) {
	for i, r := range string(text) {
		if c.bit[text[i]].has(allowed) {
			set.used |= c.bit[text[i]]
			set.cells = append(set.cells, text[i])
		} else {
			set.addStray(r)
		}
	}
}

func (s *rowSet) addStray(r rune) {
	cell := byte(strayOther)
	if unicode.IsLetter(r) || r == utf8.RuneError { // bytes of an old code page are mostly letters
		cell = strayLetter
	}
	s.cells, s.strays, s.stray = append(s.cells, cell), s.strays+1, cmp.Or(s.stray, r)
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

// likeness says how much the cells look like a row: a rowToken, a faintToken or a textToken.
func (s *rowSet) likeness() tokenKind {
	size, foreign := len(s.cells), bytes.Count(s.cells, []byte{strayLetter})
	hits, marked := size-s.strays, s.used.has(star|hash|ownSymbols)
	core := bytes.Trim(s.cells, "*#") // Markdown puts stars and hashes around a word, never within it
	switch {
	case s.strays == 0, !s.spaced && size < longestProse && stuckRow().Match(s.cells):
		return rowToken
	case foreign >= 3 && foreign*2 >= len(core) && !bytes.ContainsAny(core, "*#"):
		return textToken
	case foreign > 1 && !s.spaced && s.used.within(smallO|capitalO|bombs): // "look"
		return textToken
	case size >= 3 && hits*2 > size && (marked || s.dotted()):
		return rowToken
	case size == 1, hits*2 >= size, marked, foreign == 0:
		return faintToken
	}
	return textToken
}

// dotted tells whether there are several dots, and not just those that end a sentence.
func (s *rowSet) dotted() bool {
	return bytes.Count(s.cells, []byte(".")) > 1 && bytes.Contains(bytes.TrimRight(s.cells, "."), []byte("."))
}

// stuckRow finds symbols at either end of a word that Markdown would not explain, as in "input*x*".
var stuckRow = lazy(`^(?:\*+[x#]+[*#]|\*\*+#|[x#]+\*[*x#]*[*#]|#x+#)|(?:[*#][x#]+\*+|#\*\*+|[*#][*x#]*\*[x#]+|#x+#)$`)

func isDigit(c byte) bool  { return c-'0' < 10 }
func isLetter(c byte) bool { return lower(c)-'a' < 26 }
func lower(c byte) byte    { return byte(unicode.ToLower(rune(c))) }

// count is 1 for true and 0 for false.
func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// maxNumber is where atoi stops counting. Two such numbers multiply within an int64.
const maxNumber = 1<<31 - 1

// atoi reads a run of digits.
func atoi[T string | []byte](digits T) int {
	n, _ := strconv.ParseInt(string(digits), 10, 32) // past maxNumber it gives that
	return int(n)
}
