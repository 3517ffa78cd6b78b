package store

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"
)

// A paste is answered within 3 s even when the database is not. It waits for one
// write and one read at most, since after a failure none is tried for a while.
const (
	optionalWrite = 1500 * time.Millisecond
	optionalRead  = time.Second
	optionalRest  = 5 * time.Second
)

// Optional runs the uses of the database that an answer can do without.
type Optional struct {
	Log *slog.Logger
	Now func() time.Time

	readsResume, writesResume atomic.Int64 // Unix nanoseconds
}

// Read runs a read, and tells whether it worked.
func (o *Optional) Read(ctx context.Context, what string, use func(context.Context) error) bool {
	return o.try(ctx, &o.readsResume, optionalRead, what, use)
}

// Write is Read for a write. They rest apart, since a locked or full database can still be read.
func (o *Optional) Write(ctx context.Context, what string, use func(context.Context) error) bool {
	return o.try(ctx, &o.writesResume, optionalWrite, what, use)
}

func (o *Optional) try(ctx context.Context, resume *atomic.Int64, wait time.Duration, what string, use func(context.Context) error) bool {
	if o.Now().UnixNano() < resume.Load() {
		return false
	}
	limited, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	err := use(limited)
	if err != nil && ctx.Err() == nil {
		o.Log.Error("the database failed; going on without it", "doing", what, "error", err)
		resume.Store(o.Now().Add(optionalRest).UnixNano())
	}
	return err == nil
}
