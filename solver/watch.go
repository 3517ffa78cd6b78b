package solver

import "context"

// watch lets a tight loop notice that its context has ended, without asking every time.
type watch struct {
	ctx  context.Context
	work int
}

// watchEvery is a number of cells or edges that takes well under a millisecond.
const watchEvery = 1 << 14

// unwatched gives a watch that never has an error.
func unwatched() *watch { return &watch{ctx: context.Background()} }

// after counts some work done, and now and then gives the context's error.
func (w *watch) after(work int) error {
	if w.work += work; w.work < watchEvery {
		return nil
	}
	return w.look()
}

// look gives the context's error now.
func (w *watch) look() error {
	w.work = 0
	return w.ctx.Err()
}
