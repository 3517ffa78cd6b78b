package notation

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

var lazy = paste.Lazy

var (
	tableRule   = lazy(`^[-+=|: ]*(?:--|\+-\+|:-|==|\|-\|)[-+=|: ]*$`) // "+---+", "|:-:|"
	divider     = lazy(`^(?:-{3,}|={3,}|_{3,}|~{3,})$`)
	oneCell     = lazy(`^["']?[^\[\]]["']?,?$`)
	heading     = lazy(`^#{1,6} +`)
	programLine = lazy(`^(?:#include|#define|#!|import |def |return |[a-zA-Z].*=)|[;{]$|==|[a-zA-Z0-9][(\[]`)
	signedLabel = lazy(`^(\|? *\d+[:.])(?:[\s,|"'\x60\[({]|$)|^(\d+:)(?:\D|\d+ \d+$)|^([\[(]\d+[\])]) +[^\d\s(\[]`) // "7. ", "7:", "[7] "
	timesSize   = lazy(`^\d+ (?:[xX*]|by) \d+\b`)
)

// rewrites give one spelling to what people write in many. Each is tried on lines that hold one of its signs.
var rewrites = [...]struct {
	signs   string
	pattern func() *regexp.Regexp
	with    string
}{
	{"=", lazy(`^\w+ ?= ?(?:[\w.]+\()?(\[\[\d)`), "$1"}, // "grid = [[0, 1"
	{">→⇒", lazy(` (?:--?>|==?>|→|⇒) `), string(arrow)},
	{":=", lazy(`(?i)(?:^|[\s,;"'\x60(\[{])\pL*(?:[^\PLxob]\pL+|\pL[^\PLxob])[:=]`), "$0 "}, // "board:" touching a row
	{"=", lazy(`\b[a-zA-Z] *= *(-?\d+\b)`), string(sizeSign) + "$1"},                        // "n=3"
	{"xX*_y", lazy(`(^|[^-\w*#.])([1-9]\d*)(?:[xX*_]|by)(\d+)([^-\w*#.]|$)`), "$1$2" + string(sizeSign) + "$3$4"},
	// After another number, "1 * 1" is a size only at the line's end, as it may be two boards of one cell.
	{"xX*y", lazy(`(^|[^\d\s] *\b)(\d+) (?:[xX*]|by) (\d+)\b|\b(\d+) (?:[xX*]|by) (\d+)$`), "$1$2$4" + string(sizeSign) + "$3$5"},
}

// longestProse is how much of a line the patterns see, as they are slow and the rest can only be data.
const longestProse = 64 << 10

func (c *charset) rewrite(text []byte) []byte {
	end := len(text)
	if end > longestProse {
		end = bytes.LastIndexByte(text[:longestProse], ' ') + 1
	}
	head, rest := text[:end], text[end:]
	if !bytes.ContainsAny(head, "0123456789:=>") && utf8.RuneCount(head) == len(head) {
		return text
	}
	for _, r := range rewrites {
		if bytes.ContainsAny(head, r.signs) && !bytes.ContainsAny(c.symbols[len(knownSymbols):], r.signs) {
			head = r.pattern().ReplaceAll(head, []byte(r.with))
		}
	}
	return append(head, rest...)
}

// numberList is a run of whole numbers, of which the first three are kept.
type numberList struct {
	count  int
	values [3]int
}

// numbers reads the numbers that start text.
func (c *charset) numbers(text []byte) (list numberList, rest []byte) {
	for rest = text; ; list.count++ {
		w, sign := c.word(rest), 1
		if w.text = bytes.TrimSuffix(w.text, []byte(":")); bytes.HasPrefix(w.text, []byte("-")) && !c.isSymbol('-') {
			w.text, sign = w.text[1:], -1
		}
		if !w.isNumber() {
			return list, rest
		}
		if rest = w.rest; list.count < len(list.values) {
			list.values[list.count] = sign * atoi(w.text)
		}
	}
}

// cutLabel drops a line's number, unless that is part of a size or of a row of digits.
func (l *lexer) cutLabel(text []byte) []byte {
	w, head := l.word(text), text[:min(len(text), 32)]
	dotted := l.namesDigits && bytes.HasSuffix(w.text, []byte(".")) && !slices.Contains(l.Format.symbols[:], '.')
	if l.isClean(w) && !dotted || paste.Span(w.text, isDigit) == 0 {
		return text
	}
	if !w.isNumber() || w.gap&^(gapSpace|gapBar) != 0 {
		if at := signedLabel().FindSubmatchIndex(head); at != nil {
			return text[slices.Max(at[2:]):]
		}
		return text
	}
	expected := l.lastLabel > 0 && atoi(w.text) == l.lastLabel+1
	list, rest := l.numbers(text)
	switch next := l.word(rest); {
	case list.count == 2 && expected && next.isSingle(): // a digit for the first cell
	case list.count > 1, !expected && timesSize().Match(head):
		return text
	case !expected && !next.exists() && !bytes.ContainsAny(rest, "/|"):
		return text
	}
	return w.rest
}

// isRuler recognises column names: "a b c", "abc", "1 2 3", or one line of names that are stacked downwards.
func (c *charset) isRuler(text []byte) bool {
	first := c.word(text)
	if bytes.IndexAny(first.text, "aA01") != 0 {
		return false
	}
	names, steps, last := c.word(first.rest).exists(), true, byte(0)
	for i, w := 0, first; w.exists() && (names || steps); i, w = i+1, c.word(w.rest) {
		names = names && (bytes.EqualFold(w.text, []byte(grid.ColumnName(i))) || w.isNumber() && atoi(w.text) == atoi(first.text)+i)
		for _, b := range bytes.ToLower(w.text) {
			follows := strings.Contains("abcdefghijklmnopqrstuvwxyza 01234567890", string([]byte{last, b}))
			steps, last = steps && (last == 0 || follows || b == last && isLetter(b)), b
		}
	}
	return names || steps
}

// isCode tells whether a line has words and looks like part of a program, and counts it if so.
func (l *lexer) isCode(text, raw []byte) bool {
	w := l.word(text)
	for l.isClean(w) || w.isNumber() {
		w = l.word(w.rest)
	}
	code := w.exists() && programLine().Match(raw[:min(len(raw), longestProse)])
	l.codeLines += count(code)
	return code
}
