package judge

import (
	"context"
	"crypto/sha256"
	"time"
)

// Shrinking stops at whichever of these comes first.
const (
	shrinkRuns     = 400
	shrinkTimeouts = 5 // in time, as a multiple of the time limit
)

// shrink cuts pieces out of a failing case for as long as the program
// fails on it in the same way.
func (p program) shrink(ctx context.Context, failure result) (result, error) {
	start, tried := time.Now(), map[[sha256.Size]byte]bool{}
	for shrunk := true; shrunk; {
		shrunk = false
		for c := range failure.Smaller() {
			if len(tried) == shrinkRuns || time.Since(start)/shrinkTimeouts > p.timeout {
				return failure, nil
			}
			key := sha256.Sum256([]byte(c.Input()))
			if tried[key] {
				continue
			}
			tried[key] = true
			r, err := p.run(ctx, c)
			if err != nil {
				return result{}, err
			}
			if r.Verdict == failure.Verdict {
				failure, shrunk = r, true
				break
			}
		}
	}
	return failure, nil
}
