package grid

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

const gluePattern = `(?:[ \r\n,;.:/|&+()\[\]{}\x60'"*_]|- |(?i:and)\b)*`

var (
	listGlue  = paste.Lazy(`^` + gluePattern)
	cellName  = paste.Lazy(`^(?:([a-zA-Z] *|[a-zA-Z]+)(\d+)|(\d+)[ ,]+(\d+))`) // "c2" or "2, 3"
	cellsWord = paste.Lazy(`^(?:` + gluePattern + `(?:[a-zA-Z]{1,3}0*[1-9]\d*|0*[1-9]\d*[ ,]+0*[1-9]\d* *[)\]]))*` + gluePattern + `[?!]*$`)
	sizeAbove = paste.Lazy(`^[(\[][\d ,]+[)\]][ \r]*\n`)
)

// ParseCells reads a list of a board's cells, such as "a1 c2", "A1, C2", "a1c2" or
// "(1, 1) (2, 3)". Repeats are dropped, and a blank list gives none.
func ParseCells(text string, rows, cols int) ([]Pos, error) {
	return ParseList(text, func(rest *string) (Pos, error) {
		return CutCell(rest, rows, cols, "grid.not_a_cell")
	})
}

// ParseList reads items with any punctuation between them, and drops the repeats.
func ParseList[T comparable](text string, cutItem func(rest *string) (T, error)) (items []T, _ error) {
	seen := map[T]bool{}
	for rest := paste.FoldString(text); ; {
		if rest = rest[len(listGlue().FindString(rest)):]; rest == "" {
			return items, nil
		}
		if item, err := cutItem(&rest); err != nil {
			return nil, err
		} else if !seen[item] {
			seen[item], items = true, append(items, item)
		}
	}
}

// CutGroups gives the groups of a match at the start of text, and moves text past the last of them.
func CutGroups(text *string, pattern *regexp.Regexp) []string {
	groups := pattern.FindStringSubmatch(*text)
	if groups != nil {
		*text = (*text)[slices.Max(pattern.FindStringSubmatchIndex(*text)[2:]):]
	}
	return groups
}

func firstWord(text string) string {
	word, _, _ := strings.Cut(text[:min(len(text), 5*paste.LongestShown)], " ")
	return paste.Shown(word)
}

// CutCell takes a cell off the start of text. Unlike is the id of what to say of a word that is none.
func CutCell(text *string, rows, cols int, unlike string) (p Pos, _ error) {
	groups := CutGroups(text, cellName())
	if groups == nil {
		return p, message.New(unlike, firstWord(*text))
	}
	p = Pos{Row: number(groups[2]+groups[3]) - 1, Col: number(groups[4]) - 1}
	for _, letter := range strings.ToLower(strings.TrimSpace(groups[1])) {
		p.Col = min(p.Col+1, farthest/27)*26 + int(letter-'a')
	}
	if min(p.Row, p.Col) < 0 || p.Row >= rows || p.Col >= cols {
		return p, message.New("grid.off_board", paste.Shown(groups[0]), ColumnName(cols-1), rows)
	}
	return p, nil
}

// CutCells splits off a list of cells that stands after a board or an id, or
// else before it. With no such list, rest is the whole text and cells is "".
func CutCells(text string) (rest, cells string) {
	type stretch struct{ from, to int }
	var head, tail stretch // the bounds of the lists before and after all other words
	// Without a star or an id in sight, "[2, 1]" may be a row of digits.
	from, leading, open, brackets := 0, true, false, strings.ContainsAny(text, "*-")
	for to, written := range text + "\n" {
		c := paste.Fold(written)
		open = c == '(' || c == '[' && brackets || open && c != ')' && c != ']'
		if !strings.ContainsRune("\n\r`", c) && (c != ' ' || open) { // a space within parentheses ends no word
			continue
		}
		switch word := paste.FoldString(text[from:to]); {
		case !isListWord(word, brackets):
			leading, tail = false, stretch{}
		case !strings.ContainsAny(word, "0123456789"):
		case tail.to == 0:
			tail = stretch{from, to}
		default:
			tail.to = to
		}
		if from, open = to+utf8.RuneLen(written), false; leading {
			head = tail
		}
	}
	switch {
	case tail.to > 0:
		return strings.TrimRight(text[:tail.from]+text[tail.to:], " \r\n"), text[tail.from:tail.to]
	case head.to == 0, sizeAbove().MatchString(paste.FoldString(text[head.from:min(len(text), head.to+8)])):
		return text, ""
	}
	return strings.TrimLeft(text[:head.from]+text[head.to:], "\r\n"), text[head.from:head.to]
}

// isListWord tells whether a word is cells or what joins them. Stars and dots do that in a list, but here they may be a row.
func isListWord(word string, brackets bool) bool {
	row := strings.ContainsAny(strings.TrimRight(word, ".?!"), "*.") || word != "" && strings.Trim(word, ".") == ""
	digitRow := !brackets && strings.Contains(word, "]") && !strings.ContainsAny(strings.ToLower(word), ")abcdefghijklmnopqrstuvwxyz")
	return !row && !digitRow && cellsWord().MatchString(word)
}

// farthest is past the edge of any board.
const farthest = 1 << 30

// number reads digits, of which there may be none or very many.
func number(digits string) int {
	n, _ := strconv.Atoi(digits) // too many give the largest int
	return min(n, farthest)
}
