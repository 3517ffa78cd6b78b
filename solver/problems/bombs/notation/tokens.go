package notation

import (
	"bytes"

	"github.com/bombgrid/bombgrid/solver/text/paste"
)

type tokenKind uint8

const (
	endToken  tokenKind = iota
	openToken           // the fence before a code block
	closeToken
	blankToken // one for any number of blank lines
	idToken
	numberToken // which may be rows of digits too
	textToken   // if it is one word, a row only where one is plainly due
	faintToken  // a row only beside another of its width
	rowToken    // a row wherever it stands, perhaps with a typo
)

// token is a cleaned line, or a piece of one, as it looks without its neighbours.
type token struct {
	paste.Line // without its Text
	rowSet     // cells is nil where the text cannot be rows
	numberList
	id            string
	kind          tokenKind
	part          int  // counts cleaned lines, of which one line of the input may have several
	gaps          gap  // the punctuation on its line
	lead, trail   byte // the line's first and last characters
	marks         int  // stars and hashes on its line
	before, after bool // words stand there on its line
	ruler         bool // it could name columns
	code          bool // it stands in a program
	listed        bool // a bracket is still open after its line
	whole         bool // brackets close it as a list of rows
	gapped        bool // lines were passed over since the last item of its list
}

func (t *token) isRow() bool       { return t.kind == rowToken }
func (t *token) mayBeRow() bool    { return t.kind >= faintToken }
func (t *token) endsSection() bool { return t.kind <= closeToken }
func (t *token) inProse() bool     { return t.before || t.after }
func (t *token) quoted() bool      { return t.gaps.has(gapQuote) }
func (t *token) marked() bool      { return t.used.has(star | hash) }

// lexer turns cleaned lines into tokens, as few at a time as it can, so that a long line costs no more than its bytes.
type lexer struct {
	*charset
	lines   *paste.Scanner
	ahead   []*token
	end     *token
	err     error        // why the input ended
	stopped func() error // asked before each step, as decorated text is slow to read

	line      paste.Line
	phrase    phrase // what is left of it
	list      list
	content   int // lines that held something
	codeLines int // since the last fence
	lastLabel int
	afterRule bool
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
	i += count(l.peek(i).kind == blankToken)
	return l.peek(i), i
}

func (l *lexer) drop(n int) {
	l.ahead = l.ahead[:copy(l.ahead, l.ahead[min(n, len(l.ahead)):])]
}

func (l *lexer) emit(t *token) {
	if n := len(l.ahead); t.kind == blankToken && n > 0 && l.ahead[n-1].kind == blankToken {
		return
	}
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
	if err == nil && l.line.Kind == paste.Text {
		if text, held := l.joinColumn(l.narrow(l.line.Text)); !held {
			l.classify(text)
		}
		return
	}
	if len(l.list.column) > 0 { // it was never closed
		l.classify(l.list.column)
	}
	if err != nil {
		l.end, l.err = &token{Line: l.line}, err
		return
	}
	l.codeLines, l.list = 0, list{}
	l.emit(&token{kind: [...]tokenKind{paste.Open: openToken, paste.Close: closeToken}[l.line.Kind]})
}

// classify decides, once, what a line is.
func (l *lexer) classify(raw []byte) {
	if used := l.clean(raw); used != 0 && !isDigit(raw[0]) {
		l.content, l.lastLabel, l.afterRule, l.list.goesOn = l.content+1, l.line.Label, false, false
		l.emit(&token{kind: rowToken, rowSet: rowSet{cells: bytes.Clone(raw), rows: 1, width: len(raw), used: used}})
		return
	}
	text := l.rewrite(raw)
	s, gapped := l.shape(text), l.list.gapped
	if l.skipRule(text) || l.skipInList(text, s) {
		return
	}
	if l.lastLabel = l.line.Label; s.words == 0 {
		l.emit(&token{kind: blankToken})
		return
	}
	l.content++
	t := &token{gaps: s.gaps, lead: raw[0], trail: raw[len(raw)-1], gapped: gapped, listed: l.list.depth > 0}
	t.marks = bytes.Count(text, []byte("*")) + bytes.Count(text, []byte("#")) + count(l.line.Mark != 0)
	list, rest := l.numbers(text)
	switch id, isID := idIn(l.word(text).text); {
	case !l.word(rest).exists():
		l.asNumbers(t, list, text, s)
	case s.words == 1 && isID:
		t.kind, t.id = idToken, id
	case s.words == 1, s.spaced() && (list.count < 2 || l.namesDigits):
		l.asCells(t, text, s)
	case l.isRuler(text):
		t.kind, t.ruler = textToken, true
	default:
		t.code = l.isCode(text, raw)
		l.startPhrase(t, text)
		return
	}
	l.emit(t)
}

// skipRule passes over a table's rules: one stands between its rows, and two between tables.
func (l *lexer) skipRule(text []byte) bool {
	again := l.afterRule
	if l.afterRule = !l.isSymbol('-') && bytes.ContainsAny(text, "+|") && tableRule().Match(text); l.afterRule && again {
		l.emit(&token{kind: blankToken})
	}
	return l.afterRule
}

// asNumbers deals with a line of nothing but numbers.
func (l *lexer) asNumbers(t *token, list numberList, text []byte, s shape) {
	t.kind, t.numberList = numberToken, list
	// Two long numbers with a space between are a size, whatever their digits.
	if size := s.gaps.has(gapSize) || s.words == 2 && !s.spaced() && !s.gaps.has(gapRow|gapQuote); !size {
		t.rowSet = l.split(text, s, l.inNumbers)
	}
	if t.ruler = list.count != 2 && len(text) > 2 && l.isRuler(text); list.count == 3 && (!t.spaced || t.strays > 0) {
		l.lastLabel = list.values[0] // a size line in a listing
	}
	if list.count > 3 && t.strays > 0 && !l.line.Output {
		// A size and its digits, with the line breaks lost.
		cells := l.word(l.word(text).rest).rest
		if rows := l.split(cells, l.shape(cells), l.inNumbers); int64(len(rows.cells)) == list.size(0).cells() {
			l.emit(&token{kind: numberToken, numberList: numberList{2, list.values}})
			t.rowSet, t.ruler = rows, false
		}
	}
}

// asCells deals with a line of one word, or of single characters.
func (l *lexer) asCells(t *token, text []byte, s shape) {
	if last := text[len(text)-1]; l.line.Labelled && s.words > 2 && int(last-'0') == l.line.Label && !l.isSymbol(last) {
		text = text[:len(text)-1] // the row's number again, on the right
	}
	t.rowSet = l.split(text, s, l.inRows)
	if t.kind = t.likeness(); t.kind == rowToken {
		return
	}
	t.ruler, t.code = l.isRuler(text), l.isCode(text, text)
	if divider().Match(text) || t.code && !t.marked() {
		t.kind, t.rowSet = textToken, rowSet{}
	}
}

var nesting = [256]int{'[': 1, '{': 1, '(': 1, ']': -1, '}': -1, ')': -1}

// list follows brackets across lines.
type list struct {
	depth  int
	goesOn bool   // the last line was an item, and a comma asks for another
	gapped bool   // lines have been passed over since
	column []byte // the start of a list that has one cell on each line
}

// joinColumn holds back a list that has one cell on each line, and gives it as one line when it ends.
func (l *lexer) joinColumn(text []byte) (_ []byte, held bool) {
	column := l.list.column
	if held = string(text) == "[" || column != nil && len(column) < l.lines.Longest && oneCell().Match(text); held {
		l.list.column = append(append(column, text...), ' ')
	} else if column != nil {
		l.list.column, text = nil, append(column, text...)
	}
	return text, held
}

// skipInList passes over a blank line or a comment between the rows of a list.
func (l *lexer) skipInList(text []byte, s shape) bool {
	list, opened := &l.list, 0
	if list.gapped = list.goesOn && (len(text) == 0 || l.line.Remark && !s.gaps.has(gapQuote)); list.gapped {
		return true
	}
	for _, b := range text {
		opened += nesting[b]
	}
	list.depth = max(list.depth+opened, 0)
	list.goesOn = list.depth > 0 && opened >= 0 && s.gaps.has(gapQuote) && bytes.HasSuffix(text, []byte(","))
	return false
}
