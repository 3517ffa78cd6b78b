package judge

import (
	"context"
	"crypto/sha256"
	"iter"
	"slices"

	"github.com/bombgrid/bombgrid/solver/problem"
)

// mostShrinkRuns is how often Shrink may run a program.
const mostShrinkRuns = 400

// Shrink cuts pieces out of a test for as long as a program still fails on what is left, and gives
// the smallest test that did. Whenever fails reports that it will try no more, shrinking stops.
func Shrink(ctx context.Context, failing *TestCase, fails func(*TestCase) (failed, more bool)) (*TestCase, error) {
	s, tried := failing.suite, map[[sha256.Size]byte]bool{}
	for shrunk := true; shrunk; {
		shrunk = false
		for cases := range s.smaller(failing.Cases) {
			less, err := s.TestCase(ctx, cases...)
			if err != nil {
				return nil, err
			}
			key := sha256.Sum256([]byte(less.Input))
			if tried[key] {
				continue
			}
			tried[key] = true
			failed, more := fails(less)
			if failed {
				failing, shrunk = less, true
			}
			if !more || len(tried) == mostShrinkRuns {
				return failing, nil
			} else if shrunk {
				break
			}
		}
	}
	return failing, nil
}

// smaller leaves cases out of an input, and then makes each one smaller.
func (s *Suite) smaller(cases []problem.Instance) iter.Seq[[]problem.Instance] {
	return func(yield func([]problem.Instance) bool) {
		for gone := range Spans(len(cases)) {
			if gone.Length < len(cases) && !yield(Without(cases, gone)) {
				return
			}
		}
		for i, in := range cases {
			for less := range s.Tests.Smaller(in, s.Bounds) {
				if s.Tests.Allowed(less, s.Bounds) && !yield(slices.Replace(slices.Clone(cases), i, i+1, less)) {
					return
				}
			}
		}
	}
}

// Span is a run of cases, edges, rows or other items.
type Span struct{ Start, Length int }

// Contains tells whether the item with that index is in the span.
func (s Span) Contains(i int) bool { return i >= s.Start && i < s.Start+s.Length }

// After gives the index that an item outside the span has once the span is gone.
func (s Span) After(i int) int {
	if i >= s.Start {
		return i - s.Length
	}
	return i
}

// Spans gives the halves of so many items, then the quarters, down to each alone.
func Spans(items int) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		for length := max(items/2, 1); length > 0; length /= 2 {
			for start := 0; start < items; start += length {
				if !yield(Span{start, min(length, items-start)}) {
					return
				}
			}
		}
	}
}

// Without gives a copy of the items that lacks the span.
func Without[T any](items []T, s Span) []T {
	return slices.Concat(items[:s.Start], items[s.Start+s.Length:])
}
