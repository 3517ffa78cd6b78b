package notation

import (
	"errors"
	"fmt"
	"slices"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// failure gives a message as an error that can be compared with ==.
func failure(m message.Message) error { return errors.Join(m) }

// Error is a bad board or a passed limit. Its numbers count from 1, and are 0
// where they do not apply.
type Error struct {
	Board, Row, Col int
	Line            int  // of the input
	TooLarge        bool // a limit was passed

	said *message.Message // a first argument of 0 stands for Board
	file string           // within a zip
}

// Error gives a whole message, fit to show.
func (e *Error) Error() string { return e.Unwrap().Error() }

// Unwrap gives the same as a message.Message.
func (e *Error) Unwrap() error {
	m := message.New("read.board", e.Board)
	if e.said != nil {
		if m = (message.Message{ID: e.said.ID, Args: slices.Clone(e.said.Args)}); m.Args[0] == 0 {
			m.Args[0] = e.Board
		}
	}
	return paste.InFile(e.file, m)
}

func newError(line int, m message.Message) *Error { return &Error{Line: line, said: &m} }

// boardError is a fault of the board as a whole.
func boardError(line int, what message.Message) *Error {
	return newError(line, message.New("read.in_board", 0, line, what))
}

func limitError(line int, what message.Message) *Error {
	return &Error{Line: line, TooLarge: true, said: boardError(line, what).said}
}

// strayError words the fault of a character that is no symbol, in a board of that width.
func strayError(at *Error, stray rune, width int, symbols alphabet, named bool) *Error {
	cure := message.New("read.cure_name_format", symbols.legend())
	if named {
		cure = message.New("read.cure_other_format", symbols.legend())
	}
	what := message.New("read.character", paste.Shown(string(stray)))
	switch {
	case stray == ' ':
		what = message.New("read.blank")
	case stray == unicode.ReplacementChar:
		what, cure = message.New("read.unreadable"), message.New("read.clauses", message.New("read.cure_utf8"), cure)
	case stray > '~':
		what = message.New("read.code_point", paste.Shown(string(stray)), fmt.Sprintf("%U", stray))
	case unicode.IsDigit(stray) && at.Col == width+1:
		cure = message.New("read.cure_line_break")
	}
	at.said = new(message.New("read.stray", 0, what, at.Row, at.Col, at.Line, cure))
	return at
}

// Interpretation is one way to take a board's symbols, and the answer that it gives.
type Interpretation struct {
	Format Format // as Options.Format, it makes a Reader take the input this way
	Count  int
}

// AmbiguousError is a board whose symbols can be taken in several ways.
type AmbiguousError struct {
	Board           int
	Interpretations []Interpretation // five at most
	Digits          bool             // the symbols are digits, which may also be costs

	file string
}

// Error names each interpretation with its count.
func (e *AmbiguousError) Error() string { return e.Unwrap().Error() }

// Unwrap gives the same as a message.Message.
func (e *AmbiguousError) Unwrap() error {
	var ways any = ""
	for i, r := range e.Interpretations {
		way := message.New("read.way_symbols", r.Format.Legend(), r.Count)
		if r.Format.Title != "" {
			way = message.New("read.way_format", r.Format.Title, r.Format.Legend(), r.Count)
		}
		if i > 0 {
			way = message.New("read.clauses", ways, way)
		}
		ways = way
	}
	if e.Digits {
		return paste.InFile(e.file, message.New("read.ambiguous_digits", message.New("read.digits"), ways))
	}
	return paste.InFile(e.file, message.New("read.ambiguous", e.Board, len(e.Interpretations), ways))
}

func nCells(n int) message.Message { return message.New("read.cells", message.Count(n)) }
