package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/mattn/go-shellwords"

	"github.com/bombgrid/bombgrid/adapters/internal/localjudge"
	"github.com/bombgrid/bombgrid/solver/problems"
)

type judgeCmd struct {
	Command   []string      `arg:"" help:"Your program and its arguments, after --."`
	Timeout   time.Duration `default:"2s" help:"The time limit for each test."`
	Input     string        `placeholder:"FILE" help:"Run this file, such as failing.in, in place of a test set."`
	Generator *string       `placeholder:"CMD" help:"Take the inputs from this command, which gets a seed and a size as its last two arguments."`
	Reference *string       `placeholder:"CMD" help:"Take the right outputs from this command, and compare word by word. It serves any problem."`
	suiteFlag
	seedFlag
}

func (c *judgeCmd) Run(p *Process) error {
	generator, generatorErr := splitCommand("--generator", c.Generator)
	reference, referenceErr := splitCommand("--reference", c.Reference)
	if err := cmp.Or(c.checkFlags(), generatorErr, referenceErr); err != nil {
		return err
	}
	suite, err := problems.Suite(c.Format)
	if err != nil {
		return err
	}
	language, err := p.language()
	if err != nil {
		return err
	}
	ctx, stop := p.UntilStopped()
	defer stop()
	o := localjudge.Options{Command: c.Command, Suite: suite, Input: c.Input, Locale: language, Timeout: c.Timeout, Stdout: p.Stdout, Stderr: p.Stderr, Dir: "."}
	o.Generator, o.Reference = generator, reference
	if c.Input == "" {
		o.Seed = c.seed(p)
	}
	passed, err := localjudge.Run(ctx, o)
	if err == nil && !passed {
		return errReported
	}
	return err
}

// checkFlags refuses a set of flags that leaves the inputs or their answers in doubt.
func (c *judgeCmd) checkFlags() error {
	switch {
	case c.Timeout <= 0:
		return errors.New("--timeout must be more than zero, such as 2s")
	case c.Reference != nil && c.Format != "":
		return errors.New("--reference and --format both say what is right: leave one out")
	case c.Reference != nil && c.Generator == nil && c.Input == "":
		return errors.New("--reference needs inputs: add --generator CMD, or --input FILE")
	case c.Generator != nil && c.Reference == nil && c.Format == "":
		return errors.New("--generator needs right answers: add --reference CMD, or --format NAME to have bombgrid give them")
	}
	return nil
}

// splitCommand gives the words of a flag's command, or nil if the flag was left out.
func splitCommand(flag string, command *string) ([]string, error) {
	if command == nil {
		return nil, nil
	}
	parser := shellwords.NewParser()
	words, err := parser.Parse(filepath.ToSlash(*command)) // On Windows, a backslash is part of a path.
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s %q has an open quote or a bare bracket: close the quote, or put quotes around the bracket", flag, *command)
	case parser.Position >= 0:
		return nil, fmt.Errorf("%s %q has one of ; & | < >, and no shell runs it: put the command in a script", flag, *command)
	case len(words) == 0 || words[0] == "":
		return nil, fmt.Errorf("%s is empty: give a command, as in %[1]s 'python3 prog.py'", flag)
	}
	return words, nil
}
