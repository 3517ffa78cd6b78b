// Package localjudge runs a person's own program on their machine: on a test set, or on what their generator prints.
package localjudge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/bombgrid/bombgrid/solver/judge"
)

// Options says what to judge, and where the results go.
type Options struct {
	Command []string      // the program and its arguments; no shell reads them
	Suite   *judge.Suite  // whose tests, and whose rules for the output
	Seed    int64         // of the test set
	Input   string        // a file to run in place of the test set
	Locale  string        // of the report
	Timeout time.Duration // for each run of the program; 2s if zero
	Stdout  io.Writer     // takes the results
	Stderr  io.Writer     // takes the progress
	Dir     string        // where failing.in goes

	// Generator, if set, prints the inputs in place of the test set. Input comes before it.
	Generator []string
	// Reference, if set, prints the right outputs in place of the Suite. It needs Generator or Input.
	Reference []string
}

const defaultTimeout = judge.TimeLimit * time.Second

// Run judges the command on a test set. If a test fails, it shrinks that input, saves
// it as failing.in and reports on it; a test from Input stays as it is. A failing
// program is no error; one that cannot start is.
//
// When ctx ends, Run ends the program and returns ctx's error.
func Run(ctx context.Context, o Options) (passed bool, err error) {
	if len(o.Command) == 0 || o.Command[0] == "" {
		return false, errors.New("name the program to judge, as in: bombgrid judge -- ./a.out")
	}
	if o.Timeout < 0 {
		return false, fmt.Errorf("the time limit %v is below zero: give one such as %v", o.Timeout, defaultTimeout)
	}
	out, progress := report{cmp.Or(o.Stdout, io.Discard), o.Locale}, report{cmp.Or(o.Stderr, io.Discard), o.Locale}
	p := program{o.Command, cmp.Or(o.Timeout, defaultTimeout)}
	if o.Reference != nil || o.Generator != nil && o.Input == "" {
		return stress{o, p, out, progress}.run(ctx)
	}
	tests, err := o.tests(ctx)
	if err != nil {
		return false, err
	}
	results, err := p.runAll(ctx, tests, progress)
	if err != nil {
		return false, err
	}
	out.summary(cmp.Or(o.Input, out.Say("report.seed", o.Seed)), len(tests), results)
	first := slices.IndexFunc(results, func(r result) bool { return !r.Passed() })
	if first < 0 {
		return true, nil
	}

	smallest := results[first]
	if o.Input == "" {
		progress.Line("report.shrinking", first+1)
		if smallest, err = p.shrink(ctx, smallest); err != nil {
			return false, err
		}
	}
	if smallest.TestCase == results[first].TestCase {
		out.paragraph(out.Say("report.first", first+1, smallest.Verdict.Name()))
	} else {
		out.paragraph(out.Say("report.shrunk", smallest.Verdict.Name(), first+1))
	}
	if err := out.failure(ctx, smallest); err != nil {
		return false, err
	}
	out.diagnosis(o.Suite, results, smallest)
	if slices.ContainsFunc(results, is(judge.Late)) {
		out.paragraph(out.Say("report.limit", p.timeout))
	}
	return false, o.save(out, smallest.Input)
}

// save writes failing.in, unless the input came from a file.
func (o Options) save(out report, input string) error {
	if o.Input != "" {
		return nil
	}
	path := filepath.Join(o.Dir, "failing.in")
	if err := os.WriteFile(path, []byte(input), 0o666); err != nil {
		return fmt.Errorf("cannot save the failing input: %w", err)
	}
	out.paragraph(out.Say("report.saved", path))
	return nil
}

func (o Options) tests(ctx context.Context) ([]*judge.TestCase, error) {
	if o.Input == "" {
		return o.Suite.Generate(ctx, o.Seed)
	}
	file, err := os.Open(o.Input)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	tests, err := o.Suite.Read(ctx, file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", o.Input, err)
	}
	return tests, nil
}

func (p program) runAll(ctx context.Context, tests []*judge.TestCase, progress report) (results []result, _ error) {
	timeouts := 0
	for i, test := range tests {
		r, err := p.run(ctx, test)
		if err != nil {
			return nil, err
		}
		progress.Line("report.progress", fmt.Sprintf("%2d", i+1), len(tests), fmt.Sprintf("%-5s", test.Size()), r.Verdict.Name())
		if results = append(results, r); r.Late {
			if timeouts++; timeouts == judge.MaxTimeouts {
				break
			}
		}
	}
	return results, nil
}

func is(v judge.Verdict) func(result) bool { return func(r result) bool { return r.Verdict == v } }
