package notation

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/notation/internal/paste"
)

const gluePattern = `(?:[ \r\n,;.:/|&+()\[\]{}\x60'"*_]|- |(?i:and)\b)*`

var (
	listGlue = lazy(`^` + gluePattern)
	cellName = lazy(`^(?:([a-zA-Z] *|[a-zA-Z]+)(\d+)|(\d+)[ ,]+(\d+))`) // "c2" or "2, 3"
	// The next cell's letters may touch an h or a v, but in "c2 h3v" the h is a column.
	direction = lazy(`(?i)^[ ,:)\]-]*(?:(horizontal|across|row|vertical|down|column|col)\b|([hv])(?:\D|$))`)
	cellsWord = lazy(`^(?:` + gluePattern + `(?:[a-zA-Z]{1,3}0*[1-9]\d*|0*[1-9]\d*[ ,]+0*[1-9]\d* *[)\]]))*` + gluePattern + `[?!]*$`)
	sizeAbove = lazy(`^[(\[][\d ,]+[)\]][ \r]*\n`)
)

// ParseCells reads a list of b's cells, such as "a1 c2", "A1, C2", "a1c2" or
// "(1, 1) (2, 3)". Repeats are dropped, and a blank list gives none.
func ParseCells(text string, b *solver.Board) ([]solver.Pos, error) {
	return parseList(text, func(rest *string) (solver.Pos, error) {
		return cutCell(rest, b, message.New("read.not_a_cell", firstWord(*rest)))
	})
}

// ParseSegments reads a list of b's segments, each named by any of its cells
// and a direction: "c2h" along the row, "C2 V" down the column. Repeats are dropped.
func ParseSegments(text string, b *solver.Board) ([]solver.Segment, error) {
	return parseList(text, func(rest *string) (none solver.Segment, _ error) {
		p, err := cutCell(rest, b, message.New("read.not_a_segment", firstWord(*rest)))
		if err != nil {
			return none, err
		}
		groups, dir := cutGroups(rest, direction()), solver.Across
		if groups == nil {
			return none, failure(message.New("read.no_direction", p.String()))
		} else if strings.IndexAny(groups[1]+groups[2], "vVdDcC") == 0 {
			dir = solver.Down
		}
		if segment, ok := b.SegmentAt(p, dir); ok {
			return segment, nil
		}
		return none, failure(message.New("read.in_no_segment", p.String()))
	})
}

func parseList[T comparable](text string, cutItem func(rest *string) (T, error)) (items []T, _ error) {
	seen := map[T]bool{}
	for rest := foldString(text); ; {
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

// cutGroups gives the groups of a match at the start of text, and moves text past the last of them.
func cutGroups(text *string, pattern *regexp.Regexp) []string {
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

func cutCell(text *string, b *solver.Board, unlike message.Message) (p solver.Pos, _ error) {
	groups := cutGroups(text, cellName())
	if groups == nil {
		return p, failure(unlike)
	}
	p = solver.Pos{Row: atoi(groups[2]+groups[3]) - 1, Col: atoi(groups[4]) - 1}
	for _, letter := range strings.ToLower(strings.TrimSpace(groups[1])) {
		p.Col = min(p.Col+1, maxNumber/27)*26 + int(letter-'a')
	}
	if !b.Contains(p) {
		return p, failure(message.New("read.off_board", paste.Shown(groups[0]), solver.ColumnName(b.Cols()-1), b.Rows()))
	}
	return p, nil
}

// CutCells splits off a list of cells that stands after a board or an id, or
// else before it. With no such list, rest is the whole text and cells is "".
func CutCells(text string) (rest, cells string) {
	var head, tail stretch // the bounds of the lists before and after all other words
	// Without a star or an id in sight, "[2, 1]" may be a row of digits.
	from, leading, open, brackets := 0, true, false, strings.ContainsAny(text, "*-")
	for to, written := range text + "\n" {
		c := paste.Fold(written)
		open = c == '(' || c == '[' && brackets || open && c != ')' && c != ']'
		if !strings.ContainsRune("\n\r`", c) && (c != ' ' || open) { // a space within parentheses ends no word
			continue
		}
		switch word := foldString(text[from:to]); {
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
	case head.to == 0, sizeAbove().MatchString(foldString(text[head.from:min(len(text), head.to+8)])):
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
