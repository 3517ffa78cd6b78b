package formats

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

const digits = "0123456789"

// isGap marks what may stand between numbers, so that "(1, 2)" and a table's row are pairs too.
var isGap = [256]bool{' ': true, '\t': true, ',': true, ';': true, '|': true, '(': true, ')': true, '[': true, ']': true, '{': true, '}': true, '"': true, '\'': true, '`': true}

// lines gives a text's data record by record: a header, a pair or a row. A line may hold
// several records, as when chat has joined the lines. No record spans two lines, which
// is what tells one format from another, and a missing number from a shifted one.
type lines struct {
	ctx      context.Context
	scanner  *paste.Scanner
	symbols  string
	manner   manner
	boardIDs bool // a board's id counts as an id

	rest      []byte // what is left of the current line
	line      int
	fresh     bool // nothing has been taken from it
	words     bool // it is a title or a sentence
	parted    bool // a blank line, a fence or words stand between it and the last record
	started   bool
	commented bool // the data itself stands in a comment
	err       error

	records, ownLines int // how many were read, and how many of them started a line
}

// inputLabel is a title with the data on its own line.
var inputLabel = paste.Lazy(`(?i)^[^:]*(?:input|输入)[^:]*: *(\d+ +\d.*)`)

// load makes rest hold something, and tells whether it could.
func (l *lines) load() bool {
	for len(l.rest) == 0 && l.err == nil {
		if l.err = l.ctx.Err(); l.err != nil {
			break
		}
		line, err := l.scanner.Next()
		if l.err = err; errors.Is(err, paste.ErrLongLine) {
			l.err = tooLarge(line.Number, "formats.long_line", message.Count(l.scanner.Longest))
		}
		text, remark := trimGaps(cutComment(line.Text)), line.Remark || line.Comment
		words := l.isWords(text)
		if words {
			if isOtherMatrixMarket(text) {
				l.err = fault(line.Number, "formats.matrix_market")
				break
			} else if m := inputLabel().FindSubmatch(text); m != nil {
				text, words = m[1], false
			}
		}
		switch {
		case line.Output || !words && !l.hasData(text) || words && text[len(text)-1] == ':':
			l.parted = true
		case remark && (words || l.started && !l.commented):
		default:
			l.rest, l.line, l.fresh, l.words = text, line.Number, true, words
			if !l.started && !words {
				l.started, l.commented = true, remark
			}
		}
	}
	return len(l.rest) > 0
}

// isOtherMatrixMarket recognises the banner of a Matrix Market file that is more than a list of edges.
// A symmetric one, say, lists only half of them.
func isOtherMatrixMarket(line []byte) bool {
	kind, ok := bytes.CutPrefix(line, []byte("%%MatrixMarket"))
	return ok && !bytes.EqualFold(bytes.Join(bytes.Fields(kind), []byte(" ")), []byte("matrix coordinate pattern general"))
}

// lacksSide tells whether the next line is a row of costs, where their side is due, alone or with all of them.
func (l *lines) lacksSide() bool {
	if !l.load() || !l.fresh {
		return false
	}
	side, _ := parseNumber(firstWord(l.rest))
	var more int64
	for rest := trimGaps(l.rest[len(firstWord(l.rest)):]); len(rest) > 0; more++ {
		rest = trimGaps(rest[len(firstWord(rest)):])
	}
	return more > 0 && (side < 1 || more/side < side)
}

// cutComment drops a comment after numbers. Package paste leaves one that could be a board's row.
func cutComment(text []byte) []byte {
	if len(text) == 0 || text[0]-'0' > 9 && text[0] != '-' {
		return text
	}
	text, _, _ = bytes.Cut(text, []byte("//"))
	if numbers, rest, _ := bytes.Cut(text, []byte("#")); bytes.ContainsFunc(rest, unicode.IsLetter) {
		return numbers
	}
	return text
}

// isWords recognises a line with letters that does not start as data does.
func (l *lines) isWords(text []byte) bool {
	if len(text) == 0 {
		return false
	} else if _, ok := parseNumber(firstWord(text)); ok && text[len(text)-1] != ':' {
		return false
	}
	return bytes.ContainsFunc(text, func(c rune) bool {
		return unicode.IsLetter(c) && !bytes.ContainsRune([]byte(l.symbols), c) || c == unicode.ReplacementChar
	})
}

func (l *lines) hasData(text []byte) bool {
	return bytes.ContainsAny(text, digits) || bytes.ContainsAny(text, l.symbols)
}

// skipWords passes over titles and sentences, but not over an id, and tells whether anything follows.
func (l *lines) skipWords() bool {
	for l.load() && l.words && !l.isID(firstWord(l.rest)) {
		l.rest, l.parted = nil, true
	}
	return len(l.rest) > 0
}

var boardID = paste.Lazy(`(?i)^\d+x\d+-[a-z\d]+$`)

func (l *lines) isID(word []byte) bool {
	return IsID(string(word)) || l.boardIDs && boardID().Match(word)
}

// failure gives what stopped the reading, if that was not the end of the text.
func (l *lines) failure() error {
	if errors.Is(l.err, io.EOF) {
		return nil
	}
	return l.err
}

// errEnded is for the caller to word, who knows what is missing.
var errEnded = errors.New("the data ended early")

// begin starts a record.
func (l *lines) begin() error {
	switch {
	case !l.load() && l.failure() == nil:
		return errEnded
	case len(l.rest) == 0:
		return l.err
	}
	if l.records++; l.fresh {
		l.ownLines++
	}
	joined := l.ownLines < l.records
	if l.manner == tidy && joined || l.manner == loose && joined && l.ownLines > 1 {
		return ErrNoData
	}
	l.fresh, l.parted = false, false
	return nil
}

// errShort is for the caller to word too: the line ended within a record.
var errShort = errors.New("the line ended early")

// take gives the next number of the current line.
func (l *lines) take() (int64, error) {
	if len(l.rest) > 9 { // in a long line, nearly every number is a few digits and one space
		text := binary.LittleEndian.Uint64(l.rest)
		if n := leadingDigits(text); n > 0 && l.rest[n] == ' ' && !isGap[l.rest[n+1]] {
			l.rest = l.rest[n+1:]
			return int64(digitsValue(text, n)), nil
		}
	}
	word := firstWord(l.rest)
	if len(word) == 0 {
		return 0, errShort
	}
	n, ok := parseNumber(word)
	if !ok {
		return 0, fault(l.line, "formats.not_number", paste.Shown(word))
	} else if n > matching.MaxCost || n < -matching.MaxCost {
		return 0, tooLarge(l.line, "formats.huge_number", paste.Shown(word), message.Count(matching.MaxCost))
	}
	l.rest = trimGaps(l.rest[len(word):])
	return n, nil
}

// numbers reads one record that fills into.
func (l *lines) numbers(into []int64) (err error) {
	err = l.begin()
	for i := 0; i < len(into) && err == nil; i++ {
		into[i], err = l.take()
	}
	return err
}

// closes takes the rest of the line if that is nothing but the given number, once or more.
func (l *lines) closes(number string) bool {
	for rest := l.rest; string(firstWord(rest)) == number; {
		if rest = trimGaps(rest[len(number):]); len(rest) == 0 {
			l.rest, l.parted = nil, false
			return true
		}
	}
	return false
}

// row reads one record of that many symbols, spaced or not, and calls set for each that is the second symbol.
func (l *lines) row(width int, spaced bool, set func(column int)) error {
	if err := l.begin(); err != nil {
		return err
	}
	column := 0
	for column < width && len(l.rest) > 0 {
		word := firstWord(l.rest)
		if l.manner == tidy && (spaced && len(word) > 1 || !spaced && len(word) < width) {
			return errShort
		}
		for i, b := range word {
			if b != l.symbols[0] && b != l.symbols[1] {
				stray := []rune(paste.Shown(word[i:]))[0]
				return fault(l.line, "formats.stray", string(stray), l.symbols[:1], l.symbols[1:])
			} else if b == l.symbols[1] && column < width {
				set(column)
			}
			column++
		}
		l.rest = trimGaps(l.rest[len(word):])
	}
	if column != width {
		return errShort
	}
	return nil
}

func firstWord(text []byte) []byte {
	return text[:paste.Span(text, func(b byte) bool { return !isGap[b] })]
}

func trimGaps(text []byte) []byte {
	return text[paste.Span(text, func(b byte) bool { return isGap[b] }):]
}

// parseNumber lets a number grow only to just past any limit, so that none wraps round.
func parseNumber(word []byte) (n int64, ok bool) {
	sign := int64(1)
	if len(word) > 0 && word[0] == '-' {
		sign, word = -1, word[1:]
	}
	for _, b := range word {
		if b-'0' > 9 {
			return 0, false
		}
		n = min(n, matching.MaxCost)*10 + int64(b-'0')
	}
	return sign * n, len(word) > 0
}
