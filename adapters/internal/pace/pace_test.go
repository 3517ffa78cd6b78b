package pace

import (
	"context"
	"fmt"
	"testing"
	"testing/synctest"
	"time"
)

func TestAHoldStopsOneKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, start := New(time.Second, 2), time.Now()
		l.Hold("held", time.Minute)
		hurried, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if l.Wait(hurried, "held") == nil {
			t.Error("a wait past its deadline succeeded")
		}
		for _, step := range []struct {
			key string
			at  time.Duration
		}{{"free", 0}, {"free", 0}, {"free", time.Second}, {"held", time.Minute}} {
			if err := l.Wait(t.Context(), step.key); err != nil || time.Since(start) != step.at {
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
	if len(l.buckets) > 100 {
		t.Errorf("%d buckets for 10 keys in use", len(l.buckets))
	}
}
