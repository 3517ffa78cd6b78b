// Package input reads what people give, for chat and the command line alike. Where they
// name no format, Unnamed decides what it may be. It knows only package problem's contracts.
package input

import (
	"bytes"
	"context"
	"embed"
	"io"
	"iter"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
	"github.com/bombgrid/bombgrid/solver/table"
)

//go:embed *.toml
var messages embed.FS

func init() { message.Register(messages) }

// MaxPuzzles is how many one request in chat may hold.
const MaxPuzzles = 1000

// headBytes is how much of a text decides what kind it is.
const headBytes = 64 << 10

func head[T string | []byte](text T) T { return text[:min(len(text), headBytes)] }

// Options are for reading within those limits, where any id may stand for an input.
func Options(l problem.Limits) problem.ReadOptions {
	return problem.ReadOptions{Limits: l, Problems: problems.All[1:]}
}

// Boards reads the first problem's boards, which need no format.
func Boards() problem.BoardReader { return problems.DefaultFormat().Input.(problem.BoardReader) }

// Case is one that was read, with the format in which to answer it.
type Case struct {
	problem.Input
	Format *problem.Format
	// Fitting is set if the format was guessed. It lists all that fit, which give the same answers.
	Fitting []*problem.Format
}

// Named gives the cases of a source in that format.
func Named(ctx context.Context, source io.Reader, f *problem.Format, o problem.ReadOptions) iter.Seq2[Case, error] {
	return func(yield func(Case, error) bool) {
		for in, err := range f.Input.Read(ctx, source, o) {
			if !yield(Case{Input: in, Format: f}, err) {
				return
			}
		}
	}
}

// Puzzles gives those of a chat message or its file, in that format or, if it is nil, in the only way
// that the text can be meant. They draw on the budget, which may be nil. An error comes last.
func Puzzles(ctx context.Context, text []byte, f *problem.Format, budget *problem.Budget) iter.Seq2[*play.Puzzle, error] {
	return Answered(ctx, text, f, budget, table.Options{})
}

// Answered is Puzzles with the answers to a table's questions.
func Answered(ctx context.Context, text []byte, f *problem.Format, budget *problem.Budget, answers table.Options) iter.Seq2[*play.Puzzle, error] {
	return func(yield func(*play.Puzzle, error) bool) {
		o := Options(problem.Chat)
		o.Budget, o.Heading, o.As = budget, answers.Heading, answers.As
		var cases iter.Seq2[Case, error]
		if f == nil || firstID(string(head(text))) != "" { // an id says which problem it is
			cases = Unnamed(ctx, text, o)
		} else {
			cases = Named(ctx, bytes.NewReader(text), f, o)
		}
		for c, err := range cases {
			if err != nil {
				yield(nil, err)
				return
			}
			if c.Fitting != nil {
				c.Note = message.Lines(message.New("readings.read_as", Title(c.Format), c.Format.Name), c.Note)
			}
			if !yield(play.New(c.Input), nil) {
				return
			}
		}
	}
}

// Puzzle gives the first puzzle of a text that names no format.
func Puzzle(ctx context.Context, text string) (*play.Puzzle, error) {
	for p, err := range Puzzles(ctx, []byte(text), nil, nil) {
		return p, err
	}
	return nil, problem.ErrNoData
}

// Title names a format with its first judge's number.
func Title(f *problem.Format) message.Message {
	if numbers := f.Numbers(); len(numbers) > 0 {
		return message.New("readings.numbered", f.Title, numbers[0])
	}
	return message.Join(f.Title)
}

// TopicTitle says in a few words what the formats of a topic ask.
func TopicTitle(topic string) message.Message {
	const key = "topic" // in the topic's own table of messages
	return message.New(topic + "." + key)
}

func failed(err error) iter.Seq2[Case, error] {
	return func(yield func(Case, error) bool) { yield(Case{}, err) }
}
