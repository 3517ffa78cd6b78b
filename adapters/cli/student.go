package cli

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"time"

	"github.com/bombgrid/bombgrid/adapters/internal/judge"
	"github.com/bombgrid/bombgrid/solver/generate"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
)

type seedFlag struct {
	Seed *int64 `placeholder:"N" help:"The same number gives the same boards again. Default: a new one, which is printed."`
}

func (f seedFlag) seed(p *Process) int64 {
	if f.Seed != nil {
		return *f.Seed
	}
	seed := rand.Int64N(1_000_000)
	p.note("--seed %d gives these boards again", seed)
	return seed
}

type examFlag struct {
	Format string `placeholder:"NAME" help:"A judge's format, by its name or a number such as P3386. Default: the bomb puzzle."`
}

type randomCmd struct {
	Level string `default:"medium" help:"easy, medium or hard."`
	Size  string `placeholder:"7x9" help:"Rows by columns, from 4x4 to 50x50. Default: 5x5, 6x6 or 7x7, by level."`
	Count int    `default:"1" help:"How many boards. Each takes the next seed."`
	examFlag
	seedFlag
}

func (c *randomCmd) Run(p *Process) error {
	level, err := problem.ParseLevel(c.Level)
	if err != nil {
		return err
	}
	exam, err := generate.NewExam(c.Format)
	if err != nil {
		return err
	}
	var rows, cols int
	if c.Size != "" {
		size, err := problem.ParseSize(c.Size)
		if rows, cols = size.Rows, size.Cols; err != nil {
			return err
		}
	}
	if c.Count < 1 {
		return errors.New("--count must be at least 1")
	}
	seed := c.seed(p)
	for i := range int64(c.Count) {
		made, err := exam.Random(level, rows, cols, seed+i)
		if err != nil {
			return err
		}
		text := made.Input()
		if i > 0 && exam.Format != "" {
			text = "\n" + text // which parts one input from the next
		}
		if _, err := io.WriteString(p.Stdout, text); err != nil {
			return err
		}
		if test, onBoard := made.(generate.Test); onBoard && c.Count == 1 {
			p.note("its id is %s", notation.ID(test.Board))
		}
	}
	return nil
}

type testsCmd struct {
	Dir string `arg:"" help:"The folder to write in. It is made if need be."`
	examFlag
	seedFlag
}

func (c *testsCmd) Run(p *Process) error {
	exam, err := generate.NewExam(c.Format)
	if err != nil {
		return err
	}
	count, err := judge.WritePack(c.Dir, exam, c.seed(p))
	if err == nil {
		_, err = fmt.Fprintf(p.Stdout, "Wrote %d tests in %s\n", count, c.Dir)
	}
	return err
}

type judgeCmd struct {
	Command []string      `arg:"" help:"Your program and its arguments, after --."`
	Timeout time.Duration `default:"2s" help:"The time limit for each test."`
	Input   string        `placeholder:"FILE" help:"Run this file, such as failing.in, in place of a pack."`
	examFlag
	seedFlag
}

func (c *judgeCmd) Run(p *Process) error {
	if c.Timeout <= 0 {
		return errors.New("--timeout must be more than zero, such as 2s")
	}
	exam, err := generate.NewExam(c.Format)
	if err != nil {
		return err
	}
	language, err := p.language()
	if err != nil {
		return err
	}
	ctx, stop := p.UntilStopped()
	defer stop()
	o := judge.Options{Command: c.Command, Exam: exam, Input: c.Input, Locale: language, Timeout: c.Timeout, Stdout: p.Stdout, Stderr: p.Stderr, Dir: "."}
	if c.Input == "" {
		o.Seed = c.seed(p)
	}
	passed, err := judge.Run(ctx, o)
	if err == nil && !passed {
		return errReported
	}
	return err
}
