// Package pace keeps a rate limit for each of any number of keys, such as
// channels or people, in memory that follows the keys in recent use.
package pace

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Limiter gives each key a token bucket. It is safe for concurrent use.
type Limiter struct {
	every time.Duration
	burst int

	mu      sync.Mutex
	buckets map[string]*bucket
	sweepAt int
}

type bucket struct {
	*rate.Limiter
	heldUntil time.Time
	warned    bool
}

// New allows each key a burst, and then one event in every interval.
func New(every time.Duration, burst int) *Limiter {
	return &Limiter{every: every, burst: burst, buckets: map[string]*bucket{}}
}

// Allow takes a turn if one is free. If none is, first tells whether this is the
// first refusal since the key's bucket was last full.
func (l *Limiter) Allow(key string, now time.Time) (ok, first bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	b := l.bucket(key, now)
	if l.rested(b, now) {
		b.warned = false
	}
	if !now.Before(b.heldUntil) && b.AllowN(now, 1) {
		return true, false
	}
	first, b.warned = !b.warned, true
	return false, first
}

// Wait blocks until the key has a turn and is not held. It fails at once if that
// would be after ctx's deadline.
func (l *Limiter) Wait(ctx context.Context, key string) error {
	for {
		b, held := l.look(key)
		if held > 0 {
			if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) < held {
				return context.DeadlineExceeded
			}
			if err := Sleep(ctx, held); err != nil {
				return err
			}
			continue
		}
		if err := b.Wait(ctx); err != nil {
			return err
		}
		// A hold may have come during the wait.
		if _, held = l.look(key); held <= 0 {
			return nil
		}
	}
}

// Hold gives the key no turns for a while, as a platform's 429 asks.
func (l *Limiter) Hold(key string, d time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	if b := l.bucket(key, now); now.Add(d).After(b.heldUntil) {
		b.heldUntil = now.Add(d)
	}
}

func (l *Limiter) look(key string) (b *bucket, held time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	b = l.bucket(key, now)
	return b, b.heldUntil.Sub(now)
}

func (l *Limiter) rested(b *bucket, now time.Time) bool {
	return b.TokensAt(now) >= float64(l.burst) && !now.Before(b.heldUntil)
}

func (l *Limiter) bucket(key string, now time.Time) *bucket {
	if b, ok := l.buckets[key]; ok {
		return b
	}
	// A rested bucket is the same as a new one, so forgetting it loses nothing.
	if len(l.buckets) >= l.sweepAt {
		for k, b := range l.buckets {
			if l.rested(b, now) {
				delete(l.buckets, k)
			}
		}
		l.sweepAt = 2*len(l.buckets) + 64
	}
	b := &bucket{Limiter: rate.NewLimiter(rate.Every(l.every), l.burst)}
	l.buckets[key] = b
	return b
}

// Sleep waits for d, or returns ctx's error if that ends first.
func Sleep(ctx context.Context, d time.Duration) error {
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-timer.C:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
