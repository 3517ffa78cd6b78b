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

	"github.com/bombgrid/bombgrid/bot/render"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/notation"
)

const (
	maxCells = 25_000_000
	// Before a board this large, which may take a while, earlier answers are shown.
	slowCells = 100_000
)

type solveCmd struct {
	Files   []string `arg:"" optional:"" help:"Files with boards, or zips of tests. With none, or with -, standard input."`
	Show    bool     `xor:"output" help:"Print the grid after each count."`
	JSON    bool     `xor:"output" name:"json" help:"Print a JSON object for each board, with the bombs and the cover."`
	PNG     string   `name:"png" placeholder:"FILE" help:"Draw the board in FILE. Later boards go to FILE with -2, -3, ... before its extension."`
	Format  string   `xor:"reading" placeholder:"NAME" help:"Read and answer as that judge does: ${formats}."`
	Symbols string   `xor:"reading" placeholder:"'o*#'" help:"The symbols for an empty cell, a soft stone and a hard stone."`
}

func formatNames() string {
	var names []string
	for _, f := range notation.Formats() {
		names = append(names, f.Name)
	}
	return strings.Join(names, ", ")
}

// solving is one run of the command.
type solving struct {
	*solveCmd
	*Process
	format   notation.Format
	out      *bufio.Writer
	pictures int
}

func (c *solveCmd) Run(p *Process) (err error) {
	limitMemory() // so that what one stage leaves is freed before the next takes more
	s := &solving{solveCmd: c, Process: p, out: bufio.NewWriter(p.Stdout)}
	if s.format, err = notation.ParseFormat(c.Format); c.Symbols != "" {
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
	// The decoder asks for 4 KiB at a time, which would make many calls of a large file.
	reader := notation.NewReader(bufio.NewReaderSize(flushing{in, s.out}, 64<<10), notation.Options{Format: s.format, MaxCells: maxCells, SkipBombs: true})
	noted, entry := "", ""
	for number := 1; ; number++ {
		puzzle, err := reader.Next()
		if err != nil {
			for _, note := range reader.Notes() {
				s.note("%s%v", where, note)
			}
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("%s%w%s", where, err, flagsFor(err))
		}
		if puzzle.File != entry { // each file of a zip is numbered as if it were given alone
			entry, number = puzzle.File, 1
		}
		if puzzle.Note != "" && puzzle.Note != noted {
			noted = puzzle.Note
			s.note("%s%sboard %d: %s", where, inZip(entry), number, noted)
		}
		if err := s.board(ctx, number, puzzle); err != nil {
			return err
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
	solution, err := solver.Solve(ctx, p.Board)
	if err != nil {
		return err
	}
	if s.JSON {
		err = writeJSON(ctx, s.out, p.Board, solution)
	} else {
		err = s.format.WriteAnswer(ctx, s.out, number, solution)
	}
	if err != nil || !s.Show && s.PNG == "" {
		return err
	}
	answer := render.Answer{Board: p.Board}
	if !s.format.Cover {
		answer.Bombs = solution.BombsSeq()
	} else if answer.Cover, err = solution.CoverSeq(ctx); err != nil {
		return err
	}
	if s.Show {
		if err := answer.WriteGrid(s.out); err != nil {
			return err
		}
	}
	if s.PNG == "" {
		return nil
	}
	return s.draw(answer)
}

func (s *solving) draw(answer render.Answer) error {
	png, err := answer.Picture()
	if err != nil {
		return err
	}
	path := s.PNG
	if s.pictures++; s.pictures > 1 {
		extension := filepath.Ext(path)
		path = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, extension), s.pictures, extension)
		s.note("picture %d is in %s", s.pictures, path)
	}
	return os.WriteFile(path, png, 0o666)
}

// writeJSON is a public contract, in which rows and columns count from 1. It writes
// as it goes, since the lists may have millions of entries. A bufio.Writer keeps
// its first error, so the last write reports any.
func writeJSON(ctx context.Context, w *bufio.Writer, board *solver.Board, solution *solver.Solution) error {
	cover, err := solution.CoverSeq(ctx)
	if err != nil {
		return err
	}
	fmt.Fprintf(w, `{"rows":%d,"cols":%d,"count":%d,"bombs":[`, board.Rows(), board.Cols(), solution.Count())
	comma := ""
	for p := range solution.BombsSeq() {
		fmt.Fprintf(w, "%s[%d,%d]", comma, p.Row+1, p.Col+1)
		comma = ","
	}
	fmt.Fprint(w, `],"cover":[`)
	comma = ""
	for s := range cover {
		dir := [...]string{solver.Across: "row", solver.Down: "col"}[s.Dir]
		fmt.Fprintf(w, `%s{"dir":"%s","row":%d,"col":%d,"length":%d}`, comma, dir, s.Start.Row+1, s.Start.Col+1, s.Length)
		comma = ","
	}
	_, err = w.WriteString("]}\n")
	return err
}
