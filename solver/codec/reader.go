package codec

import (
	"bytes"
	"context"
	"errors"
	"io"
	"unicode"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

const digits = "0123456789"

// isGap marks what may stand between numbers, so that "(1, 2)" and a table's row are pairs too.
var isGap = [256]bool{' ': true, '\t': true, ',': true, ';': true, '|': true, '(': true, ')': true, '[': true, ']': true, '{': true, '}': true, '"': true, '\'': true, '`': true}

// Reader gives a text's data record by record: a header, a pair or a row. A line may hold
// several records, as when chat has joined the lines. No record spans two lines, which
// is what tells one format from another, and a missing number from a shifted one.
type Reader struct {
	problem.ReadOptions
	ctx     context.Context
	scanner *paste.Scanner
	format  string // its name
	symbols string
	isID    func(word string) bool

	header     string // the last one's shape
	headerLine int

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

// Context is that of the call to Read.
func (r *Reader) Context() context.Context { return r.ctx }

// Line is the number of the line that the last record was on.
func (r *Reader) Line() int { return r.line }

// Fault is a mistake in the input, at that line, or at none if it is 0.
func Fault(line int, id string, args ...any) error { return atLine(line, message.New(id, args...)) }

func atLine(line int, m message.Message) error {
	if line > 0 {
		return message.New("formats.at_line", line, m)
	}
	return m
}

// inputLabel is a title with the data on its own line.
var inputLabel = paste.Lazy(`(?i)^[^:]*(?:input|输入)[^:]*: *(\d+ +\d.*)`)

// load makes rest hold something, and tells whether it could.
func (r *Reader) load() bool {
	for len(r.rest) == 0 && r.err == nil {
		if r.err = r.ctx.Err(); r.err != nil {
			break
		}
		line, err := r.scanner.Next()
		if r.err = err; errors.Is(err, paste.ErrLongLine) {
			r.err = Fault(line.Number, "formats.long_line", message.Count(r.scanner.Longest))
		}
		text, remark := trimGaps(cutComment(line.Text)), line.Remark || line.Comment
		words := r.isWords(text)
		if words {
			if isOtherMatrixMarket(text) {
				r.err = Fault(line.Number, "formats.matrix_market")
				break
			} else if m := inputLabel().FindSubmatch(text); m != nil {
				text, words = m[1], false
			}
		}
		switch {
		case line.Output || !words && !r.hasData(text) || words && text[len(text)-1] == ':':
			r.parted = true
		case remark && (words || r.started && !r.commented):
		default:
			r.rest, r.line, r.fresh, r.words = text, line.Number, true, words
			if !r.started && !words {
				r.started, r.commented = true, remark
			}
		}
	}
	return len(r.rest) > 0
}

// isOtherMatrixMarket recognises the banner of a Matrix Market file that is more than a list of edges.
// A symmetric one, say, lists only half of them.
func isOtherMatrixMarket(line []byte) bool {
	kind, ok := bytes.CutPrefix(line, []byte("%%MatrixMarket"))
	return ok && !bytes.EqualFold(bytes.Join(bytes.Fields(kind), []byte(" ")), []byte("matrix coordinate pattern general"))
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
func (r *Reader) isWords(text []byte) bool {
	if len(text) == 0 {
		return false
	} else if _, ok := parseNumber(firstWord(text)); ok && text[len(text)-1] != ':' {
		return false
	}
	return bytes.ContainsFunc(text, func(c rune) bool {
		return unicode.IsLetter(c) && !bytes.ContainsRune([]byte(r.symbols), c) || c == unicode.ReplacementChar
	})
}

func (r *Reader) hasData(text []byte) bool {
	return bytes.ContainsAny(text, digits) || bytes.ContainsAny(text, r.symbols)
}

// skipWords passes over titles and sentences, but not over an id, and tells whether anything follows.
func (r *Reader) skipWords() bool {
	for r.load() && r.words && !r.isID(string(firstWord(r.rest))) {
		r.rest, r.parted = nil, true
	}
	return len(r.rest) > 0
}

// failure gives what stopped the reading, if that was not the end of the text.
func (r *Reader) failure() error {
	if errors.Is(r.err, io.EOF) {
		return nil
	}
	return r.err
}

// IsGap tells whether a character may stand between numbers.
func IsGap(c rune) bool { return c < utf8.RuneSelf && isGap[c] }
