package pace

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
)

func TestAHoldStopsOneKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, start := New(time.Second, 2), time.Now()
		l.Hold("held", time.Minute)
		hurried, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if err := l.Wait(hurried, "held", Patience{}); !errors.Is(err, chat.RateLimitError{Wait: time.Minute}) {
			t.Errorf("a wait past its deadline gave %v", err)
		}
		for _, step := range []struct {
			key string
			at  time.Duration
		}{{"free", 0}, {"free", 0}, {"free", time.Second}, {"held", time.Minute}} {
			if err := l.Wait(t.Context(), step.key, Patience{}); err != nil || time.Since(start) != step.at {
				t.Errorf("%s had its turn after %v, want %v: %v", step.key, time.Since(start), step.at, err)
			}
		}
	})
}

func TestRestedKeysAreForgotten(t *testing.T) {
	l, now := New(time.Second, 10), time.Unix(0, 0)
	for i := range 20_000 {
		now = now.Add(100 * time.Millisecond)
		l.Allow(fmt.Sprint(i), now)
	}
	if len(l.limits) > 100 {
		t.Errorf("%d buckets for 10 keys in use", len(l.limits))
	}
}

func TestLeavingEarlyLetsNobodyOvertake(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var lines Lines
		atFront := func(p *Place) bool {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			return p.Wait(ctx) == nil
		}
		first, second, third, other := lines.Join("a"), lines.Join("a"), lines.Join("a"), lines.Join("b")
		second.Leave()
		second.Leave()
		if !atFront(first) || atFront(third) || !atFront(other) {
			t.Error("the front is not the first of each line")
		}
		if first.Leave(); !atFront(third) {
			t.Error("the line did not move up")
		}
		third.Leave()
		if other.Leave(); len(lines.byKey) != 0 {
			t.Errorf("%d empty lines are kept", len(lines.byKey))
		}
	})
}

func TestRetryWaitsAsToldOrSaysHowLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 150*time.Second)
		defer cancel()
		limit, start := chat.RateLimitError{Wait: time.Minute}, time.Now()
		err := Retry{First: time.Second}.Do(ctx, func() error { return limit }, Limited)
		if !errors.Is(err, limit) || time.Since(start) != 2*time.Minute {
			t.Errorf("got %v after %v", err, time.Since(start))
		}
	})
}
