package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	"github.com/bombgrid/bombgrid/adapters/internal/localjudge"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

type seedFlag struct {
	Seed *int64 `placeholder:"N" help:"The same number gives the same inputs again. Default: a new one, which is printed."`
}

func (f seedFlag) seed(p *Process) int64 {
	if f.Seed != nil {
		return *f.Seed
	}
	seed := rand.Int64N(1_000_000)
	p.note("--seed %d gives these inputs again", seed)
	return seed
}

type suiteFlag struct {
	Format string `placeholder:"NAME" help:"A judge's format, by its name or a number such as P3386. Default: the bomb puzzle."`
}

type randomCmd struct {
	Level string `default:"medium" help:"easy, medium, hard or expert."`
	Size  string `placeholder:"7x9" help:"Rows by columns, from 4x4 to 50x50. Default: a small one that grows with the level."`
	Count int    `default:"1" help:"How many inputs. Each takes the next seed."`
	suiteFlag
	seedFlag
}

func (c *randomCmd) Run(p *Process) error {
	level, err := problem.ParseLevel(c.Level)
	if err != nil {
		return err
	}
	var size problem.Size
	if c.Size != "" {
		if size, err = problem.ParseSize(c.Size); err != nil {
			return err
		}
	}
	format, known := problems.FindFormat(c.Format)
	if c.Format == "" {
		format = problems.DefaultFormat()
	} else if !known {
		return problems.NoSuchFormat(c.Format)
	}
	if c.Count < 1 {
		return errors.New("--count must be at least 1")
	}
	seed := c.seed(p)
	for i := range int64(c.Count) {
		in, text, err := problems.RandomInput(c.Format, level, size, seed+i)
		if err != nil {
			return err
		}
		if i > 0 && format != problems.DefaultFormat() {
			text = "\n" + text // which parts one input from the next
		}
		if _, err := io.WriteString(p.Stdout, text); err != nil {
			return err
		}
		if format == problems.DefaultFormat() && c.Count == 1 {
			p.note("its id is %s", in.ID())
		}
	}
	return nil
}

type testsCmd struct {
	Dir string `arg:"" help:"The folder to write in. It is made if need be."`
	suiteFlag
	seedFlag
}

func (c *testsCmd) Run(p *Process) error {
	suite, err := problems.Suite(c.Format)
	if err != nil {
		return err
	}
	count, err := localjudge.WriteTests(context.Background(), c.Dir, suite, c.seed(p))
	if err == nil {
		_, err = fmt.Fprintf(p.Stdout, "Wrote %d tests in %s\n", count, c.Dir)
	}
	return err
}
