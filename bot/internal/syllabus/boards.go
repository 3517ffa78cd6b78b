package syllabus

import (
	"bytes"
	"context"
	"errors"
	"io"
	"iter"

	"github.com/bombgrid/bombgrid/solver/formats"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problems/bombs"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// MaxPuzzles is how many one request may hold.
const MaxPuzzles = 1000

const maxCells = 4_000_000

// Unclear means that a text can be read in several ways.
type Unclear struct {
	Question message.Message
	Readings []Reading
}

func (u *Unclear) Error() string { return u.Question.Error() }

// Reading is one way to read an unclear text.
type Reading struct {
	Formats        []string // the names by which people can ask for it
	Label, Meaning message.Message
	Read           func(ctx context.Context, text []byte) iter.Seq2[*play.Puzzle, error]
}

// readBoards gives the boards of a text in the named format or, with none, in the one that it can tell.
func readBoards(ctx context.Context, text []byte, name string) iter.Seq2[*play.Puzzle, error] {
	format, _ := notation.ParseFormat(name) // the option has checked it
	return readBoardsIn(ctx, text, format)
}

func readBoardsIn(ctx context.Context, text []byte, format notation.Format) iter.Seq2[*play.Puzzle, error] {
	return func(yield func(*play.Puzzle, error) bool) {
		reader := notation.NewReader(bytes.NewReader(text), notation.Options{Format: format, MaxCells: maxCells})
		p, err := reader.NextContext(ctx)
		for err == nil {
			// The last board carries the notes on what follows it, so each waits for the next.
			this := p
			if p, err = reader.NextContext(ctx); err != nil {
				this.Notes = append(this.Notes, reader.Notes()...)
			}
			in := &bombs.Instance{Board: this.Board}
			if this.Format.Cover {
				in.Story = bombs.StoryOf(this.Format.Name)
			}
			input := in.WithBombs(this.Bombs)
			if input.Note = message.Sentences(this.Notes...); !yield(play.New(input), nil) {
				return
			}
		}
		if ambiguous, ok := errors.AsType[*notation.AmbiguousError](err); ok {
			u := &Unclear{Question: message.New("readings.which_symbols")}
			for _, reading := range ambiguous.Readings {
				u.Readings = append(u.Readings, readingIn(reading.Format))
			}
			err = u
		}
		if !errors.Is(err, io.EOF) {
			yield(nil, err)
		}
	}
}

// readingOf tells how a text's first board is read.
func readingOf(ctx context.Context, text []byte) Reading {
	p, _ := notation.NewReader(bytes.NewReader(text), notation.Options{MaxCells: maxCells}).NextContext(ctx)
	return readingIn(p.Format)
}

func readingIn(f notation.Format) Reading {
	r := Reading{Label: f.LegendMessage(), Meaning: f.LegendMessage(),
		Read: func(ctx context.Context, text []byte) iter.Seq2[*play.Puzzle, error] {
			return readBoardsIn(ctx, text, f)
		}}
	if f.Title != "" {
		r.Formats, r.Label, r.Meaning = []string{f.Name}, message.Join(f.Title), message.Join(f.Title, ": ", r.Meaning)
	}
	return r
}

// fromMatrix makes a puzzle of a matrix, which is a board with no hard stone.
func fromMatrix(m *reduce.Matrix, f formats.Format) (*play.Puzzle, error) {
	if m.Rows*m.Cols > maxCells {
		return nil, message.New("bombs.matrix_too_large", m.Rows, m.Cols)
	}
	b, err := m.Board()
	return play.Bare(&bombs.Instance{Board: b, Story: bombs.StoryOf(f.Name)}), err
}
