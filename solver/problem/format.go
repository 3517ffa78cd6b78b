package problem

import (
	"context"
	"io"
	"iter"

	"github.com/bombgrid/bombgrid/solver/message"
)

// Format is one judge's way of writing a problem's input and its output.
type Format struct {
	Name  string // as --format takes it
	Title string // the judge problem's name
	// Judges are where it can be submitted. The first one's bounds are the format's own.
	Judges []Judge
	Input  Codec
	Output Output
}

// Judge is one website's copy of a problem.
type Judge struct {
	Number string // such as "Luogu P3386", or "" for a format that no judge has
	Bounds Bounds
}

// Bounds is what a judge promises about its tests. Reading does not hold input to it.
type Bounds struct {
	Rows, Cols         int   // the most left and right vertices, or rows and columns
	MinPairs, MaxPairs int   // edges, arcs, marked or blocked cells; MaxPairs is 0 if only the sides bound them
	Cases              int   // the most in one input: 1, a stated number, or Unstated
	Square             bool  // both sides are the same size
	Repeats            bool  // a pair may be listed twice
	MinCost, MaxCost   int64 // of a cost or a capacity
}

// Unstated is Bounds.Cases where the judge takes several cases and does not say how many.
const Unstated = 1 << 30

// Codec reads and writes a format's input.
type Codec interface {
	// Read gives the cases of a message, a file, a stream or a zip of tests, one at a time. An error comes last.
	Read(ctx context.Context, r io.Reader, o ReadOptions) iter.Seq2[Input, error]
	// Write gives what the judge would give a program in one run.
	Write(cases ...Instance) string
}

// ReadOptions says how much to read.
type ReadOptions struct{ Limits Limits }

// Output writes and checks what a format's judge accepts.
type Output interface {
	// Write solves the case that has that number in its input, from 1.
	Write(ctx context.Context, w io.Writer, number int, in Instance) error
	// Check reads a program's output as the judge does, and holds its lists to the rules. It solves nothing.
	Check(text string, cases []Instance) Checked
	// Claim gives what an output would say of a case whose best value were that one.
	Claim(in Instance, value int64) string
}

// Checked is what a program's output says. It is right if it has no Fault and makes
// the same Claims as the output that Write gives: so any best list passes.
type Checked struct {
	Claims []string // each case's number, or its yes or no, as far as the output could be read
	// Fault is the first rule that a list breaks, or else how the output departs from the judge's form.
	Fault     message.Message
	Case      int  // the one that Fault is in, from 1
	Malformed bool // the Fault is one of form
}
