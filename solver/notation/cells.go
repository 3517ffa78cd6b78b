package notation

import (
	"strings"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/notation/internal/paste"
)

// ParseCells reads a list of b's cells, such as "a1 c2", "A1, C2", "a1c2" or
// "(1, 1) (2, 3)". Repeats are dropped, and a blank list gives none.
func ParseCells(text string, b *solver.Board) ([]solver.Pos, error) {
	return parseList(text, func(l *cellList) (solver.Pos, error) {
		return l.cellOn(b, func(word string) message.Message { return message.New("read.not_a_cell", word) })
	})
}

// ParseSegments reads a list of b's segments, each named by any of its cells
// and a direction: "c2h" along the row, "C2 V" down the column. Repeats are dropped.
func ParseSegments(text string, b *solver.Board) ([]solver.Segment, error) {
	return parseList(text, func(l *cellList) (solver.Segment, error) {
		p, err := l.cellOn(b, func(word string) message.Message { return message.New("read.not_a_segment", word) })
		if err != nil {
			return solver.Segment{}, err
		}
		dir, ok := l.direction()
		if !ok {
			return solver.Segment{}, failure(message.New("read.no_direction", p.String()))
		}
		segment, ok := b.SegmentAt(p, dir)
		if !ok {
			return segment, failure(message.New("read.in_no_segment", p.String()))
		}
		return segment, nil
	})
}

func parseList[T comparable](text string, item func(*cellList) (T, error)) ([]T, error) {
	var items []T
	seen := map[T]bool{}
	for l := (&cellList{foldString(text)}); l.more(); {
		next, err := item(l)
		if err != nil {
			return nil, err
		}
		if !seen[next] {
			seen[next] = true
			items = append(items, next)
		}
	}
	return items, nil
}

// cellList is the part of a folded list that is still to be read.
type cellList struct{ rest string }

const listPunctuation = " \r\n,;.:/|&+()[]{}`'\"*_"

// more passes over what stands between items, and tells whether one follows.
func (l *cellList) more() bool {
	for {
		l.rest = strings.TrimLeft(l.rest, listPunctuation)
		n := span(l.rest, isAlnum)
		if !strings.EqualFold(l.rest[:n], "and") && !strings.HasPrefix(l.rest, "- ") {
			return l.rest != ""
		}
		l.rest = l.rest[max(n, 1):]
	}
}

func (l *cellList) take(test func(byte) bool) string {
	n := span(l.rest, test)
	taken := l.rest[:n]
	l.rest = l.rest[n:]
	return taken
}

func (l *cellList) skip(chars string) { l.rest = strings.TrimLeft(l.rest, chars) }

// cell reads "c2" or "2, 3".
func (l *cellList) cell() (solver.Pos, bool) {
	letters := l.take(isLetter)
	if len(letters) == 1 {
		l.skip(" ")
	}
	row := l.take(isDigit)
	if letters != "" {
		return solver.Pos{Row: atoi(row) - 1, Col: columnNumber(letters) - 1}, row != ""
	}
	l.skip(" ,")
	col := l.take(isDigit)
	return solver.Pos{Row: atoi(row) - 1, Col: atoi(col) - 1}, row != "" && col != ""
}

func (l *cellList) cellOn(b *solver.Board, unlike func(word string) message.Message) (solver.Pos, error) {
	from := l.rest
	p, ok := l.cell()
	if !ok {
		word, _, _ := strings.Cut(from, " ")
		return p, failure(unlike(shown(word)))
	}
	if !b.Contains(p) {
		return p, failure(message.New("read.off_board", shown(from[:len(from)-len(l.rest)]), solver.ColumnName(b.Cols()-1), b.Rows()))
	}
	return p, nil
}

// direction reads "h" or "v", which the next cell's letters may touch, or a word for one of them.
func (l *cellList) direction() (solver.Dir, bool) {
	l.skip(" ,:-)]")
	word := strings.ToLower(l.rest[:span(l.rest, isLetter)])
	dir := solver.Across
	switch word {
	case "horizontal", "across", "row":
	case "vertical", "down", "col", "column":
		dir = solver.Down
	default:
		// In "c2 h3v" the h is a column, and c2 has no direction.
		if word == "" || word[0] != 'h' && word[0] != 'v' || span(l.rest[1:], isDigit) > 0 {
			return dir, false
		}
		if word = word[:1]; word == "v" {
			dir = solver.Down
		}
	}
	l.rest = l.rest[len(word):]
	return dir, true
}

// columnNumber counts from 1: a is 1, aa is 27.
func columnNumber(letters string) int {
	var n int64
	for i := range len(letters) {
		n = min(n*26+int64(lower(letters[i])-'a'+1), maxNumber)
	}
	return int(n)
}

// CutCells splits off a list of cells that stands after a board or an id, or
// else before it. With no such list, rest is the whole text and cells is "".
func CutCells(text string) (rest, cells string) {
	words := listWords(text)
	last := len(words)
	for last > 0 && words[last-1].kind != otherWord {
		last--
	}
	if from, to, ok := listBounds(words[last:]); ok {
		return strings.TrimRight(text[:from]+text[to:], " \r\n"), text[from:to]
	}
	first := 0
	for first < len(words) && words[first].kind != otherWord {
		first++
	}
	from, to, ok := listBounds(words[:first])
	// A lone "(3, 5)" on the line above a board is its size.
	if !ok || first == 1 && words[0].kind == pairWord && strings.HasPrefix(strings.TrimLeft(text[to:], " \r"), "\n") {
		return text, ""
	}
	return strings.TrimLeft(text[:from]+text[to:], "\r\n"), text[from:to]
}

type wordKind uint8

const (
	otherWord wordKind = iota
	cellWord           // "c2", "a1,c2"
	pairWord           // "(2, 3)"
	glueWord           // "and", ",", a fence
)

type listWord struct {
	from, to int
	kind     wordKind
}

// listBounds gives the stretch from the first cell to the last.
func listBounds(words []listWord) (from, to int, ok bool) {
	for _, w := range words {
		if w.kind == glueWord {
			continue
		}
		if !ok {
			from, ok = w.from, true
		}
		to = w.to
	}
	return from, to, ok
}

// listWords splits text at spaces and backticks, but not within parentheses.
// Of a run of other words it keeps only one, so that a large board costs no memory.
func listWords(text string) []listWord {
	var words []listWord
	from, open := 0, false
	// Without a star or an id in sight, "[2, 1]" may be a row of digits.
	brackets := strings.ContainsAny(text, "*-")
	for i := 0; i <= len(text); {
		c, size := '\n', 1
		if i < len(text) {
			c, size = utf8.DecodeRuneInString(text[i:])
			c = paste.Fold(c)
		}
		open = c == '(' || c == '[' && brackets || open && c != ')' && c != ']'
		if c == '\n' || c == '\r' || c == '`' || c == ' ' && !open {
			kind := kindOfWord(foldString(text[from:i]), brackets)
			if i > from && (kind != otherWord || len(words) == 0 || words[len(words)-1].kind != otherWord) {
				words = append(words, listWord{from, i, kind})
			}
			from, open = i+size, false
		}
		i += size
	}
	return words
}

func kindOfWord(word string, brackets bool) wordKind {
	// Stars, dots and the like separate the items of a list, but here they may be a row.
	if strings.ContainsAny(strings.TrimRight(word, ".?!"), "*.") || word != "" && strings.Trim(word, ".") == "" {
		return otherWord
	}
	kind := glueWord
	for l := (&cellList{strings.TrimRight(word, "?!")}); l.more(); {
		letters := span(l.rest, isLetter)
		p, ok := l.cell()
		switch {
		case !ok || letters > 3 || p.Row < 0 || p.Col < 0:
			return otherWord
		case letters > 0:
			kind = cellWord
		case strings.HasPrefix(strings.TrimLeft(l.rest, " "), ")"), brackets && strings.HasPrefix(l.rest, "]"):
			kind = pairWord
		default:
			return otherWord
		}
	}
	return kind
}
