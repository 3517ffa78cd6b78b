package bombs

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
)

// formats lists those of boards, the likeliest first, and then those of matrices.
var formats = []*problem.Format{
	gameFormat, firenetFormat, rooksFormat, robotsFormat, battleshipsFormat,
	muddyFormat, cameraFormat, coingridFormat, nrookFormat, guardsFormat,
	asteroidsFormat, samiamFormat, matrixgameFormat,
}

// symbols are what a format writes for each kind of cell, with 0 for a kind that it does not have.
type symbols struct{ empty, soft, hard rune }

// boardInput is the problem.Codec of a judge's boards. Package notation reads them
// however they are laid out, so only Write needs to know all of this.
type boardInput struct {
	symbols symbols // none if they are to be worked out
	story   Story
	square  bool   // the size is one number
	counted bool   // the first line says how many boards there are
	spaced  bool   // between cells
	closer  string // the line after the last board
}

// countOutput is just the count, which is found faster than the bombs themselves.
var countOutput = codec.Output[*Instance]{
	WriteCase: func(ctx context.Context, w *bufio.Writer, _ int, in *Instance) error {
		count, err := board.Count(ctx, in.Board)
		if err == nil {
			codec.Line(w, count)
		}
		return err
	},
	CheckCase: func(c *codec.Checker, _ *Instance) { c.Claim() },
}

func (c boardInput) Accept(in problem.Instance) (problem.Instance, bool) {
	_, ok := in.(*Instance)
	return in, ok
}

// Write gives a kind of stone that the judge lacks as its other kind.
func (c boardInput) Write(cases ...problem.Instance) string {
	s := c.symbols
	swap := strings.NewReplacer(string(board.Empty), string(s.empty), string(board.Soft), string(cmp.Or(s.soft, s.hard)), string(board.Hard), string(cmp.Or(s.hard, s.soft)))
	return codec.Text(func(w *bufio.Writer) {
		if c.counted {
			codec.Line(w, len(cases))
		}
		for _, in := range cases {
			b := boardFor(in)
			if c.square {
				codec.Line(w, b.Rows())
			} else {
				codec.Line(w, b.Rows(), b.Cols())
			}
			codec.WriteGrid(w, bytes.Split([]byte(swap.Replace(b.String())), []byte("\n")), c.spaced)
		}
		if c.closer != "" {
			fmt.Fprintln(w, c.closer)
		}
	})
}

// notation describes the boards to their reader. A judge's symbols go by its name and title in messages.
func (c boardInput) notation() notation.Format {
	if c == (boardInput{}) {
		return notation.Format{}
	}
	var name, title string
	if i := slices.IndexFunc(formats, func(f *problem.Format) bool { return f.Input == problem.Codec(c) }); i >= 0 {
		name, title = formats[i].Name, formats[i].Title
	}
	return notation.NewFormat(name, title, [3]rune{c.symbols.empty, c.symbols.soft, c.symbols.hard}, c.square)
}

func (c boardInput) Read(ctx context.Context, source io.Reader, o problem.ReadOptions) iter.Seq2[problem.Input, error] {
	return func(yield func(problem.Input, error) bool) {
		streams := o.Stream != nil
		reader := notation.NewReader(source, notation.Options{Format: c.notation(), Judges: judgesSymbols(), MaxCells: o.Limits.Cells, SkipBombs: streams, ReuseBoard: streams})
		var err error
		if streams {
			err = c.stream(ctx, reader, o.Stream, yield)
		} else {
			err = c.keep(ctx, reader, o.Budget, yield)
		}
		if err != nil && !errors.Is(err, io.EOF) {
			yield(problem.Input{}, asQuestion(err))
		}
	}
}

// stream gives each board as soon as it is read.
func (c boardInput) stream(ctx context.Context, reader *notation.Reader, s *problem.Stream, yield func(problem.Input, error) bool) error {
	current := &Instance{Story: c.story}
	for file := ""; ; {
		p, err := reader.NextContext(ctx)
		if err != nil {
			for _, note := range reader.Notes() {
				s.Skipped(note)
			}
			return err
		}
		if p.File != file {
			file = p.File
			s.Opened(file)
		}
		current.Board = p.Board
		in := problem.Input{Instance: current}
		if len(p.Notes) > 0 {
			in.Note = message.Sentences(p.Notes...)
		}
		if !yield(in, nil) {
			return nil
		}
	}
}

// keep holds each board back until the next is read, since the last carries the notes on what follows it.
func (c boardInput) keep(ctx context.Context, reader *notation.Reader, budget *problem.Budget, yield func(problem.Input, error) bool) error {
	next, err := reader.NextContext(ctx)
	for err == nil {
		p := next
		if next, err = reader.NextContext(ctx); err != nil {
			p.Notes = append(p.Notes, reader.Notes()...)
		}
		in := (&Instance{Board: p.Board, Story: c.story}).WithBombs(p.Bombs)
		if err := budget.Spend(in.Instance); err != nil {
			return err
		}
		if in.Note = message.Sentences(p.Notes...); !yield(in, nil) {
			return nil
		}
	}
	return err
}
