package pace

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/bombgrid/bombgrid/bot/chat"
)

// Retry says how a failed call is tried again. Only First is required.
type Retry struct {
	First, Longest time.Duration // the pauses between tries; Longest is 100 times First unless set
	Tries          uint
	Until          time.Time
	Notify         func(err error, pause time.Duration)
}

// Pauses gives pauses that double, with some chance in them.
func (r Retry) Pauses() *backoff.ExponentialBackOff {
	return &backoff.ExponentialBackOff{InitialInterval: r.First, MaxInterval: cmp.Or(r.Longest, 100*r.First), Multiplier: 2, RandomizationFactor: 0.25}
}

// Do calls try until it succeeds, or again says that its error is final.
// After a chat.RateLimitError the pause is that error's Wait.
func (r Retry) Do(ctx context.Context, try func() error, again func(error) bool) error {
	pauses := r.Pauses()
	for tries := uint(1); ; tries++ {
		err := try()
		if err == nil || tries == r.Tries || !again(err) {
			return err
		}
		pause := pauses.NextBackOff()
		limit, limited := errors.AsType[chat.RateLimitError](err)
		if limited {
			pause = limit.Wait
			pauses.Reset()
		}
		if !r.Until.IsZero() && time.Until(r.Until) < pause || limited && (ctx.Err() != nil || !Patience{}.Allows(ctx, pause)) {
			return err
		}
		if r.Notify != nil && ctx.Err() == nil {
			r.Notify(err, pause)
		}
		if Sleep(ctx, pause) != nil {
			return context.Cause(ctx)
		}
	}
}

// Limited tells that a call had no effect, for want of a turn.
func Limited(err error) bool {
	_, ok := errors.AsType[chat.RateLimitError](err)
	return ok
}

// Sleep waits for d, or returns ctx's error if that ends first.
func Sleep(ctx context.Context, d time.Duration) error { return Await(ctx, time.After(d)) }

// Await waits for the signal, or returns ctx's error if that ends first.
func Await[T any](ctx context.Context, signal <-chan T) error {
	select {
	case <-signal:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
