package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"

	"github.com/bombgrid/bombgrid/bot/draw"
	"github.com/bombgrid/bombgrid/solver/allocation"
	"github.com/bombgrid/bombgrid/solver/input"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/table"
)

// slowWeight is that of a case which may take a while, so earlier answers are shown before it.
const slowWeight = 100_000

type solveCmd struct {
	Files   []string `arg:"" optional:"" help:"Files with boards or other input, or zips of tests. With none, or with -, standard input."`
	Show    bool     `xor:"output" help:"Print a drawing after each answer."`
	JSON    bool     `xor:"output" name:"json" help:"Print a JSON object for each case, with the answer and its proof."`
	PNG     string   `name:"png" placeholder:"FILE" help:"Draw the answer in FILE. Later ones go to FILE with -2, -3, ... before its extension."`
	GIF     string   `name:"gif" placeholder:"FILE" help:"Draw the search, step by step, as an animation in FILE. Later ones are numbered as for --png."`
	Format  string   `xor:"format" placeholder:"NAME" help:"Read and answer as that judge does. It takes a name or a number, such as P3386: see bombgrid formats."`
	Symbols string   `xor:"format" placeholder:"'o*#'" help:"The symbols for an empty cell, a soft stone and a hard stone."`
	Heading string   `enum:",yes,no" default:"" placeholder:"yes|no" help:"Whether the first row of a table of names is a heading."`
	As      string   `enum:",sides,buddies" default:"" placeholder:"sides|buddies" help:"Whether names are on two sides, or one group to pair among itself."`
}

// solving is one run of the command.
type solving struct {
	*solveCmd
	*Process
	format               *problem.Format // nil if none is named
	out                  *bufio.Writer
	pictures, animations int
}

func (c *solveCmd) Run(p *Process) (err error) {
	limitMemory() // so that what one stage leaves is freed before the next takes more
	s := &solving{solveCmd: c, Process: p, out: bufio.NewWriterSize(p.Stdout, 64<<10)}
	if !s.draws() { // drawing makes garbage fast, and takes far longer than collecting it
		putOffFirstCollection()
	}
	if c.Symbols != "" {
		s.format, err = input.Boards().WithSymbols(c.Symbols)
	} else {
		s.format, err = findFormat(c.Format)
	}
	if err != nil {
		return err
	}
	if len(c.Files) == 0 {
		c.Files = []string{"-"}
	}
	ctx := context.Background()
	if c.GIF != "" {
		ctx = problem.WithTextbook(ctx)
	}
	for _, name := range c.Files {
		failure := s.file(ctx, name)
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

// putOffFirstCollection lets the heap grow to 16 MiB, not 4, before the collector first runs.
// That spares an input of a judge's size several collections, which take as long as solving it.
var putOffFirstCollection = sync.OnceFunc(func() {
	usual := debug.SetGCPercent(400)
	runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, usual)
})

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
	if err := s.cases(ctx, flushing{in, s.out}, where); err != nil {
		return fmt.Errorf("%s%w%s%s", where, err, flagsFor(err), answersTo(err))
	}
	return nil
}

// cases answers each as it comes. Where starts each note.
func (s *solving) cases(ctx context.Context, source io.Reader, where string) error {
	number, entry, noted, guessed := 0, "", "", false
	o := input.Options(problem.CommandLine)
	o.Heading, o.As = s.Heading, s.As
	o.Stream = &problem.Stream{
		Opened:  func(file string) { entry, number = file, 0 }, // each file of a zip is numbered as if it were given alone
		Skipped: func(note message.Message) { s.note("%s%v", where, note) },
	}
	cases := input.Named(ctx, source, s.format, o)
	if s.format == nil {
		cases = input.UnnamedStream(ctx, source, o)
	}
	for c, err := range cases {
		if offer, ok := errors.AsType[*table.Offer](err); ok && offer.Buddies != nil {
			return s.buddies(ctx, offer.Buddies)
		} else if err != nil {
			return err
		}
		if number++; c.Fitting != nil && !guessed {
			guessed = true
			s.note("%s%s", where, guessNote(c.Fitting))
		}
		if !c.Note.IsZero() && c.Note.Error() != noted {
			noted = c.Note.Error()
			s.note("%s%s%s%s", where, inZip(entry), numbered(c, number), noted)
		}
		err := s.answer(ctx, number, c)
		if _, theirs := errors.AsType[message.Message](err); theirs { // it showed only in solving, and so has no line
			return fmt.Errorf("%scase %d: %w", inZip(entry), number, err)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// buddies answers as the format pairs does, for one group. Its draw is always the same.
func (s *solving) buddies(ctx context.Context, t *table.Table) error {
	if s.draws() {
		return errors.New("buddies are not drawn: leave out --show, --png and --gif")
	}
	a, err := allocation.Make(ctx, t, 0)
	if err != nil {
		return err
	}
	if s.note("%v", message.Lines(t.Reading, message.Lines(t.Notes...))); s.JSON {
		return a.WriteJSON(s.out)
	}
	_, err = fmt.Fprintln(s.out, len(a.Chosen))
	for _, p := range a.Chosen {
		_, err = fmt.Fprintln(s.out, t.People[p.Person], "-", t.People[p.Option])
	}
	return err
}

func (s *solving) answer(ctx context.Context, number int, c input.Case) error {
	if c.Weight() > slowWeight {
		if err := s.out.Flush(); err != nil {
			return err
		}
	}
	if !s.JSON {
		if err := c.Format.Output.Write(ctx, s.out, number, c.Instance); err != nil {
			return err
		}
	}
	return s.jsonAndDrawings(ctx, c.Instance)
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
