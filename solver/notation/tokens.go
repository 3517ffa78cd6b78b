package notation

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/notation/internal/paste"
)

type tokenKind uint8

const (
	endToken   tokenKind = iota
	blankToken           // one for any number of blank lines
	openToken            // the fence before a code block
	closeToken
	textToken
	numberToken // which may be rows of digits too
	rowToken
	idToken
)

// token is a cleaned line, or a piece of one, as it looks without its neighbours.
type token struct {
	paste.Line // without its Text
	rowSet     // cells is nil where the text cannot be rows
	numberList
	kind          tokenKind
	like          likeness
	part          int  // counts cleaned lines, of which one line of the input may have several
	list          int  // tells apart the bracketed lists that a line may stand in
	gaps          gap  // the punctuation on its line
	lead, trail   byte // the line's first and last characters
	marks         int  // symbols among its words
	before, after bool // words stand there on its line
	ruler         bool
	code          bool // it stands in a program
	id            string
}

func (t *token) inProse() bool { return t.before || t.after }
func (t *token) isRow() bool   { return t.kind == rowToken && t.like == solid }
func (t *token) quoted() bool  { return t.gaps.has(gapQuote) }
func (t *token) goesOn() bool  { return gaps[t.trail].has(gapList) }

func (t *token) endsSection() bool {
	return t.kind == endToken || t.kind == openToken || t.kind == closeToken
}

// lexer turns cleaned lines into tokens, as few at a time as it can, so that a long line costs no more than its bytes.
type lexer struct {
	*charset
	lines   *paste.Scanner
	ahead   []*token
	end     *token
	err     error        // why the input ended, if not at its end
	stopped func() error // asked before each step, as decorated text is slow to read

	line      paste.Line
	phrase    phrase // what is left of it
	content   int    // lines that held something
	codeLines int    // since the last fence
	brackets  int    // open since then
	lists     int    // lines that have closed one
	lastKind  tokenKind
	lastLabel int
	afterRule bool
	column    []byte // the cells of a list that has one on each line; nil outside such a list
}

// peek gives the token that is i ahead.
func (l *lexer) peek(i int) *token {
	for len(l.ahead) <= i {
		if l.end != nil {
			return l.end
		}
		l.advance()
	}
	return l.ahead[i]
}

// peekPast gives the first token from i on that is not blank, and its place.
func (l *lexer) peekPast(i int) (*token, int) {
	if l.peek(i).kind == blankToken {
		i++
	}
	return l.peek(i), i
}

func (l *lexer) drop(n int) {
	l.ahead = l.ahead[:copy(l.ahead, l.ahead[min(n, len(l.ahead)):])]
}

func (l *lexer) emit(t *token) {
	if t.kind == blankToken && l.lastKind == blankToken {
		return
	}
	l.lastKind = t.kind
	t.Line, t.part = l.line, l.content
	t.Text, t.code = nil, t.code || l.codeLines > 1 && !t.Comment
	if l.ahead = append(l.ahead, t); t.isRow() {
		l.lines.EndOutput()
	}
}

func (l *lexer) advance() {
	err := l.stopped()
	if err == nil && len(l.phrase.rest) > 0 {
		l.scanPhrase()
		return
	} else if err == nil {
		l.line, err = l.lines.Next()
	}
	switch {
	case err != nil:
		l.endColumn()
		if l.end = (&token{Line: l.line}); !errors.Is(err, io.EOF) {
			l.err = err
		}
	case l.line.Kind == paste.Text:
		l.lexLine(l.narrow(l.line.Text))
	default:
		l.endColumn()
		l.codeLines, l.brackets = 0, 0
		l.emit(&token{kind: [...]tokenKind{paste.Open: openToken, paste.Close: closeToken}[l.line.Kind]})
	}
}

func (l *lexer) lexLine(text []byte) {
	if used, clean := l.clean(text); clean && l.column == nil && !isDigit(text[0]) {
		l.content++
		l.afterRule, l.lastLabel = false, l.line.Label
		l.emit(&token{kind: rowToken, like: solid, rowSet: rowSet{cells: bytes.Clone(text), rows: 1, width: len(text), used: used}})
		return
	}
	// One rule stands between a table's rows, and two between tables.
	wasRule := l.afterRule
	if l.afterRule = l.isTableRule(text); l.afterRule {
		if wasRule {
			l.emit(&token{kind: blankToken})
		}
		return
	}
	s := l.shape(text)
	t := &token{list: l.lists, gaps: s.gaps}
	if l.brackets = max(l.brackets+s.opened, 0); s.opened < 0 {
		l.lists++
	} else if l.brackets > 0 {
		t.gaps |= gapOpen
	}
	if l.gather(text, s) {
		return
	}
	if l.lastLabel = l.line.Label; s.words == 0 {
		l.emit(&token{kind: blankToken})
		return
	}
	l.content++
	t.lead, t.trail, t.marks = text[0], text[len(text)-1], bytes.Count(text, []byte("*"))+bytes.Count(text, []byte("#"))
	if l.line.Mark != 0 {
		t.marks++
	}
	if list, rest := l.numbers(text); list.count > 0 && !l.word(rest).exists() {
		l.lexNumbers(t, list, text, s)
	} else if list.count > 1 && !l.namesDigits || !l.lexCells(t, text, s) {
		l.startPhrase(t, text)
	}
}

// lexNumbers deals with a line of nothing but numbers.
func (l *lexer) lexNumbers(t *token, list numberList, text []byte, s shape) {
	t.kind, t.numberList = numberToken, list
	// Two long numbers with a space between are a size, whatever their digits.
	if s.numbers == s.words && (s.words != 2 || s.singles == 2 || s.gaps.has(gapRow|gapQuote)) {
		t.rowSet = l.split(text, l.inNumbers)
	}
	t.ruler = list.count != 2 && len(text) > 2 && (!l.namesDigits || t.strays > 0) && l.isRuler(text)
	if list.count == 3 && (!t.spaced || t.strays > 0) {
		l.lastLabel = list.values[0]
	}
	if list.count > 3 && t.strays > 0 && !l.line.Output {
		// A size and its digits, with the line breaks lost.
		rows := l.split(l.word(l.word(text).rest).rest, l.inNumbers)
		if rows.strays == 0 && int64(len(rows.cells)) == int64(list.values[0])*int64(list.values[1]) {
			l.emit(&token{kind: numberToken, numberList: numberList{2, list.values}})
			t.rowSet, t.ruler = rows, false
		}
	}
	l.emit(t)
}

// lexCells deals with a line of one word, or of single characters, and tells whether it was one.
func (l *lexer) lexCells(t *token, text []byte, s shape) bool {
	if s.words > 1 && s.singles < s.words {
		if t.ruler = l.isRuler(text); t.ruler {
			t.kind = textToken
			l.emit(t)
		}
		return t.ruler
	}
	if id, ok := idIn(l.word(text).text, true); ok {
		l.emit(&token{kind: idToken, id: id})
		return true
	}
	if n, label := len(text)-1, l.line.Label; l.line.Labelled && label < 10 && s.words > 2 && text[n] == byte('0'+label) && !l.isSymbol(text[n]) {
		text = text[:n] // the row's number again, on the right
	}
	t.kind, t.rowSet = rowToken, l.split(text, l.inRows)
	if t.like = t.likeness(); t.strays > 0 {
		t.ruler = l.isRuler(text)
		if divider := len(text) >= 3 && bytes.ContainsAny(text[:1], "-=_~") && bytes.Count(text, text[:1]) == len(text); divider {
			t.like, t.rowSet = unlike, rowSet{}
		} else if t.code = t.like != solid && isCode(text); t.code {
			l.codeLines++
		}
		if t.like == unlike || t.code && !t.used.has(star|hash) {
			t.kind, t.like = textToken, unlike
		}
	}
	l.emit(t)
	return true
}

// gather joins the cells of a list that was printed with one on each line, and tells whether it took the line.
func (l *lexer) gather(text []byte, s shape) bool {
	if l.column != nil && len(l.column) < l.lines.Longest && s.words == 1 && s.singles == 1 && !s.gaps.has(gapBracket) {
		l.column = append(l.column, l.word(text).text...)
		return true
	}
	gathered := l.endColumn()
	if string(text) == "[" {
		l.column = []byte{}
	}
	return l.column != nil || gathered && s.words == 0
}

func (l *lexer) endColumn() bool {
	column := l.column
	if l.column = nil; len(column) == 0 {
		return false
	}
	l.content++
	t := &token{kind: rowToken, rowSet: l.split(column, l.inNumbers), gaps: gapQuote | gapBracket}
	if t.like = t.likeness(); span(column, isDigit) == len(column) {
		t.kind = numberToken
	}
	l.emit(t)
	return true
}

// narrow gives each symbol and each arrow one byte.
func (c *charset) narrow(text []byte) []byte {
	for kind, symbol := range c.format.symbols {
		if symbol >= utf8.RuneSelf {
			text = bytes.ReplaceAll(text, []byte(string(symbol)), []byte{c.format.symbols.byteOf(kind)})
		}
	}
	for _, sign := range [...]string{" -> ", " --> ", " => ", " ==> ", " → ", " ⇒ "} {
		if !c.isSymbol(sign[1]) && bytes.Contains(text, []byte(sign)) {
			text = bytes.ReplaceAll(text, []byte(sign), []byte{arrow})
		}
	}
	return text
}
