package localjudge

import (
	"cmp"
	"context"
	"time"

	"github.com/bombgrid/bombgrid/solver/judge"
)

// shrinkTimeouts is how long shrinking may take, as a multiple of the time limit.
const shrinkTimeouts = 5

// shrink gives the smallest test that it finds on which the program fails in the same way.
func (p program) shrink(ctx context.Context, failure result) (result, error) {
	var runErr error
	start := time.Now()
	_, err := judge.Shrink(ctx, failure.TestCase, func(test *judge.TestCase) (failed, more bool) {
		var r result
		r, runErr = p.run(ctx, test)
		if failed = runErr == nil && r.Verdict == failure.Verdict; failed {
			failure = r
		}
		return failed, runErr == nil && time.Since(start)/shrinkTimeouts <= p.timeout
	})
	return failure, cmp.Or(runErr, err)
}
