package formats

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/message"
)

// ErrNoData means that the input was text, but held nothing that a format starts with.
var ErrNoData error = &Error{said: message.New("formats.no_data")}

// Error is a fault of the input, or a passed limit.
type Error struct {
	Line     int  // from 1, or 0 where it does not apply
	TooLarge bool // a limit was passed

	said message.Message
	file string // within a zip
}

// Error gives a whole message, fit to show.
func (e *Error) Error() string { return e.Unwrap().Error() }

// Unwrap gives the same as a message.Message.
func (e *Error) Unwrap() error {
	m := e.said
	if e.Line > 0 {
		m = message.New("formats.at_line", e.Line, m)
	}
	if e.file != "" {
		m = message.New("read.in_file", shown(e.file[max(len(e.file)-longestShown, 0):]), m)
	}
	return m
}

func fault(line int, id string, args ...any) *Error {
	return &Error{Line: line, said: message.New(id, args...)}
}

func tooLarge(line int, id string, args ...any) *Error {
	return &Error{Line: line, TooLarge: true, said: message.New(id, args...)}
}

const longestShown = 24

// shown makes a piece of the input short, and harmless between backticks.
func shown[T string | []byte](text T) string {
	short := []rune(strings.Map(func(c rune) rune {
		switch {
		case c == '`':
			return '\''
		case unicode.IsSpace(c):
			return ' '
		case !unicode.IsGraphic(c):
			return unicode.ReplacementChar
		}
		return c
	}, string(text[:min(len(text), 5*longestShown)])))
	if len(short) > longestShown {
		return string(short[:longestShown]) + "…"
	}
	return fmt.Sprintf("%1s", string(short))
}

// grouped is n as an argument, with commas if it is large: 4,000,000.
func grouped(n int) any {
	if n < 1000 {
		return n
	}
	return fmt.Sprintf("%v,%03d", grouped(n/1000), n%1000)
}
