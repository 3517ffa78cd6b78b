package slack

import (
	"context"
	"log/slog"

	"golang.org/x/sync/semaphore"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
)

// workers runs background jobs up to a total weight.
type workers struct {
	capacity int64
	room     *semaphore.Weighted
	log      *slog.Logger
	ctx      context.Context
	cancel   context.CancelFunc
}

func newWorkers(capacity int64, log *slog.Logger) *workers {
	ctx, cancel := context.WithCancel(context.Background())
	return &workers{capacity, semaphore.NewWeighted(capacity), log, ctx, cancel}
}

// start runs the job if there is room for it, and tells whether there was.
func (w *workers) start(weight int64, job func(context.Context)) bool {
	if !w.room.TryAcquire(weight) {
		return false
	}
	go func() {
		defer w.room.Release(weight)
		defer dispatch.Survive(w.log, "in a job for Slack")
		job(w.ctx)
	}()
	return true
}

func (w *workers) drain(ctx context.Context) {
	if w.room.Acquire(ctx, w.capacity) != nil {
		w.cancel()
		return
	}
	w.room.Release(w.capacity)
}
