// Package judge runs a person's own program on a test pack, on their machine.
package judge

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

	"github.com/bombgrid/bombgrid/solver/generate"
	"github.com/bombgrid/bombgrid/solver/notation"
)

// Options says what to judge, and where the results go.
type Options struct {
	Command []string      // the program and its arguments; no shell reads them
	Seed    int64         // of the pack
	Timeout time.Duration // for each run of the program; 2s if zero
	Stdout  io.Writer     // takes the results
	Stderr  io.Writer     // takes the progress
	Dir     string        // where failing.in goes
}

const (
	defaultTimeout = 2 * time.Second
	// maxTimeouts ends the pack early, so that a program that hangs is not waited for twenty times.
	maxTimeouts = 3
	// tinyBoard is the most cells of a board that outgrows nobody's arrays.
	tinyBoard = 50
)

// Run judges the command on a pack. If a test fails, it shrinks that board, saves
// it as failing.in and reports on it. A failing program is no error; one that
// cannot start is. When ctx ends, Run ends the program and returns ctx's error.
func Run(ctx context.Context, o Options) (passed bool, err error) {
	if len(o.Command) == 0 || o.Command[0] == "" {
		return false, errors.New("name the program to judge, as in: bombgrid judge -- ./a.out")
	}
	if o.Timeout < 0 {
		return false, fmt.Errorf("the time limit %v is below zero: give one such as %v", o.Timeout, defaultTimeout)
	}
	out, progress := cmp.Or(o.Stdout, io.Discard), cmp.Or(o.Stderr, io.Discard)
	p := program{o.Command, cmp.Or(o.Timeout, defaultTimeout)}
	results, err := p.runPack(ctx, o.Seed, progress)
	if err != nil {
		return false, err
	}
	writeSummary(out, o.Seed, results)
	first := slices.IndexFunc(results, func(r result) bool { return r.verdict != accepted })
	if first < 0 {
		return true, nil
	}

	fmt.Fprintf(progress, "Shrinking test %d...\n", first+1)
	smallest, err := p.shrink(ctx, results[first])
	if err != nil {
		return false, err
	}
	if err := writeFailure(ctx, out, first+1, results[first], smallest); err != nil {
		return false, err
	}
	writeAdvice(out, results, diagnose(results, smallest))
	path := filepath.Join(o.Dir, "failing.in")
	if err := os.WriteFile(path, []byte(notation.Text(smallest.Board)), 0o666); err != nil {
		return false, fmt.Errorf("cannot save the failing board: %w", err)
	}
	fmt.Fprintf(out, "\nThe board is saved as %s.\n", path)
	return false, nil
}

func (p program) runPack(ctx context.Context, seed int64, progress io.Writer) ([]result, error) {
	tests, err := generate.Pack(seed)
	if err != nil {
		return nil, err
	}
	var results []result
	for i, test := range tests {
		r, err := p.run(ctx, test)
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(progress, "Test %2d of %d  %-5s  %s\n", i+1, len(tests), size(test.Board), r.verdict)
		if results = append(results, r); count(results, timedOut) == maxTimeouts {
			break
		}
	}
	return results, nil
}

func count(results []result, verdicts ...verdict) (n int) {
	for _, r := range results {
		if slices.Contains(verdicts, r.verdict) {
			n++
		}
	}
	return n
}

// onlySlow tells whether every failure is a time-out.
func onlySlow(results []result) bool { return count(results, accepted, timedOut) == len(results) }

// diagnose claims nothing from part of a pack, or from time-outs alone. The shrunk
// board is evidence too, unless it is so large that an overflow may strike by chance.
func diagnose(results []result, smallest result) []generate.Diagnosis {
	if len(results) < generate.PackSize || onlySlow(results) {
		return nil
	}
	if smallest.Board.Rows()*smallest.Board.Cols() <= tinyBoard {
		results = append(slices.Clone(results), smallest)
	}
	tests, got := make([]generate.Test, len(results)), make([]generate.Outcome, len(results))
	for i, r := range results {
		tests[i], got[i] = r.Test, r.got
	}
	return generate.Diagnose(tests, got)
}
