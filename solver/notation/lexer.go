package notation

import (
	"bytes"
	"errors"
	"io"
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

// token is a line, or a piece of one, as the lexer sees it without its neighbours.
type token struct {
	kind tokenKind
	line int // as an editor counts them
	part int // counts lines too, but also after a fence or a written break
	margin
	rowSet // cells is nil where the text cannot be rows
	numberList
	like          likeness
	before, after bool // words stand there on its line
	quoted        bool
	bracketed     bool
	goesOn        bool // a separator follows it
	comma         bool // and that is a comma
	closed        bool // it is a whole list of rows
	unclosed      bool // a bracket is still open after its line
	ruler         bool
	numeric       bool // its line is mostly numbers, and may be a size gone wrong
	named         bool // a name stands before its number: "n = 3"
	loneCell      bool // one of its words is a single symbol
	blanks        int  // commas before its first cell
	divider       bool
	inFence       bool
	code          bool // it stands in a program
	list          int  // tells one bracketed list from the next
	marks         int  // stars and hashes on its line
	id            string
	err           error // why the input ended, if not at its end
}

func (t *token) inProse() bool { return t.before || t.after }
func (t *token) isRow() bool   { return t.kind == rowToken && t.like == solid }

// leavesListOpen tells whether t is one row of a list in a program, with more to come.
func (t *token) leavesListOpen() bool {
	return t.unclosed && t.quoted && t.comma && !t.closed && t.rows == 1 && (t.bracketed || !t.spaced)
}

func (t *token) endsSection() bool {
	return t.kind == endToken || t.kind == openToken || t.kind == closeToken
}

// lexer turns lines into tokens, as few at a time as it can, so that a long line costs no more than its bytes.
type lexer struct {
	*charset
	lines   lineReader
	ahead   []*token
	end     *token
	stopped func() error // asked before each step, as decorated text is slow to read

	text    []byte // the line, normalised
	parts   []byte // what is left of it
	phrase  phrase // what is left of the part
	part    int
	written bool // the part follows a written break

	inFence, inComment bool
	section            int // counts the parts with content since the last fence
	content            int // counts them in the whole input
	codeLines          int // since the last fence
	brackets           int // open since then
	lists              int // lines that have closed one
	lastKind           tokenKind
	lastLabel          int
	afterRule          bool
	column             []byte // cells gathered from a list that has one on each line
	inList             bool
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

// idle tells whether the next token would come from a line that is still unread.
func (l *lexer) idle() bool {
	return len(l.ahead) == 0 && len(l.parts) == 0 && len(l.phrase.rest) == 0 && !l.inList
}

func (l *lexer) emit(t *token) {
	if t.kind == blankToken && l.lastKind == blankToken {
		return
	}
	l.lastKind = t.kind
	t.line, t.part, t.inFence = l.lines.number, l.part, l.inFence
	t.code = t.code || l.inComment || l.codeLines > 1
	l.ahead = append(l.ahead, t)
}

func (l *lexer) emitBlank(m margin) {
	if l.lastKind != blankToken {
		l.emit(&token{kind: blankToken, margin: m})
	}
}

func (l *lexer) advance() {
	switch err := l.stopped(); {
	case err != nil:
		l.end = &token{line: l.lines.number + 1, err: err}
	case len(l.phrase.rest) > 0:
		l.scanPhrase()
	case len(l.parts) > 0:
		l.nextPart()
	default:
		l.nextLine()
	}
}

func (l *lexer) nextLine() {
	line, err := l.lines.next()
	if err != nil {
		l.endList()
		l.end = &token{line: l.lines.number + 1}
		if !errors.Is(err, io.EOF) {
			l.end.err = err
		}
		return
	}
	if used, clean := l.clean(line); clean && !l.inList && !isDigit(line[0]) {
		l.startContent()
		l.afterRule, l.lastLabel = false, 0
		l.emit(&token{kind: rowToken, like: solid, rowSet: rowSet{cells: bytes.Clone(line), rows: 1, width: len(line), used: used}})
		return
	}
	l.text = l.normalise(l.text[:0], line)
	if l.parts, l.written = l.text, false; len(l.parts) == 0 {
		l.lexPart(nil)
	}
}

func (l *lexer) startContent() {
	l.part++
	l.section++
	l.content++
}

// nextPart deals with the line as far as the next fence or break.
func (l *lexer) nextPart() {
	if n := fenceLength(l.parts); n > 0 {
		l.endList()
		l.inFence, l.inComment, l.section, l.codeLines = !l.inFence, false, 0, 0
		l.parts, l.written, l.brackets = l.parts[n:], true, 0
		if !l.inFence {
			l.emit(&token{kind: closeToken})
			return
		}
		l.emit(&token{kind: openToken})
		if tag := l.parts[:span(l.parts, isTagChar)]; l.isLanguage(tag) && endsLine(l.parts[len(tag):]) {
			l.parts = l.parts[len(tag):]
		}
		return
	}
	if b := l.parts[0]; b == lineBreak || b == writtenBreak {
		l.parts, l.written = l.parts[1:], b == writtenBreak
		if b == lineBreak {
			if l.lines.number++; len(l.parts) > 0 && l.parts[0] == lineBreak {
				l.lexPart(nil)
			}
		} else if len(l.parts) > 0 && l.parts[0] == writtenBreak {
			l.lexPart(nil)
		}
		return
	}
	n := 0
	for n < len(l.parts) && l.parts[n] != lineBreak && l.parts[n] != writtenBreak && (l.parts[n] != '`' || fenceLength(l.parts[n:]) == 0) {
		n++
	}
	part := l.parts[:n]
	l.parts = l.parts[n:]
	// What closes a string after its written break is no blank line.
	if !l.written || l.word(bytes.TrimRight(part, " +")).exists() {
		l.lexPart(part)
	}
}

// lexPart deals with a line that holds no fence and no break.
func (l *lexer) lexPart(raw []byte) {
	if l.isTableRule(bytes.TrimLeft(raw, "> \t")) {
		if l.afterRule {
			l.emitBlank(margin{})
		}
		l.afterRule = true
		return
	}
	l.afterRule = false
	text, m := l.strip(raw)
	s := l.shape(text)
	list := l.lists
	if s.gaps.has(gapBracket) {
		opened := openBrackets(text)
		if l.brackets = max(l.brackets+opened, 0); opened < 0 {
			l.lists++
		}
	}
	if l.gather(text, s) {
		return
	}
	if l.lastLabel = m.label; s.words == 0 {
		l.emitBlank(m)
		return
	}
	l.startContent()
	t := &token{margin: m, list: list, marks: bytes.Count(raw, []byte("*")) + bytes.Count(raw, []byte("#"))}
	t.quoted, t.bracketed = s.gaps.has(gapQuote), s.gaps.has(gapBracket)
	t.numeric, t.named = isMostlyNumbers(text), isLetter(text[0])
	t.blanks = bytes.Count(text[:span(text, l.isGap)], []byte(","))
	t.goesOn = gaps[text[len(text)-1]].has(gapList)
	t.comma, t.unclosed = text[len(text)-1] == ',', l.brackets > 0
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
	if list.count > 3 && l.section == 1 && t.strays > 0 {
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
	if n := len(text) - 1; t.labelled && t.label < 10 && s.words > 2 && text[n] == byte('0'+t.label) && !l.isSymbol(text[n]) {
		text = text[:n] // the row's number again, on the right
	}
	t.kind, t.rowSet = rowToken, l.split(text, l.inRows)
	t.like = t.likeness()
	if t.strays > 0 {
		t.ruler, t.divider = l.isRuler(text), isDivider(text)
		if t.code = isCode(text) && t.like != solid && !t.divider; t.code {
			l.codeLines++
		}
		if t.like == unlike || t.divider || t.code && t.like == faint && !t.used.has(star|hash) {
			t.kind, t.like = textToken, unlike
		}
	}
	l.emit(t)
	return true
}

// gather joins the cells of a list that was printed with one on each line, and tells whether it took the line.
func (l *lexer) gather(text []byte, s shape) bool {
	if l.inList && len(l.column) < l.lines.longest && s.words == 1 && s.singles == 1 && !s.gaps.has(gapBracket) {
		l.column = append(l.column, l.word(text).text...)
		return true
	}
	gathered := l.endList()
	l.inList = string(text) == "["
	return l.inList || gathered && s.words == 0
}

func (l *lexer) endList() bool {
	column := l.column
	if l.column, l.inList = l.column[:0], false; len(column) == 0 {
		return false
	}
	l.startContent()
	t := &token{kind: rowToken, rowSet: l.split(column, l.inNumbers), quoted: true, bracketed: true}
	if t.like = t.likeness(); span(column, isDigit) == len(column) {
		t.kind = numberToken
	}
	l.emit(t)
	return true
}
