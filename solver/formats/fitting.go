package formats

import (
	"bytes"
	"context"
	"errors"
	"slices"

	"github.com/bombgrid/bombgrid/solver/reduce"
)

const longestPreface = 16 << 10

// Fitting lists the formats that read all of a text with no fault. If some do so with
// every line just as their judge writes it, it lists only those. It spends none of the
// Budget, and a format that fits as far as that reaches is listed.
func Fitting(ctx context.Context, text []byte, l Limits) (fitting []Format) {
	if len(text) == 0 {
		return nil
	}
	for _, m := range [...]manner{tidy, loose} {
		for _, f := range table {
			if (m == tidy || f.body != names) && f.fits(ctx, text, l, m) {
				fitting = append(fitting, f)
			}
		}
		if len(fitting) > 0 {
			break
		}
	}
	return fitting
}

func (f Format) fits(ctx context.Context, text []byte, l Limits, m manner) bool {
	// Titles and remarks do not go on for so long, so megabytes of words need not be read.
	for _, err := range f.read(Trial(ctx), bytes.NewReader(text[:min(len(text), longestPreface)]), l, m) {
		if errors.Is(err, ErrNoData) {
			return false
		}
	}
	for _, err := range f.read(Trial(ctx), bytes.NewReader(text), l, m) {
		if err != nil {
			return errors.Is(err, ErrOverBudget)
		}
	}
	return true
}

// Agree tells whether the formats that fit a text all give each case the same number, so
// that there is no need to ask which is meant. A yes or no agrees with no other format.
func Agree(ctx context.Context, text []byte, l Limits, fitting []Format) bool {
	if len(fitting) == 1 {
		return true
	} else if slices.ContainsFunc(fitting, func(f Format) bool { return f.answer == everyRow || f.answer == everyCell }) {
		return false
	}
	var first []int64
	for i, f := range fitting {
		var answers []int64
		for in, err := range f.Read(Trial(ctx), bytes.NewReader(text), l) {
			if err != nil {
				return false
			}
			best, err := reduce.Best(ctx, in)
			if answers = append(answers, best); err != nil {
				return false
			}
		}
		if i == 0 {
			first = answers
		} else if !slices.Equal(answers, first) {
			return false
		}
	}
	return first != nil
}
