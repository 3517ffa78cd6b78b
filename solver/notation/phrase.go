package notation

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

// phrase is a line of several words, among which sizes, rows and ids are looked for.
type phrase struct {
	rest    []byte
	line    token // what its tokens share
	words   bool  // some have been passed over
	emitted bool
	hadRows bool
	scratch []byte
}

func (l *lexer) startPhrase(t *token, text []byte) {
	p := &l.phrase
	*p = phrase{rest: bytes.TrimRight(text, "?!"), line: *t, scratch: p.scratch}
	if p.line.code = isCode(text); p.line.code && !l.onlyCells(text) {
		l.codeLines++
	} else {
		p.line.code = false
	}
	// A Markdown heading's hashes are no row.
	if w := l.word(p.rest); w.gap == 0 && len(w.text) <= 6 && len(bytes.Trim(w.text, "#")) == 0 {
		if next := l.word(w.rest); next.gap == gapSpace && l.weigh(next.text) != solid && !next.isNumber() {
			p.rest, p.words = w.rest, true
		}
	}
	l.scanPhrase()
}

// onlyCells tells whether text has no words but rows and numbers.
func (l *lexer) onlyCells(text []byte) bool {
	for w := l.word(text); w.exists(); w = l.word(w.rest) {
		if _, clean := l.clean(w.text); !clean && !w.isNumber() {
			return false
		}
	}
	return true
}

// scanPhrase goes on through the line until it has found something.
func (l *lexer) scanPhrase() {
	p := &l.phrase
	found := false
	for !found && l.word(p.rest).exists() {
		if found = l.scanID() || l.scanNumbers() || l.scanRows(); found {
			p.emitted = true
		}
	}
	if l.word(p.rest).exists() {
		return
	}
	if p.rest = nil; !p.emitted {
		t := p.line
		t.kind = textToken
		l.emit(&t)
	}
}

func (l *lexer) scanID() bool {
	p := &l.phrase
	w := l.word(p.rest)
	id, ok := idIn(w.text, false)
	if ok {
		p.rest = w.rest
		l.emit(&token{kind: idToken, id: id, before: p.words, after: l.word(w.rest).exists()})
	}
	return ok
}

// idIn finds an id in a word. Among other words, where "3x3-grid" is no id, it must be nearly right.
func idIn(text []byte, alone bool) (string, bool) {
	if len(text) == 0 || !isDigit(text[0]) || bytes.IndexByte(text, '-') < 0 {
		return "", false
	}
	id := strings.TrimRight(string(text), ".:?!")
	rows, cols, body, ok := splitID(id)
	if !ok || alone {
		return id, ok
	}
	foreign := 0
	for i := range len(body) {
		if strings.IndexByte(idDigits, lower(body[i])) < 0 {
			foreign++
		}
	}
	return id, foreign == 0 && rows > 0 || foreign == 1 && len(body) > 4 && int64(len(body)) == idLength(rows, cols)
}

// scanNumbers emits numbers that may be a size, and passes over others.
func (l *lexer) scanNumbers() bool {
	p := &l.phrase
	for {
		list, rest := l.numbers(p.rest)
		if list.count == 0 || (p.emitted || list.count == 1) && l.startsRows(l.word(p.rest)) {
			return false
		}
		next := l.word(rest)
		rowsFollow := l.startsRows(next)
		p.rest = rest
		t := p.line
		t.kind, t.numberList, t.before, t.after = numberToken, list, p.words, next.exists() && !rowsFollow
		switch {
		case p.hadRows && !rowsFollow:
		case list.count == 1 && (p.words || !rowsFollow), t.before && t.after:
			if p.words = true; list.count == 2 {
				p.line.numberList = list
			}
		default:
			p.words = t.after
			l.emit(&t)
			return true
		}
	}
}

// weigh says how much one word looks like a row.
func (l *lexer) weigh(text []byte) likeness {
	if _, clean := l.clean(text); clean {
		return solid
	}
	if len(text) == 0 || span(text, isDigit) == len(text) {
		return unlike
	}
	set := rowSet{cells: l.phrase.scratch[:0]}
	l.addCells(&set, text, l.inRows)
	l.phrase.scratch = set.cells
	if set.strays == len(set.cells) && set.strays > 1 {
		return unlike
	}
	return set.likeness()
}

// belongs tells whether w is a row or a cell, given the word beside it.
func (l *lexer) belongs(w, beside word) bool {
	like := l.weigh(w.text)
	if _, clean := l.clean(beside.text); like == solid || !clean || !w.exists() {
		return like == solid
	}
	width, marked := utf8.RuneCount(w.text), bytes.ContainsAny(w.text, "*#")
	switch {
	case beside.isSingle():
		return like == faint && string(w.text) != "=" && (width == 1 || width == 2 && marked && !bytes.ContainsFunc(w.text, unicode.IsLetter))
	case w.isQuoted() && beside.isQuoted() && !(w.gap | beside.gap).has(gapTick):
		return marked || width == len(beside.text) // the items of one list
	}
	return (like == faint || marked) && width == len(beside.text)
}

func (l *lexer) startsRows(w word) bool { return w.exists() && l.belongs(w, l.word(w.rest)) }

// scanRows takes the words that are rows or cells. It passes over the next word if that is neither.
func (l *lexer) scanRows() bool {
	p := &l.phrase
	first := l.word(p.rest)
	if !l.startsRows(first) {
		p.rest, p.words = first.rest, true
		return false
	}
	t := p.line
	last, next, listed, clean, closed := first, l.word(first.rest), 1, false, false
	for {
		_, ok := l.clean(last.text)
		clean = clean || ok
		if next.gap.has(gapClose) {
			if closed, listed = listed > 1 && !last.isSingle(), 0; closed {
				break
			}
		}
		if isFullStop(next, last) || !l.belongs(next, last) || l.startsRemark(next, last) {
			break
		}
		last, next, listed = next, l.word(next.rest), listed+1
	}
	text := p.rest[:len(p.rest)-len(last.rest)]
	if p.rest = last.rest; isFullStop(next, last) {
		p.rest = next.rest
	}
	t.kind, t.numberList, t.rowSet = rowToken, numberList{}, l.split(text, l.inRows)
	list, rest := l.numbers(p.rest)
	further := l.word(rest)
	t.before, t.after = p.words, further.exists() && !closed && (list.count == 0 || !l.startsRows(further))
	if t.gaps = t.gaps&^gapQuote | first.gap&gapQuote; closed {
		t.gaps |= gapWhole
	}
	switch t.like = faint; {
	case clean && (!t.inProse() || t.standsOut(first.gap.has(gapTick) && next.gap.has(gapTick))):
		t.like = solid
	case len(t.cells) == 1 || t.strays*2 >= len(t.cells) || p.hadRows || t.before && t.after && l.content > 1:
		p.words = true
		if clean {
			p.line.marks = max(p.line.marks, len(t.cells))
		}
		return false
	}
	p.hadRows = p.hadRows || t.like == solid
	l.emit(&t)
	return true
}

// startsRemark tells whether w, a lone symbol after a whole row, is the first of some words about that row.
func (l *lexer) startsRemark(w, last word) bool {
	next := l.word(w.rest)
	return w.isSingle() && (len(last.text) > 2 || w.gap == gapSpace|gapRow|gapBracket) && next.exists() && !next.isNumber() && !l.belongs(next, last)
}

// isFullStop tells whether w ends a sentence after a quoted row.
func isFullStop(w, last word) bool {
	return string(w.text) == "." && !last.isSingle() && w.gap.has(gapQuote|gapClose|gapBar)
}

// standsOut tells rows that are among words from symbols that are only talked about.
func (t *token) standsOut(inlineCode bool) bool {
	size, varied := len(t.cells), t.used.mixed()
	legend := t.rows == 1 && size == 3 && t.used == gameSymbols
	switch {
	case t.used.within(letters) || legend || t.strays*4 >= size:
		return false
	case t.rows > 1 && t.width > 1 && t.odd == 0:
		return varied || t.used != dot
	case t.spaced:
		return varied && size > 3 && t.used.has(star|hash)
	case inlineCode:
		return varied || size > 2 && t.used != dot
	}
	return varied && size > 2 && t.used.has(star|hash|ownSymbols)
}
