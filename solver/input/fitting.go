package input

import (
	"bytes"
	"context"
	"errors"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

const longestPreface = 16 << 10

// Fitting lists the Guessed formats that read all of a text with no fault. If some do so with
// every line just as their judge writes it, it lists only those. It spends none of the
// budget, and a format that fits as far as that reaches is listed.
func Fitting(ctx context.Context, text []byte, o problem.ReadOptions) (fitting []*problem.Format) {
	for _, o.Strictness = range [...]problem.Strictness{problem.Strict, problem.Loose} {
		for _, f := range problems.Formats() {
			if f.Guessed && fits(ctx, text, f, o) {
				fitting = append(fitting, f)
			}
		}
		if len(fitting) > 0 {
			break
		}
	}
	return fitting
}

func fits(ctx context.Context, text []byte, f *problem.Format, o problem.ReadOptions) bool {
	// Titles and remarks do not go on for so long, so megabytes of words need not be read.
	for _, err := range f.Input.Read(ctx, bytes.NewReader(text[:min(len(text), longestPreface)]), o.Trial()) {
		if errors.Is(err, problem.ErrNoData) {
			return false
		}
	}
	for _, err := range f.Input.Read(ctx, bytes.NewReader(text), o.Trial()) {
		if err != nil {
			return errors.Is(err, problem.ErrOverBudget)
		}
	}
	return true
}
