package codec

import (
	"github.com/bombgrid/bombgrid/solver/problem"
)

func (r *Reader) countedCases(next func(last bool) error) error {
	var count [1]int64
	if err := r.numbers(count[:]); err != nil {
		return err
	}
	line := r.line
	if count[0] < 1 {
		return Fault(line, "formats.no_cases", count[0])
	}
	for i := range int(count[0]) {
		if !r.skipWords() && r.failure() == nil {
			return Fault(line, "formats.few_cases", i, count[0])
		} else if err := next(i == int(count[0])-1); err != nil {
			return err
		}
	}
	return nil
}

func (r *Reader) casesUntilEnd(hasCloser bool, next func(last bool) error) error {
	for first := true; r.skipWords() && !r.words; first = false {
		if hasCloser && r.closes("0") {
			return r.ended()
		} else if r.Strictness == problem.Loose && !hasCloser && !first {
			return problem.ErrNoData // With nothing to end them, too many lines of numbers would fit as several cases.
		} else if err := next(false); err != nil {
			return err
		}
	}
	if r.Strictness == problem.Strict && hasCloser {
		return problem.ErrNoData
	}
	return r.failure()
}

// ended makes sure that no data follows straight after a whole input.
func (r *Reader) ended() error {
	if r.skipWords() && !r.parted && !r.words {
		return Fault(r.line, "formats.extra")
	}
	return r.failure()
}
