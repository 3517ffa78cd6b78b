package notation

import (
	"bytes"

	"github.com/bombgrid/bombgrid/solver"
)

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
