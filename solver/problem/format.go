package problem

import (
	"context"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// Format is one judge's way of writing a problem's input and its output.
type Format struct {
	Name  string // as --format takes it
	Title string // the judge problem's name
	// Topic is what it is listed under, if that is not its problem's name.
	Topic string
	// Judges are where it can be submitted. The first one's bounds are the format's own.
	Judges []Judge
	Input  Codec
	Output Output
	// Guessed lets it be tried on input that names no format. Input that then fits
	// two formats becomes a question, so a new format should seldom set it.
	Guessed bool
	// Tests may be nil.
	Tests Tests
}

// Tests is a judge.Tests of the problem's own instances, with a format's test set and classic mistakes.
type Tests interface {
	// Allows tells whether a judge with those bounds could give the instance.
	Allows(Instance, Bounds) bool
	// MistakeBehind names a classic mistake that gives just those values, or is zero.
	MistakeBehind(instances []Instance, values []int) message.Message
}

// Bounds gives the first judge's.
func (f *Format) Bounds() Bounds { return f.Judges[0].Bounds }

// Numbers lists its judges' numbers.
func (f *Format) Numbers() (numbers []string) {
	for _, j := range f.Judges {
		if j.Number != "" {
			numbers = append(numbers, j.Number)
		}
	}
	return numbers
}

// IsCalled tells whether a text is its name or one of its judges' numbers, in any case and spacing.
func (f *Format) IsCalled(text string) bool {
	_, isNumber := f.JudgeCalled(text)
	return isNumber || nameKey(text) == f.Name
}

// JudgeCalled finds one of its judges by number. The website may be left out
// before a number that has a letter of its own, as in P3386.
func (f *Format) JudgeCalled(text string) (Judge, bool) {
	wanted := nameKey(text)
	for _, j := range f.Judges {
		_, own, numbered := strings.Cut(j.Number, " ")
		if numbered && (wanted == nameKey(j.Number) || wanted == nameKey(own) && unicode.IsLetter(rune(own[0])) && strings.ContainsFunc(own, unicode.IsDigit)) {
			return j, true
		}
	}
	return Judge{}, false
}

func nameKey(text string) string {
	return strings.Map(func(c rune) rune {
		if c = paste.Fold(unicode.ToLower(c)); unicode.IsLetter(c) || unicode.IsDigit(c) {
			return c
		}
		return -1
	}, strings.ReplaceAll(text, "洛谷", "luogu"))
}

// PlainFormat gives the format in which an instance is answered if it came as an id.
func (p *Problem) PlainFormat(in Instance) *Format {
	if own, ok := in.(FormatChooser); ok {
		return own.PlainFormat()
	}
	i := slices.IndexFunc(p.Formats, func(f *Format) bool {
		_, accepted := f.Input.Accept(in)
		return accepted
	})
	return p.Formats[max(i, 0)]
}

// FormatChooser is an Instance for which the first format that accepts it will not always do.
type FormatChooser interface{ PlainFormat() *Format }

// Judge is one website's copy of a problem.
type Judge struct {
	Number string // such as "Luogu P3386", or "" for a format that no judge has
	Bounds Bounds
	Input  Codec // nil unless it writes input in a way of its own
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
	// Accept gives an instance from elsewhere as one of the format's cases, unless it asks another question.
	Accept(Instance) (Instance, bool)
}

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

// Against makes a claim that is not the right one the Fault, unless its case or an earlier one has a fault already.
func (c Checked) Against(right []string) Checked {
	for i, claim := range c.Claims {
		if claim != right[i] && (c.Fault.IsZero() || i+1 < c.Case) {
			c.Fault, c.Case, c.Malformed = message.New("output.wrong_claim", claim, right[i]), i+1, false
		}
	}
	return c
}
