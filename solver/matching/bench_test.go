package matching

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"
	"time"
)

// stopwatch is a context that times the gaps between the questions put to it.
type stopwatch struct {
	context.Context
	last    time.Time
	longest time.Duration
}

func (s *stopwatch) Err() error {
	now := time.Now()
	s.last, s.longest = now, max(s.longest, now.Sub(s.last))
	return s.Context.Err()
}

// BenchmarkLargest times a random graph at the limits, and the longest wait that a cancellation could meet.
func BenchmarkLargest(b *testing.B) {
	for name, run := range operations(randomSample(rand.New(rand.NewPCG(1, 0)), MaxVertices, MaxVertices, MaxEdges)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			ctx := &stopwatch{Context: b.Context()}
			for b.Loop() {
				ctx.last = time.Now()
				if err := errors.Join(run(ctx), ctx.Err()); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(ctx.longest.Seconds()*1000, "ms-to-cancel")
		})
	}
}
