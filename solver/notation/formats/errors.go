package formats

import (
	"fmt"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/notation/internal/paste"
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
		m = message.New("read.in_file", paste.Shown(e.file[max(len(e.file)-paste.LongestShown, 0):]), m)
	}
	return m
}

func fault(line int, id string, args ...any) *Error {
	return &Error{Line: line, said: message.New(id, args...)}
}

func tooLarge(line int, id string, args ...any) *Error {
	return &Error{Line: line, TooLarge: true, said: message.New(id, args...)}
}

// grouped is n as an argument, with commas if it is large: 4,000,000.
func grouped(n int) any {
	if n < 1000 {
		return n
	}
	return fmt.Sprintf("%v,%03d", grouped(n/1000), n%1000)
}
