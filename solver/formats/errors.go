package formats

import (
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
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
	return paste.InFile(e.file, m)
}

func fault(line int, id string, args ...any) *Error {
	return &Error{Line: line, said: message.New(id, args...)}
}

func tooLarge(line int, id string, args ...any) *Error {
	return &Error{Line: line, TooLarge: true, said: message.New(id, args...)}
}
