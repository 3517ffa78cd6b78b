// Package bombs is the bomb puzzle as a problem of the syllabus.
package bombs

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"sync"

	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/bot/render"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/generate"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/notation"
	"github.com/bombgrid/bombgrid/solver/notation/formats"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

const (
	maxCells = 4_000_000
	// maxSide bounds a round's board, and one whose steps are shown.
	maxSide = 50
)

// Problem is the most bombs that cannot hit each other.
type Problem struct{}

// Read gives the boards of a text in the named format or, with none, in the one that it can tell.
func Read(ctx context.Context, text []byte, name string) iter.Seq2[problem.Puzzle, error] {
	format, _ := notation.ParseFormat(name) // the option has checked it
	return read(ctx, text, format)
}

func read(ctx context.Context, text []byte, format notation.Format) iter.Seq2[problem.Puzzle, error] {
	return func(yield func(problem.Puzzle, error) bool) {
		reader := notation.NewReader(bytes.NewReader(text), notation.Options{Format: format, MaxCells: maxCells})
		p, err := reader.NextContext(ctx)
		for err == nil {
			// The last board carries the notes on what follows it, so each waits for the next.
			this := p
			if p, err = reader.NextContext(ctx); err != nil {
				this.Notes = append(this.Notes, reader.Notes()...)
			}
			var note message.Message
			for _, sentence := range this.Notes {
				note = message.Sentences(note, sentence)
			}
			if !yield(&puzzle{read: this, note: note}, nil) {
				return
			}
		}
		if ambiguous, ok := errors.AsType[*notation.AmbiguousError](err); ok {
			err = unclear(ambiguous)
		}
		if !errors.Is(err, io.EOF) {
			yield(&puzzle{}, err)
		}
	}
}

func unclear(e *notation.AmbiguousError) *problem.Unclear {
	u := &problem.Unclear{Question: message.New("bombs.which_symbols")}
	for _, reading := range e.Readings {
		u.Readings = append(u.Readings, readingIn(reading.Format))
	}
	return u
}

// ReadingOf tells how a board was read.
func ReadingOf(p problem.Puzzle) problem.Reading { return readingIn(p.(*puzzle).read.Format) }

func readingIn(f notation.Format) problem.Reading {
	r := problem.Reading{Label: f.LegendMessage(), Meaning: f.LegendMessage(),
		Read: func(ctx context.Context, text []byte) iter.Seq2[problem.Puzzle, error] { return read(ctx, text, f) }}
	if f.Title != "" {
		r.Formats, r.Label, r.Meaning = []string{f.Name}, message.Join(f.Title), message.Join(f.Title, ": ", r.Meaning)
	}
	return r
}

// swapsFormat asks whether swaps of rows and columns can fill the diagonal. The other
// matrix formats ask for a cover.
const swapsFormat = "matrixgame"

func matrixFormat(f formats.Format) notation.Format {
	return notation.Format{Name: f.Name, Title: f.Title, Cover: f.Name != swapsFormat}
}

// FromMatrix makes a puzzle of a matrix, which is a board with no hard stone.
func FromMatrix(m *reduce.Matrix, f formats.Format) (problem.Puzzle, error) {
	if m.Rows*m.Cols > maxCells {
		return nil, message.New("bombs.matrix_too_large", m.Rows, m.Cols)
	}
	board, err := m.Board()
	return &puzzle{read: notation.Puzzle{Board: board, Format: matrixFormat(f)}}, err
}

// Random implements problem.Problem.
func (Problem) Random(level generate.Level, size problem.Size, seed int64) (problem.Puzzle, error) {
	return maker(generate.Board, 0)(level, size, seed)
}

// maker makes boards of the given side, or of their level's, unless a size is asked for.
func maker(draw func(generate.Level, int, int, int64) (*solver.Board, error), side int) func(generate.Level, problem.Size, int64) (problem.Puzzle, error) {
	return func(level generate.Level, size problem.Size, seed int64) (problem.Puzzle, error) {
		board, err := draw(level, cmp.Or(size.Rows, side, level.Side()), cmp.Or(size.Cols, side, level.Side()), seed)
		if err != nil {
			return nil, message.Of(err)
		}
		return New(board), nil
	}
}

// Open implements problem.Problem.
func (Problem) Open(kept problem.Kept) (problem.Puzzle, error) {
	board, idErr := notation.ParseID(kept.ID)
	format, formatErr := notation.ParseFormat(kept.Format)
	if f, isMatrix := formats.Find(kept.Format); isMatrix {
		format, formatErr = matrixFormat(f), nil
	}
	if err := errors.Join(idErr, formatErr); err != nil {
		return nil, err
	}
	p := &puzzle{read: notation.Puzzle{Board: board, Format: format}, note: message.Sentences(message.Ticked(kept.English), kept.Note)}
	for at := range 8 * len(kept.Bombs) {
		if kept.Bombs[at/8]>>(at%8)&1 != 0 {
			p.read.Bombs = append(p.read.Bombs, cellAt(board, at))
		}
	}
	if kept.Attempt != "" {
		return p.With(kept.Attempt)
	}
	return p, nil
}

// puzzle is a board. An attempt at it is its bombs, or else a cover.
type puzzle struct {
	read  notation.Puzzle
	note  message.Message
	cover []solver.Segment

	once sync.Once
	seen shapes // for Resembles

	reduced    sync.Once
	components problem.Components
}

// New makes a puzzle of a board.
func New(b *solver.Board) problem.Puzzle { return withBombs(b, nil) }

func withBombs(b *solver.Board, bombs []solver.Pos) *puzzle {
	return &puzzle{read: notation.Puzzle{Board: b, Bombs: bombs}}
}

func cellAt(b *solver.Board, index int) solver.Pos {
	return solver.Pos{Row: index / b.Cols(), Col: index % b.Cols()}
}

func sizeOf(b *solver.Board) string { return fmt.Sprintf("%d×%d", b.Rows(), b.Cols()) }

func answerOf[T any](picks []T) problem.Answer {
	a := make(problem.Answer, len(picks))
	for i, pick := range picks {
		a[i] = fmt.Sprint(pick)
	}
	return a
}

func (p *puzzle) ID() string       { return notation.ID(p.read.Board) }
func (p *puzzle) Weight() int      { return p.read.Board.Rows() * p.read.Board.Cols() }
func (p *puzzle) AttemptSize() int { return len(p.read.Bombs) + len(p.cover) }

func (p *puzzle) Note() message.Message { return p.note }

func (p *puzzle) Attempt() problem.Answer {
	return append(answerOf(p.read.Bombs), answerOf(p.cover)...)
}

func (p *puzzle) Kept() problem.Kept {
	kept := problem.Kept{ID: p.ID(), Note: p.note, Attempt: answerOf(p.cover).String()}
	if p.read.Format.Cover || p.read.Format.Name == swapsFormat {
		kept.Format = p.read.Format.Name
	}
	if len(p.read.Bombs) > 0 {
		kept.Bombs = make([]byte, (p.Weight()+7)/8)
	}
	for _, bomb := range p.read.Bombs {
		at := bomb.Row*p.read.Board.Cols() + bomb.Col
		kept.Bombs[at/8] |= 1 << (at % 8)
	}
	return kept
}

func (p *puzzle) With(attempt string) (problem.Puzzle, error) {
	with := &puzzle{read: p.read, note: p.note}
	var asCells, asCover error
	if with.read.Bombs, asCells = notation.ParseCells(attempt, p.read.Board); asCells != nil {
		with.cover, asCover = notation.ParseSegments(attempt, p.read.Board)
	}
	if asCover != nil {
		return nil, message.Of(asCells)
	}
	return with, nil
}

func (p *puzzle) Lesson() problem.Puzzle {
	lesson := &puzzle{read: p.read}
	if solver.Check(p.read.Board, p.read.Bombs) != nil {
		lesson.read.Bombs = nil
	}
	return lesson
}

func (p *puzzle) Pose(level generate.Level, seed int64) problem.Figure {
	size := sizeOf(p.read.Board)
	return figure(message.New("bombs.random", problem.LevelName(level), size, seed), message.New("bombs.alt_unsolved", size), render.Scene{Board: p.read.Board})
}
