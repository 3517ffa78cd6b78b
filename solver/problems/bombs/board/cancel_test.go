package board

import (
	"context"
	"errors"
	"testing"

	"github.com/bombgrid/bombgrid/solver/internal/work"
)

type operation struct {
	name string
	run  func(context.Context) error
}

// operations lists everything that takes a context.
func operations(s *Solution) []operation {
	short := s.Bombs()[1:]
	return []operation{
		{"Solve", func(ctx context.Context) error { return errorOf(Solve(ctx, s.board)) }},
		{"Count", func(ctx context.Context) error { return errorOf(Count(ctx, s.board)) }},
		{"Cover", func(ctx context.Context) error { return errorOf(s.Cover(ctx)) }},
		{"Classes", func(ctx context.Context) error { return errorOf(s.Classes(ctx)) }},
		{"Improve", func(ctx context.Context) error { return errorOf(Improve(ctx, s.board, short)) }},
	}
}

func errorOf[T any](_ T, err error) error { return err }

// fuse is a context that ends once it has been asked a number of times.
type fuse struct {
	context.Context
	left int
}

func (f *fuse) Err() error {
	if f.left--; f.left < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestAnEndedContextStopsEvenTheSmallestBoard(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, op := range operations(mustSolve(t, parse(t, "*"))) {
		if err := op.run(ctx); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", op.name, err)
		}
	}
}

func TestAContextThatEndsAtAnyMomentIsObeyed(t *testing.T) {
	for _, b := range []*Board{mix(8, 0)(250, 250), snake(250, 250), mix(0.05, 0)(500, 500), mix(8, 0)(10_000, 4), mix(8, 0)(4, 10_000)} {
		for _, op := range operations(mustSolve(t, b)) {
			for allowed := 0; ; allowed++ {
				ctx := &fuse{t.Context(), allowed}
				err := op.run(ctx)
				if ended := ctx.left < 0; !ended && err == nil {
					if allowed < b.size()/work.WatchEvery {
						t.Errorf("%s looked at its context only %d times", op.name, allowed)
					}
					break
				}
				if !errors.Is(err, context.DeadlineExceeded) || ctx.left < -1 {
					t.Fatalf("%s, ended after %d looks: got %v after %d more", op.name, allowed, err, -ctx.left)
				}
			}
		}
		prove(t, mustSolve(t, b)) // in the memory that the abandoned runs left behind
	}
}
