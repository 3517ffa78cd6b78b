// Package pace decides when the adapters may act: it keeps rate limits, lets callers
// take turns, and tries failed calls again. Limits and turns are kept by key, such
// as a channel or a person, in memory that follows the keys in recent use.
package pace

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/bombgrid/bombgrid/bot/chat"
)

// Limiter keeps a rate limit for each key. It is safe for concurrent use.
type Limiter struct {
	newQuota func() quota

	mu      sync.Mutex
	limits  map[string]*limit
	sweepAt int
}

type limit struct {
	quota
	heldUntil time.Time
	warned    bool
}

// quota counts one key's turns.
type quota interface {
	untilNext(now time.Time, spare int) time.Duration
	take(now time.Time, after time.Duration)
	full(now time.Time) bool
}

// New allows each key a burst, and then one turn in every interval.
func New(every time.Duration, burst int) *Limiter {
	return &Limiter{limits: map[string]*limit{}, newQuota: func() quota { return bucket{rate.NewLimiter(rate.Every(every), burst)} }}
}

// NewWindow allows each key most turns in any span, even all at once. A class presses
// Answer together, and New with so large a burst would have no steady rate left.
func NewWindow(most int, span time.Duration) *Limiter {
	return &Limiter{limits: map[string]*limit{}, newQuota: func() quota { return &window{most: most, span: span} }}
}

// Patience is what a caller will put up with. The zero value waits as long as its context lasts.
type Patience struct {
	By    time.Time // if set, a later turn is of no use
	Spare int       // the percentage of a window to leave to others; if set, it never waits
}

// Allows tells whether a turn after that wait would still be in time.
func (p Patience) Allows(ctx context.Context, wait time.Duration) bool {
	turn := time.Now().Add(wait)
	deadline, ends := ctx.Deadline()
	return wait <= 0 || p.Spare == 0 && (p.By.IsZero() || turn.Before(p.By)) && (!ends || turn.Before(deadline))
}

// Allow takes a turn if one is free. If none is, first tells whether this is the
// first refusal since the key last had all its turns.
func (l *Limiter) Allow(key string, now time.Time) (ok, first bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	k := l.limit(key, now)
	if k.rested(now) {
		k.warned = false
	}
	if k.delay(now, 0) == 0 {
		k.take(now, 0)
		return true, false
	}
	first, k.warned = !k.warned, true
	return false, first
}

// Wait blocks until the key has a turn. If that would come too late it fails at once,
// with a chat.RateLimitError that says how far off the turn is.
func (l *Limiter) Wait(ctx context.Context, key string, p Patience) error {
	for taken := false; ; {
		l.mu.Lock()
		now := time.Now()
		k := l.limit(key, now)
		held, wait := now.Before(k.heldUntil), k.delay(now, p.Spare)
		inTime := p.Allows(ctx, wait)
		if taken && !held { // a hold may have come during the wait
			l.mu.Unlock()
			return nil
		}
		if taken = inTime && !held; taken {
			k.take(now, wait)
		}
		l.mu.Unlock()
		if !inTime || wait > 0 && Sleep(ctx, wait) != nil {
			return chat.RateLimitError{Wait: wait - time.Since(now)}
		}
	}
}

// Delay tells how far off the key's next turn is.
func (l *Limiter) Delay(key string) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	return l.limit(key, now).delay(now, 0)
}

// Hold gives the key no turns for a while, as a platform's 429 asks.
func (l *Limiter) Hold(key string, d time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	if k := l.limit(key, now); now.Add(d).After(k.heldUntil) {
		k.heldUntil = now.Add(d)
	}
}

func (l *Limiter) limit(key string, now time.Time) *limit {
	if l.limits[key] == nil {
		// A rested limit is the same as a new one, so forgetting it loses nothing.
		if len(l.limits) >= l.sweepAt {
			maps.DeleteFunc(l.limits, func(_ string, k *limit) bool { return k.rested(now) })
			l.sweepAt = 2*len(l.limits) + 64
		}
		l.limits[key] = &limit{quota: l.newQuota()}
	}
	return l.limits[key]
}

func (k *limit) rested(now time.Time) bool { return k.full(now) && !now.Before(k.heldUntil) }

func (k *limit) delay(now time.Time, spare int) time.Duration {
	return max(0, k.heldUntil.Sub(now), k.untilNext(now, spare))
}

type bucket struct{ *rate.Limiter }

func (b bucket) untilNext(now time.Time, _ int) time.Duration {
	return time.Duration((1 - b.TokensAt(now)) / float64(b.Limit()) * float64(time.Second))
}

func (b bucket) take(now time.Time, _ time.Duration) { b.ReserveN(now, 1) }

func (b bucket) full(now time.Time) bool { return b.TokensAt(now) >= float64(b.Burst()) }

type window struct {
	most  int
	span  time.Duration
	turns []time.Time // the latest that are taken or promised, in order
}

func (w *window) untilNext(now time.Time, spare int) time.Duration {
	if over := len(w.turns) - w.most*(100-spare)/100; over >= 0 {
		return w.turns[over].Add(w.span).Sub(now)
	}
	return 0
}

func (w *window) take(now time.Time, after time.Duration) {
	w.turns = append(w.turns[max(0, len(w.turns)-w.most):], now.Add(after))
}

func (w *window) full(now time.Time) bool {
	return !slices.ContainsFunc(w.turns, func(turn time.Time) bool { return now.Sub(turn) < w.span })
}
