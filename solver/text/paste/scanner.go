// Package paste takes away what surrounds the data in a message or a file, and gives the
// lines that are left. Each pass has a file: open an archive, cut lines, make characters
// and markup plain, part at fences and written breaks, and strip margins. It knows the
// data only by the characters that its caller names.
package paste

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"slices"
	"strings"
	"unicode/utf8"
)

// Options describes the data.
type Options struct {
	Longest int // bytes in a line
	Size    int // of the whole text if that is known, so that a short one gets a small buffer
	// Data lists the ASCII characters that data is made of. They are never taken for markup.
	Data string
	// Label, if set, gives what follows a line's number, or the whole text if it has none.
	// Only the caller can tell such a number from data.
	Label func(text []byte) []byte
}

// Kind tells text from the fences of a code block.
type Kind uint8

// The kinds of Line.
const (
	Text Kind = iota
	Open
	Close
)

// Line is a line of the input, or its part between fences and written breaks such as <br>.
type Line struct {
	Kind   Kind
	Number int    // as an editor counts
	Text   []byte // empty for a blank line; valid until the next call
	Margin
	Fenced bool // it is in a code block
	Output bool // it is under a title such as "Sample Output", with no other words between
}

// Scanner gives cleaned lines. It holds one line at a time, and reads no further than it must.
type Scanner struct {
	Options
	lines  lines
	data   [256]bool
	text   []byte // the line, made plain
	rest   []byte // what is left of it
	broken bool   // rest follows a fence or a written break
	fenced bool
	margins
}

// NewScanner reads UTF-8 text.
func NewScanner(r io.Reader, o Options) *Scanner {
	s := &Scanner{Options: o, lines: lines{source: bufio.NewScanner(r)}}
	s.lines.source.Split(s.lines.split)
	s.lines.source.Buffer(make([]byte, min(o.Longest, 64<<10, cmp.Or(o.Size, o.Longest))), o.Longest+1)
	for _, b := range []byte(o.Data) {
		s.data[b] = true
	}
	return s
}

// Next gives the next line. With an error, which is io.EOF at the end, only Number is set.
func (s *Scanner) Next() (Line, error) {
	for {
		if len(s.rest) == 0 {
			raw, err := s.lines.next()
			if err != nil {
				return Line{Number: s.lines.number + 1}, err
			}
			if s.comment == 0 && s.sticky == 0 && !s.columns && s.isBare(raw) {
				s.mark = 0
				return Line{Number: s.lines.number, Text: raw, Fenced: s.fenced, Output: s.output}, nil
			}
			s.text = s.plain(s.text[:0], raw)
			if s.rest, s.broken = s.text, false; len(s.rest) == 0 {
				return s.strip(nil), nil
			}
		}
		if line, ok := s.part(); ok {
			return line, nil
		}
	}
}

// isBare recognises a line that no pass would change: one word of data, or numbers with no label.
func (s *Scanner) isBare(raw []byte) bool {
	if Span(raw, isDigit) > 0 {
		numbers := isDigit(raw[len(raw)-1]) && Span(raw, func(b byte) bool { return b == ' ' || isDigit(b) }) == len(raw)
		return numbers && (s.Label == nil || len(s.Label(raw)) == len(raw))
	}
	return len(raw) > 0 && Span(raw, func(b byte) bool { return s.data[b] }) == len(raw)
}

// part takes the line as far as the next fence or break, and tells whether that is worth giving.
func (s *Scanner) part() (Line, bool) {
	if n := FenceLength(s.rest); n > 0 {
		s.fenced, s.broken, s.rest = !s.fenced, true, s.rest[n:]
		s.margins = margins{output: s.output && s.fenced}
		if !s.fenced {
			return Line{Kind: Close, Number: s.lines.number}, true
		}
		tag := s.rest[:Span(s.rest, func(b byte) bool { return b != lineBreak && b != '`' })]
		if !hasPrefix(s.rest[len(tag):], "`") && IsLanguage(bytes.TrimRight(tag, " \t"), s.Data) {
			s.rest = s.rest[len(tag):]
		}
		return Line{Kind: Open, Number: s.lines.number}, true
	}
	if b := s.rest[0]; b == lineBreak || b == writtenBreak {
		if s.rest, s.broken = s.rest[1:], b == writtenBreak; b == lineBreak {
			s.lines.number++
		}
		if len(s.rest) > 0 && s.rest[0] == b {
			return s.strip(nil), true
		}
		return Line{}, false
	}
	n := 0
	for n < len(s.rest) && s.rest[n] != lineBreak && s.rest[n] != writtenBreak && !hasPrefix(s.rest[n:], Fence) {
		n++
	}
	part := s.rest[:n]
	// What closes a string after its written break is no blank line.
	if s.rest = s.rest[n:]; s.broken && len(s.word(bytes.TrimRight(part, " +"))) == 0 {
		return Line{}, false
	}
	return s.strip(part), true
}

// Fence opens and closes a code block.
const Fence = "```"

// FenceLength counts the backticks of a fence that starts text. Six are two fences.
func FenceLength[T string | []byte](text T) int {
	switch n := Span(text[:min(len(text), 2*len(Fence))], func(c byte) bool { return c == '`' }); {
	case n < len(Fence):
		return 0
	case n < 2*len(Fence):
		return n
	}
	return len(Fence)
}

var language = Lazy(`^(?:[a-zA-Z][\w+.-]*|[cCfF]#)$`)

// IsLanguage tells a language tag from data that touches the opening fence.
func IsLanguage(tag []byte, data string) bool {
	foreign := slices.DeleteFunc(bytes.Clone(tag), func(b byte) bool { return strings.IndexByte(data, b) >= 0 })
	return len(foreign)*2 >= len(tag) && language().Match(tag)
}

// Span counts the bytes at the start of s that pass the test.
func Span[T string | []byte](s T, test func(byte) bool) int {
	n := 0
	for n < len(s) && test(s[n]) {
		n++
	}
	return n
}

func isDigit(b byte) bool  { return b >= '0' && b <= '9' }
func isLetter(b byte) bool { return b|' ' >= 'a' && b|' ' <= 'z' }

func hasPrefix(text []byte, prefix string) bool { return bytes.HasPrefix(text, []byte(prefix)) }

// word gives the first run of text that is not punctuation.
func (s *Scanner) word(text []byte) []byte {
	gap := func(b byte) bool { return !s.data[b] && strings.IndexByte(" \t,;|\"'`/\\[]{}()", b) >= 0 }
	text = text[Span(text, gap):]
	return text[:Span(text, func(b byte) bool { return !gap(b) })]
}

// foreign counts the bytes of letters that are not data.
func (s *Scanner) foreign(text []byte) (n int) {
	for _, b := range text {
		if !s.data[b] && (isLetter(b) || b >= utf8.RuneSelf) {
			n++
		}
	}
	return n
}
