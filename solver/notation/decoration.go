package notation

import (
	"bytes"

	"github.com/bombgrid/bombgrid/solver"
)

// margin is what stood before a line's content.
type margin struct {
	labelled bool
	label    int  // a row's or a line's number
	mark     byte // a bullet or a comment sign that could also be a cell
	remark   bool // the whole line is a comment
}

// strip takes quote signs, comment signs, bullets and a number off a line, in any order.
func (l *lexer) strip(text []byte) ([]byte, margin) {
	var m margin
	for range 16 { // deeper than any real margin, and it keeps the work linear
		text = bytes.Trim(text, " \t")
		rest := l.cutSign(text)
		if len(rest) < len(text) && text[0] == '/' && (text[1] == '/' || bytes.HasSuffix(text, []byte("*/"))) {
			m.remark = true
		}
		// Before spaced cells a dash may be one of them, so it counts as a mark, of which a line has one.
		if next := l.word(rest); len(rest) == len(text)-len("- ") && (text[0] == '-' || text[0] == '+') && next.isSingle() && !next.isNumber() {
			if m.mark != 0 {
				break
			}
			m.mark = text[0]
		}
		if len(rest) == len(text) && m.mark == 0 {
			if rest = l.cutMark(text); len(rest) < len(text) {
				m.mark, m.remark = text[0], m.remark || text[0] == '#'
			}
		}
		if len(rest) == len(text) && !m.labelled {
			if rest = l.cutLabel(text); len(rest) < len(text) {
				number := l.word(text).text
				m.labelled, m.label = true, atoi(number[:span(number, isDigit)])
			}
		}
		if len(rest) == len(text) {
			break
		}
		text = rest
	}
	if l.inComment && bytes.HasSuffix(text, []byte("*/")) || string(text) == "*/" && !l.isSymbol('/') {
		l.inComment = false
		if text = text[:len(text)-len("*/")]; len(bytes.Trim(text, "*")) == 0 {
			text = nil
		}
	}
	return l.unwrapComments(l.cutRemark(text)), m
}

// cutRemark drops a comment that follows a quoted row.
func (l *lexer) cutRemark(text []byte) []byte {
	if !bytes.ContainsAny(text, `"'`) {
		return text
	}
	for w := l.word(text); w.exists(); w = l.word(w.rest) {
		if _, clean := l.clean(w.text); !clean || !w.endsQuote() {
			continue
		}
		n := span(w.rest, func(b byte) bool { return b != '/' && l.isGap(b) })
		between, remark := w.rest[:n], w.rest[n:]
		signed := hasPrefix(remark, "//") || hasPrefix(remark, "/* ") || hasPrefix(remark, "# ")
		// With no comma, slashes before a further quoted row may just part the two.
		if signed && !gaps[between[n-1]].has(gapQuote) && (bytes.IndexByte(between, ',') >= 0 || !l.word(remark).isQuoted()) {
			return bytes.TrimRight(text[:len(text)-len(remark)], " \t")
		}
	}
	return text
}

// unwrapComments turns the signs of each comment within a line into brackets, so that their stars are no cells.
func (l *lexer) unwrapComments(text []byte) []byte {
	for rest := text; ; {
		from := bytes.Index(rest, []byte("/* "))
		if from < 0 {
			return text
		}
		n := l.commentLength(rest[from:])
		if n == 0 {
			return text
		}
		copy(rest[from:], "( ")
		copy(rest[from+n-len("*/"):], " )")
		rest = rest[from+n:]
	}
}

// commentLength measures the "/* ... */" that starts text. Without its spaces, it could be rows between slashes.
func (l *lexer) commentLength(text []byte) int {
	end := bytes.Index(text, []byte("*/"))
	if !hasPrefix(text, "/* ") || l.isSymbol('/') || end < len("/* ") || l.isSymbol(text[end-1]) {
		return 0
	}
	return end + len("*/")
}

// cutSign drops a sign that is never a cell.
func (l *lexer) cutSign(text []byte) []byte {
	if len(text) == 0 || l.isSymbol(text[0]) {
		return text
	}
	if rest, ok := bytes.CutPrefix(text, []byte("/*")); ok {
		if n := l.commentLength(text); n > 0 && n < len(text) {
			return text
		}
		l.inComment = true
		if banner := bytes.TrimLeft(rest, "*"); len(banner) == 0 || banner[0] == ' ' {
			return banner
		}
		return rest
	}
	for _, sign := range [...]string{">", "//", "- ", "-- ", "+ ", "• ", "% "} {
		if hasPrefix(text, sign) {
			return text[len(sign):]
		}
		if string(text) == sign[:len(sign)-1] && len(text) > 1 {
			return nil
		}
	}
	return text
}

// cutMark drops a diff's +, or a lone * or # unless it starts a row of spaced cells.
func (l *lexer) cutMark(text []byte) []byte {
	if len(text) > 1 && text[0] == '+' && !l.isSymbol('+') {
		if list, _ := l.numbers(text[1:]); list.count > 1 || l.isSymbol(text[1]) {
			return text[1:]
		}
	}
	if !hasPrefix(text, "* ") && !hasPrefix(text, "# ") {
		return text
	}
	next := l.word(text[1:])
	if next.isSingle() && next.isNumber() && next.gap == gapSpace && !l.namesDigits {
		// A size or a row's number may follow a mark; any other digit is a typo for a cell.
		list, rest := l.numbers(text[1:])
		if w := l.word(rest); list.count > 1 || w.exists() && (!w.isSingle() || list.values[0] == l.lastLabel+1) {
			return text[1:]
		}
	}
	if !next.exists() || next.isSingle() {
		return text
	}
	return text[1:]
}

// cutLabel drops a number that is no part of a size or of a row of digits.
func (l *lexer) cutLabel(text []byte) []byte {
	text, whole := bytes.TrimLeft(text, "| "), text
	w := l.word(text)
	n := span(w.text, isDigit)
	if n == 0 {
		return whole
	}
	if w.gap != 0 {
		// "[1] " and "(1) "
		next := l.word(w.rest)
		if w.isNumber() && w.gap == gapRow|gapBracket && next.gap == w.gap|gapClose|gapSpace && next.exists() && !next.isNumber() {
			return w.rest[len("]"):]
		}
		return whole
	}
	if rest, ok := bytes.CutPrefix(text[n:], []byte(":")); ok && len(w.text) > n+1 {
		// As grep -n prints it, and unlike a time of day.
		if list, _ := l.numbers(rest); list.count == 2 || l.isSymbol(rest[0]) {
			return rest
		}
	}
	expected := l.lastLabel > 0 && atoi(w.text[:n]) == l.lastLabel+1
	var label bool
	switch string(w.text[n:]) {
	case ":":
		label = true
	case ".":
		label = !l.namesDigits && (expected || len(w.rest) > 0)
	case "":
		list, rest := l.numbers(text)
		switch {
		case l.isSymbol(w.text[0]):
		case list.count == 1:
			label = expected || l.word(rest).exists() || bytes.ContainsAny(rest, "/|")
		default:
			next := l.word(w.rest)
			label = expected && list.count == 2 && (l.word(rest).isSingle() || next.isSingle() && !next.isNumber())
		}
	}
	if !label {
		return whole
	}
	return w.rest
}

// isTableRule recognises "+---+" and "|:-:|", which stand between the rows of a table.
func (c *charset) isTableRule(text []byte) bool {
	return !c.isSymbol('-') && len(bytes.Trim(text, "+-=|: ")) == 0 &&
		bytes.ContainsAny(text, "+|") && (bytes.Contains(text, []byte("--")) || bytes.Contains(text, []byte("+-+")) ||
		bytes.Contains(text, []byte(":-")) || bytes.Contains(text, []byte("==")) || bytes.Contains(text, []byte("|-|")))
}

// isDivider recognises "-----", which stands between boards.
func isDivider(text []byte) bool {
	return len(text) >= 3 && bytes.IndexByte([]byte("-=_~"), text[0]) >= 0 && bytes.Count(text, text[:1]) == len(text)
}

// isRuler recognises column names: "a b c", "abc", "1 2 3", or one line of names that are stacked downwards.
func (c *charset) isRuler(text []byte) bool {
	first := c.word(text)
	if !first.exists() || lower(first.text[0]) != 'a' && first.text[0] != '0' && first.text[0] != '1' {
		return false
	}
	names, steps := c.word(first.rest).exists(), true
	last, count := lower(first.text[0]), 0
	for i, w := 0, first; w.exists() && (names || steps); i, w = i+1, c.word(w.rest) {
		names = names && (bytes.EqualFold(w.text, []byte(solver.ColumnName(i))) || w.isNumber() && atoi(w.text) == atoi(first.text)+i)
		for _, b := range w.text {
			b = lower(b)
			stays := b == last && (count == 0 || isLetter(b))
			steps = steps && isAlnum(b) && (stays || b == last+1 || last == 'z' && b == 'a' || last == '9' && b == '0')
			last = b
			count++
		}
	}
	return names || steps
}

// isCode tells whether a line that has words in it looks like part of a program.
func isCode(text []byte) bool {
	for _, start := range [...]string{"#include", "#define", "#!", "import ", "def ", "return "} {
		if hasPrefix(text, start) {
			return true
		}
	}
	if bytes.HasSuffix(text, []byte(";")) || bytes.HasSuffix(text, []byte("{")) || bytes.Contains(text, []byte("==")) {
		return true
	}
	for i := 1; i < len(text); i++ {
		if (text[i] == '(' || text[i] == '[') && isAlnum(text[i-1]) || text[i] == '=' && isLetter(text[0]) {
			return true
		}
	}
	return false
}

// isMostlyNumbers recognises a short line with several numbers and at most one letter.
func isMostlyNumbers(text []byte) bool {
	const longestSize = 24
	numbers, others := 0, 0
	for i, c := range text[:min(len(text), longestSize)] {
		if isDigit(c) && (i == 0 || !isDigit(text[i-1])) {
			numbers++
		} else if isLetter(c) || c > '~' {
			others++
		}
	}
	return numbers > 1 && others < 2 && len(text) <= longestSize
}
