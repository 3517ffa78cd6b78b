package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/bombgrid/bombgrid/bot/draw"
	"github.com/bombgrid/bombgrid/solver/formats"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
)

const (
	maxCells = 25_000_000
	// Before a board this large, which may take a while, earlier answers are shown.
	slowCells = 100_000
)

type solveCmd struct {
	Files   []string `arg:"" optional:"" help:"Files with boards or other input, or zips of tests. With none, or with -, standard input."`
	Show    bool     `xor:"output" help:"Print a drawing after each answer."`
	JSON    bool     `xor:"output" name:"json" help:"Print a JSON object for each case, with the answer and its proof."`
	PNG     string   `name:"png" placeholder:"FILE" help:"Draw the answer in FILE. Later ones go to FILE with -2, -3, ... before its extension."`
	GIF     string   `name:"gif" placeholder:"FILE" help:"Draw the search, step by step, as an animation in FILE. Later ones are numbered as for --png."`
	Format  string   `xor:"reading" placeholder:"NAME" help:"Read and answer as that judge does. It takes a name or a number, such as P3386: see bombgrid formats."`
	Symbols string   `xor:"reading" placeholder:"'o*#'" help:"The symbols for an empty cell, a soft stone and a hard stone."`
}

// solving is one run of the command.
type solving struct {
	*solveCmd
	*Process
	format               notation.Format
	problem              formats.Format // has a name if --format is not one of the boards'
	out                  *bufio.Writer
	pictures, animations int
}

func (c *solveCmd) Run(p *Process) (err error) {
	limitMemory() // so that what one stage leaves is freed before the next takes more
	s := &solving{solveCmd: c, Process: p, out: bufio.NewWriter(p.Stdout)}
	if s.format, s.problem, err = findFormat(c.Format); c.Symbols != "" {
		s.format, err = notation.ParseSymbols(c.Symbols)
	}
	if err != nil {
		return err
	}
	if len(c.Files) == 0 {
		c.Files = []string{"-"}
	}
	for _, name := range c.Files {
		failure := s.file(context.Background(), name)
		if err := s.out.Flush(); err != nil {
			return err
		}
		if failure != nil {
			err = errReported
			p.note("%v", failure)
		}
	}
	return err
}

// flushing shows the answers so far before it waits for more input.
type flushing struct {
	io.Reader
	out *bufio.Writer
}

func (f flushing) Read(p []byte) (int, error) {
	if err := f.out.Flush(); err != nil {
		return 0, err
	}
	return f.Reader.Read(p)
}

func (s *solving) file(ctx context.Context, name string) error {
	in, where := s.Stdin, ""
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return err
		}
		defer file.Close() //nolint:errcheck // it is only read
		in, where = file, name+": "
	} else if _, typed := s.keyboard(); typed {
		s.note("paste boards, then press Ctrl-D (on Windows, Ctrl-Z and Enter)")
	}
	in = flushing{in, s.out}
	switch {
	case s.problem.Name != "":
		return s.cases(ctx, s.problem, in, where)
	case s.format == notation.Format{}:
		return s.unnamed(ctx, in, where)
	}
	unread, err := s.boards(ctx, in, where, func(notation.Puzzle) {})
	s.noteAll(where, unread)
	return err
}

func (s *solving) noteAll(where string, notes []message.Message) {
	for _, note := range notes {
		s.note("%s%v", where, note)
	}
}

// boards answers each board, and tells seen of it. It gives the notes on lines that were left unread.
func (s *solving) boards(ctx context.Context, in io.Reader, where string, seen func(notation.Puzzle)) ([]message.Message, error) {
	reader := notation.NewReader(in, notation.Options{Format: s.format, MaxCells: maxCells, SkipBombs: true, ReuseBoard: true})
	noted, entry := "", ""
	for number := 1; ; number++ {
		puzzle, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return reader.Notes(), nil
		} else if err != nil {
			return reader.Notes(), fmt.Errorf("%s%w%s", where, err, flagsFor(err))
		}
		if seen(puzzle); puzzle.File != entry { // each file of a zip is numbered as if it were given alone
			entry, number = puzzle.File, 1
		}
		if puzzle.Note != "" && puzzle.Note != noted {
			noted = puzzle.Note
			s.note("%s%sboard %d: %s", where, inZip(entry), number, noted)
		}
		if err := s.board(ctx, number, puzzle); err != nil {
			return nil, err
		}
	}
}

func inZip(entry string) string {
	if entry == "" {
		return ""
	}
	return fmt.Sprintf("%q: ", entry)
}

// flagsFor lists the flags that would settle an ambiguous board.
func flagsFor(err error) string {
	ambiguous, ok := errors.AsType[*notation.AmbiguousError](err)
	if !ok {
		return ""
	}
	list := "\nchoose one:"
	for _, reading := range ambiguous.Readings {
		list += fmt.Sprintf("\n  %-22s %s", reading.Format.Flag(), reading.Format.Legend())
	}
	return list
}

func (s *solving) board(ctx context.Context, number int, p notation.Puzzle) error {
	if p.Board.Rows()*p.Board.Cols() > slowCells {
		if err := s.out.Flush(); err != nil {
			return err
		}
	}
	if !s.JSON && !s.draws() && !s.format.Lists() {
		count, err := board.Count(ctx, p.Board)
		if err == nil {
			_, err = s.out.WriteString(s.format.CountLines(number, count))
		}
		return err
	}
	in := &bombs.Instance{Board: p.Board, Story: bombs.StoryOf(s.format.Name)}
	if s.JSON {
		return s.jsonAndDrawings(ctx, in)
	}
	solution, err := board.Solve(ctx, p.Board)
	if err == nil {
		err = s.format.WriteAnswer(ctx, s.out, number, solution)
	}
	if err != nil {
		return err
	}
	return s.jsonAndDrawings(ctx, in)
}

func (s *solving) draws() bool { return s.Show || s.PNG != "" || s.GIF != "" }

func (s *solving) jsonAndDrawings(ctx context.Context, in problem.Instance) error {
	if !s.JSON && !s.draws() {
		return nil
	}
	solution, err := in.Solve(ctx)
	if err == nil && s.JSON {
		err = solution.WriteJSON(ctx, s.out)
	}
	if err != nil || !s.draws() {
		return err
	}
	return s.draw(ctx, in, solution)
}

// draw shows the solution as --show, --png and --gif ask.
func (s *solving) draw(ctx context.Context, in problem.Instance, solution problem.Solution) error {
	answer, err := play.SceneOf(ctx, in, solution)
	if err == nil && s.Show {
		err = answer.Text.Write(s.out, message.Message.Error)
	}
	if err == nil {
		err = s.save(s.PNG, "picture", &s.pictures, func() ([]byte, error) { return draw.PNG(answer) })
	}
	if err != nil {
		return err
	}
	return s.save(s.GIF, "animation", &s.animations, func() ([]byte, error) {
		steps, err := play.Bare(in).Animation(ctx)
		if err != nil {
			return nil, err
		}
		return draw.GIF(ctx, steps)
	})
}

func (s *solving) save(path, what string, saved *int, encode func() ([]byte, error)) error {
	if path == "" {
		return nil
	}
	data, err := encode()
	if err != nil {
		return err
	}
	if *saved++; *saved > 1 {
		extension := filepath.Ext(path)
		path = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, extension), *saved, extension)
		s.note("%s %d is in %s", what, *saved, path)
	}
	return os.WriteFile(path, data, 0o666)
}
