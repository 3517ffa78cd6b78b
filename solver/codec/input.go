// Package codec has the parts that a judge's format is built from, and knows no problem.
//
// An Input takes care of zips, titles, ids and several cases. Its format says how one case
// is read, by asking a Reader for a Header and then for Pairs, a Table, Lists or a Grid.
// An Output says how an answer is written, and how a Checker reads a program's.
package codec

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"iter"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// Input is a problem.Codec that is made of how one case is read and written.
type Input[I problem.Instance] struct {
	Name      string // the format's, for messages
	ReadCase  func(*Reader) (I, error)
	WriteCase func(*bufio.Writer, I)

	// The rest may be left out.

	Cases   Cases
	Closer  string // the line of zeros after the last case
	Symbols string // of a grid: a free or unmarked cell, then a blocked or marked one
	// Adopt is Accept, for a problem that has several questions or numberings.
	Adopt func(I) (I, bool)
	// IsOwnID and ParseOwnID are for ids that do not start with a problem's name.
	IsOwnID    func(word string) bool
	ParseOwnID func(r *Reader, id string, line int) (I, error)
}

// Cases says how an input holds its cases.
type Cases uint8

// The ways.
const (
	OneCase  Cases = iota
	Counted        // the first line says how many
	UntilEnd       // as far as the Closer, or the end of the input
)

// Accept implements problem.Codec.
func (c Input[I]) Accept(instance problem.Instance) (problem.Instance, bool) {
	in, ok := instance.(I)
	if ok && c.Adopt != nil {
		return c.Adopt(in)
	}
	return in, ok
}

// Write implements problem.Codec. Where the judge takes one case, several are so many inputs, with a blank line between.
func (c Input[I]) Write(cases ...problem.Instance) string {
	return Text(func(w *bufio.Writer) {
		if c.Cases == Counted {
			Line(w, len(cases))
		}
		for i, in := range cases {
			if i > 0 && c.Cases == OneCase {
				fmt.Fprintln(w)
			}
			c.WriteCase(w, in.(I))
		}
		if c.Closer != "" {
			fmt.Fprintln(w, c.Closer)
		}
	})
}

// Read implements problem.Codec. An id may stand for a whole input. Another input may follow a blank line, a fence or a title.
func (c Input[I]) Read(ctx context.Context, source io.Reader, o problem.ReadOptions) iter.Seq2[problem.Input, error] {
	isID := func(word string) bool {
		return o.ProblemOfID(word) != nil || o.Strictness == problem.Named && c.IsOwnID != nil && c.IsOwnID(word)
	}
	return EachFile(source, o, func(text io.Reader, give Give) error {
		r := &Reader{ReadOptions: o, ctx: ctx, format: c.Name, symbols: c.Symbols, isID: isID,
			scanner: paste.NewScanner(text, paste.Options{Longest: o.Limits.Bytes(), Data: digits + c.Symbols})}
		for r.skipWords() {
			if err := c.readInput(r, give); err != nil {
				return err
			}
		}
		return r.failure()
	})
}

// readInput reads what the judge would give a program in one run.
func (c Input[I]) readInput(r *Reader, give Give) error {
	next := func(last bool) error {
		in, err := c.ReadCase(r)
		if err == nil && last { // it is given only once it is sure that nothing was left out of it
			err = r.ended()
		}
		if err != nil {
			return err
		}
		return give(in)
	}
	switch {
	case r.words:
		in, err := c.readID(r)
		if err != nil {
			return err
		}
		return give(in)
	case c.Cases == Counted:
		return r.countedCases(next)
	case c.Cases == UntilEnd:
		return r.casesUntilEnd(c.Closer != "", next)
	}
	return next(true)
}

func (c Input[I]) readID(r *Reader) (problem.Instance, error) {
	id := string(firstWord(r.rest))
	r.rest = trimGaps(r.rest[len(id):])
	if r.words = r.isWords(r.rest); r.ProblemOfID(id) == nil {
		return c.ParseOwnID(r, id, r.line)
	}
	return ReadID(id, r.line, c.Name, c, r.ReadOptions)
}
