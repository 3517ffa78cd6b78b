// Package work has what the solver's tight loops share: a cheap way to notice
// that a context has ended, and slices that reuse their memory.
package work

import "context"

// Watch lets a tight loop notice that its context has ended, without asking every time.
type Watch struct {
	ctx  context.Context
	work int
}

// WatchEvery is a number of cells or edges that takes well under a millisecond.
const WatchEvery = 1 << 14

// NewWatch gives a watch on ctx.
func NewWatch(ctx context.Context) *Watch { return &Watch{ctx: ctx} }

// Unwatched gives a watch that never has an error.
func Unwatched() *Watch { return NewWatch(context.Background()) }

// After counts some work done, and now and then gives the context's error.
func (w *Watch) After(work int) error {
	if w.work += work; w.work < WatchEvery {
		return nil
	}
	return w.Look()
}

// Look gives the context's error now.
func (w *Watch) Look() error {
	w.work = 0
	return w.ctx.Err()
}
