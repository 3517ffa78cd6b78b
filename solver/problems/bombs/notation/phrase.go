package notation

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// phrase is a line of several words, among which sizes, rows and ids are looked for.
type phrase struct {
	rest    []byte
	line    token // what its tokens share; before is set once words have been passed over
	emitted bool
	hadRows bool
}

func (l *lexer) startPhrase(t *token, text []byte) {
	l.phrase = phrase{rest: bytes.TrimRight(text, "?!"), line: *t}
	// A Markdown heading's hashes are no row.
	if n := len(heading().Find(text)); n > 0 {
		if w := l.word(text[n:]); !w.isNumber() && (l.weigh(w) != rowToken || w.isSingle() && !l.word(w.rest).exists()) {
			l.phrase.rest, l.phrase.line.before = text[n:], true
		}
	}
	l.scanPhrase()
}

// scanPhrase goes on through the line until it has found something. A line in which nothing is found is text.
func (l *lexer) scanPhrase() {
	p := &l.phrase
	for w := l.word(p.rest); w.exists(); w = l.word(p.rest) {
		t, found := p.line, false
		switch id, isID := idIn(w.text); {
		case isID && nearlyID(id):
			t.kind, t.id, t.after, p.rest, found = idToken, id, l.word(w.rest).exists(), w.rest, true
		case l.startsRows(w) && (p.emitted || !l.word(w.rest).isNumber() || !w.isNumber()):
			found = l.scanRows(&t)
		default:
			found = l.scanNumbers(&t)
		}
		if found {
			p.emitted = true
			l.emit(new(t))
			return
		}
		p.line.before = true
	}
	if p.rest = nil; !p.emitted {
		t := p.line
		t.kind, t.before = textToken, false
		l.emit(&t)
	}
}

// scanNumbers takes the next numbers, or else one word, and tells whether they may be a size.
func (l *lexer) scanNumbers(t *token) bool {
	p := &l.phrase
	if t.numberList, p.rest = l.numbers(p.rest); t.count == 0 {
		p.rest = l.word(p.rest).rest
		return false
	}
	next := l.word(p.rest)
	overRows := l.startsRows(next)
	t.kind, t.after = numberToken, next.exists() && !overRows
	switch {
	case overRows:
		p.line.before = false
		return t.count > 1 || !t.before
	case t.before && t.after:
		p.line.numberList = t.numberList // perhaps a size that is only spoken of
		return false
	}
	return t.count > 1 && !p.hadRows
}

// weigh says how much one word looks like a row.
func (l *lexer) weigh(w word) tokenKind {
	if l.isClean(w) {
		return rowToken
	}
	var set rowSet
	if l.addCells(&set, w.text, l.inRows); w.isNumber() || set.used == 0 && len(set.cells) != 1 {
		return textToken
	}
	return set.likeness()
}

// belongs tells whether w is a row or a cell, given the word beside it.
func (l *lexer) belongs(w, beside word) bool {
	like := l.weigh(w)
	if like == rowToken || !l.isClean(beside) {
		return like == rowToken
	}
	width, marked := utf8.RuneCount(w.text), bytes.ContainsAny(w.text, "*#")
	switch {
	case beside.isSingle() && width == 2:
		return marked && !bytes.ContainsFunc(w.text, unicode.IsLetter)
	case beside.isSingle():
		return width == 1 && like == faintToken && w.text[0] != '='
	case isItem(w) && isItem(beside):
		return marked || width == len(beside.text) || like == faintToken && w.gap.has(gapList)
	}
	return (like == faintToken || marked) && width == len(beside.text)
}

var endsItem = lazy(`^["'](?:[^a-zA-Z:]|$)`)

// isItem recognises a quoted item of a list, unlike a key or a word before an apostrophe.
func isItem(w word) bool {
	return w.gap.has(gapQuote) && endsItem().Match(w.rest[:min(len(w.rest), 2)])
}

func (l *lexer) startsRows(w word) bool { return l.belongs(w, l.word(w.rest)) }

// endsRows tells whether w, after the row or cell last, is a full stop, the start of a remark or any other word.
func (l *lexer) endsRows(w, last word) bool {
	if isFullStop(w, last) || !l.belongs(w, last) {
		return true
	}
	next, setOff := l.word(w.rest), len(last.text) > 2 || w.gap == gapSpace|gapRow|gapBracket
	return setOff && w.isSingle() && next.exists() && !next.isNumber() && !l.belongs(next, last)
}

func isFullStop(w, last word) bool {
	return string(w.text) == "." && !last.isSingle() && w.gap.has(gapQuote|gapClose|gapBar)
}

// scanRows takes the words that are rows or cells, and tells whether they are more than talk about symbols.
func (l *lexer) scanRows(t *token) bool {
	p := &l.phrase
	first := l.word(p.rest)
	last, next, clean := first, l.word(first.rest), false
	for listed := 1; ; last, next, listed = next, l.word(next.rest), listed+1 {
		if clean = clean || l.isClean(last); next.gap.has(gapClose) {
			t.whole, listed = listed > 1 && !last.isSingle(), 0
		}
		if t.whole || l.endsRows(next, last) {
			break
		}
	}
	text := p.rest[:len(p.rest)-len(last.rest)]
	if p.rest = last.rest; isFullStop(next, last) {
		p.rest = next.rest
	}
	t.numberList, t.rowSet = numberList{}, l.split(text, l.shape(text), l.inRows)
	list, rest := l.numbers(p.rest)
	t.after = l.word(rest).exists() && !t.whole && (list.count == 0 || !l.startsRows(l.word(rest)))
	t.gaps, t.kind = t.gaps&^gapQuote|first.gap&gapQuote, faintToken
	switch {
	case clean && (!t.inProse() || t.standsOut((first.gap & next.gap).has(gapTick))):
		t.kind, p.hadRows = rowToken, true
	case len(t.cells) == 1, t.strays*2 >= len(t.cells), p.hadRows, t.before && t.after && l.content > 1:
		p.line.marks = max(p.line.marks, len(t.cells)*count(clean))
		return false
	}
	return true
}

// writing is symbols that mean something else in a sentence: italics, bold, a product, a pointer, a file pattern, a rating.
var writing = lazy(`(?i)^(?:\*(?:.|bo[box]|ox)\*|\*\*(?:.|bo[box]|ox)\*\*|x(?:\*\*?x)+|\*+\.?[xob]?|#+)$`)

func (t *token) isWriting() bool {
	worded := t.inProse() || (t.used & letters).mixed()
	return worded && t.width == len(t.cells) && t.width < bannerWidth && !t.spaced && writing().Match(t.cells)
}

// standsOut tells rows that are among words from symbols that are only talked about.
func (t *token) standsOut(inlineCode bool) bool {
	size, varied := len(t.cells), t.used.mixed()
	legend := t.width == size && size == 3 && t.used == gameSymbols || t.after && !inlineCode && t.isWriting()
	switch {
	case t.used.within(letters), t.used == dot, legend, t.strays*4 >= size:
		return false
	case t.rows > 1 && t.width > 1 && t.odd == 0:
		return true
	case t.spaced:
		return varied && size > 3 && t.marked()
	case inlineCode:
		return varied || size > 2
	}
	return varied && size > 2 && t.used.has(star|hash|ownSymbols)
}
