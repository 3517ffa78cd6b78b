package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"

	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/solver/allocation"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/table"
)

type matchCmd struct {
	File    string `arg:"" optional:"" default:"-" help:"A list, a form's export, a workbook or a matrix. With none, or with -, standard input."`
	Goal    string `placeholder:"least|most" help:"Whether the numbers are costs or scores."`
	Seats   string `placeholder:"N" help:"How many people an option takes: 2, or 'Mon=2, Tue=3'. The default is a row named Seats, or else 1."`
	As      string `placeholder:"sides|buddies" help:"Whether people are matched to options, or paired within one group."`
	Heading string `placeholder:"yes|no" help:"Whether the first row is a heading."`
	Columns string `placeholder:"B,C" help:"The headings or letters of the people's column, and then the choices'."`
	Seed    *int64 `help:"Breaks ties. The same number gives the same draw again."`
	JSON    bool   `name:"json" help:"Print one JSON object."`
	CSV     string `name:"csv" placeholder:"FILE" help:"Write a row for each person to FILE."`
}

func (c *matchCmd) Run(p *Process) error {
	limitMemory()
	ctx, say := context.Background(), i18n.Language{}.Plain
	t, err := c.read(ctx, p)
	if err != nil {
		return err
	}
	if c.Seed == nil {
		c.Seed = new(rand.Int64N(allocation.Seeds))
	}
	a, err := allocation.Make(ctx, t, *c.Seed)
	if err != nil {
		return err
	}
	if c.CSV != "" {
		if err := os.WriteFile(c.CSV, a.CSV(say), 0o666); err != nil {
			return err
		}
	}
	reading := message.Lines(t.Reading, message.Lines(t.Notes...))
	if c.JSON {
		p.note("%s", say(message.Lines(reading, a.Draw())))
		return a.WriteJSON(p.Stdout)
	}
	list := message.Message{}
	if len(a.Chosen) > 0 {
		list = message.Join(a.List())
	}
	_, err = fmt.Fprintln(p.Stdout, say(message.Lines(reading, a.Summary(), list, message.Lines(a.Reasons()...), a.Draw())))
	return err
}

func (c *matchCmd) read(ctx context.Context, p *Process) (*table.Table, error) {
	in, where := p.Stdin, ""
	if c.File != "-" {
		file, err := os.Open(c.File)
		if err != nil {
			return nil, err
		}
		defer file.Close() //nolint:errcheck // it is only read
		in, where = file, c.File+": "
	} else if _, typed := p.keyboard(); typed {
		p.note("paste a table, then press Ctrl-D (on Windows, Ctrl-Z and Enter)")
	}
	if isFile(in, c.CSV) {
		return nil, errors.New("--csv would write over the table itself: name another file")
	}
	data, err := io.ReadAll(io.LimitReader(in, int64(table.CommandLine.Bytes)+1))
	if err != nil {
		return nil, err
	}
	t, err := table.Read(ctx, data, table.Options{Goal: c.Goal, Seats: c.Seats, As: c.As, Heading: c.Heading, Columns: c.Columns, Limits: table.CommandLine})
	if err != nil {
		return nil, fmt.Errorf("%s%w%s", where, err, answersTo(err))
	}
	return t, nil
}

// isFile tells whether what is being read is the file at that path.
func isFile(in io.Reader, path string) bool {
	file, ok := in.(*os.File)
	if !ok {
		return false
	}
	read, readErr := file.Stat()
	named, namedErr := os.Stat(path)
	return readErr == nil && namedErr == nil && read.Mode().IsRegular() && os.SameFile(read, named)
}

// answersTo lists the flags that would answer a question about a table.
func answersTo(err error) (lines string) {
	if question, ok := errors.AsType[*table.Question](err); ok {
		for _, answer := range question.Answers {
			lines += flagLine("--"+question.Option+" "+answer.Value, answer.Label.Error())
		}
	}
	return lines
}
