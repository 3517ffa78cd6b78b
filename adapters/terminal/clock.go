package terminal

import (
	"context"
	"time"

	"github.com/bombgrid/bombgrid/adapters/internal/pace"
)

// keepTime posts what falls due while the chat waits for input.
func (c *console) keepTime(ctx context.Context) {
	for pace.Sleep(ctx, 500*time.Millisecond) == nil {
		c.tick(ctx)
	}
}

// tick also follows each request, so that piped input sees its posts in order.
func (c *console) tick(ctx context.Context) {
	c.turn.Lock()
	defer c.turn.Unlock()
	if err := c.bot.Tick(ctx); err != nil && ctx.Err() == nil {
		c.Log.Error("could not post what is due", "error", err)
	}
}
