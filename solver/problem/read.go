package problem

import (
	"errors"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/idcode"
)

// ReadOptions says how to read, and how much.
type ReadOptions struct {
	Limits     Limits
	Budget     *Budget // nil has no limit
	Strictness Strictness
	// Heading and As answer the questions that a table of names may raise, as in package table.
	Heading, As string
	// Problems are those whose ids, which start with their names, may stand for an input.
	Problems []*Problem
	Stream   *Stream // nil if the caller keeps the cases
}

// Strictness says how closely a text must follow a format.
type Strictness uint8

// The strictnesses.
const (
	Named      Strictness = iota // the format was asked for
	Loose                        // it is being tried, and its lines may be all joined into one
	Strict                       // it is being tried, and each line must be as its judge writes it
	LastResort                   // no format fits the text, which may still be a table of names
)

// Stream is a caller that answers each case as it comes. A case is then given as
// soon as it is read, has no attempt, and is valid only until the next.
type Stream struct {
	// Opened is told each file's name within a zip, before its cases.
	Opened func(file string)
	// Skipped is told of lines after the last case that looked like data.
	Skipped func(note message.Message)
}

// Trial gives the options for cases that are thrown away, and so spend a copy of the budget.
func (o ReadOptions) Trial() ReadOptions {
	if o.Budget != nil {
		o.Budget = new(*o.Budget)
	}
	if o.Stream != nil {
		o.Stream = &Stream{Opened: func(string) {}, Skipped: func(message.Message) {}}
	}
	return o
}

// ProblemOfID gives the problem of a word that has the shape of its ids, sound or not, or else nil.
func (o ReadOptions) ProblemOfID(word string) *Problem {
	if name, isID := idcode.Prefix(word); isID {
		for _, p := range o.Problems {
			if p.Name == name {
				return p
			}
		}
	}
	return nil
}

// These mean that the input was text, but held nothing to read. Unlike a bare message, errors.Is can compare them.
var (
	ErrNoData  = errors.Join(message.New("formats.no_data"))
	ErrNoBoard = errors.Join(message.New("read.no_board"))
)
