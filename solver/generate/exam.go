package generate

import (
	"context"
	"fmt"
	"io"
	"iter"

	"github.com/bombgrid/bombgrid/solver/formats"
	"github.com/bombgrid/bombgrid/solver/message"
)

// Case is one input for a program: a Test, or an input in a named format.
type Case interface {
	Input() string
	// Answer is a right output. Where that is a list, there may be others.
	Answer() string
	// Size describes it in a few characters.
	Size() string
	Judge(Run) Result
	// Smaller gives what is left after each of many cuts, the largest cut first.
	Smaller() iter.Seq[Case]

	causes(results, failures []Result, example Result) []Diagnosis
}

// Exam makes the cases of one format. The zero Exam is the bomb puzzle's.
type Exam struct {
	Format string // its name, or "" for the bomb puzzle
	Name   string // of its tests, as NewExam takes it: the format's, or an OwnJudge's
	named  setter
}

// A setter does an Exam's work.
type setter interface {
	pack(seed int64) ([]Case, error)
	fixed() []Case
	read(ctx context.Context, r io.Reader) ([]Case, error)
	random(level Level, rows, cols int, seed int64) (Case, error)
}

// NewExam takes a format's name or its judge's number, or "" for the bomb puzzle.
func NewExam(format string) (Exam, error) {
	name, _ := formats.Number(format)
	if f, ok := formats.Find(name); ok {
		return Exam{name, name, formatSetter{f}}.withOwnLimits(format), nil
	} else if style, ok := boardStyleOf(name); ok {
		return Exam{name, name, style}.withOwnLimits(format), nil
	} else if format == "" || name == "game" {
		return Exam{}, nil
	} else if formats.IsUnknownNumber(format) {
		return Exam{}, message.New("generate.bad_number", fmt.Sprintf("%.60q", format))
	}
	return Exam{}, message.New("generate.bad_format", fmt.Sprintf("%.20q", format))
}

func (e Exam) setter() setter {
	if e.named == nil {
		return bombSetter{}
	}
	return e.named
}

// MaxTests is the most tests that Pack may make: their output must fit in the 8 MiB that chat takes.
const MaxTests = 63

// Pack makes a seed's tests, within the judge's limits. A test keeps its number for good,
// since chat judges what was downloaded from an earlier release, so a new one goes at the end.
func (e Exam) Pack(seed int64) ([]Case, error) {
	cases, err := e.setter().pack(seed)
	return append(cases, e.setter().fixed()...), err
}

// Read gives the cases of a person's own file.
func (e Exam) Read(ctx context.Context, r io.Reader) ([]Case, error) { return e.setter().read(ctx, r) }

// Random makes a graded case. With rows and cols 0 the level picks the size.
func (e Exam) Random(level Level, rows, cols int, seed int64) (Case, error) {
	return e.setter().random(level, rows, cols, seed)
}

// sizeWithin refuses a size that was asked for and that a judge would not give.
func sizeWithin(format string, b formats.Bounds, rows, cols int) error {
	switch {
	case b.Square && rows != cols:
		return message.New("generate.not_square", format)
	case rows > b.Rows || cols > b.Cols:
		return message.New("generate.past_judge", format, b.Rows, b.Cols)
	}
	return nil
}
