package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/bombgrid/bombgrid/adapters/internal/pace"
)

// awaitIdentify returns when this shard may start a session.
func (r *runner) awaitIdentify(ctx context.Context) error {
	var gateway discordgo.GatewayBotResponse
	if err := r.api.do(ctx, call{method: http.MethodGet, path: "gateway/bot", route: "gateway", result: &gateway}); err != nil {
		return err
	}
	limit := gateway.SessionStartLimit
	// Every other shard may have been told the same number just now.
	if reset := time.Duration(limit.ResetAfter) * time.Millisecond; limit.Remaining <= r.shards && reset > 0 {
		r.log.Warn("the day's connections to Discord are used up; waiting, since more would reset the token", "for", reset.Round(time.Second))
		if err := pace.Sleep(ctx, reset); err != nil {
			return err
		}
	}
	if err := pace.Sleep(ctx, time.Until(r.identified.Add(r.timing.identify))); err != nil {
		return err
	}
	return pace.Sleep(ctx, untilTurn(time.Now(), r.shard, r.shards, max(limit.MaxConcurrency, 1), r.timing.identify))
}

// untilTurn keeps the shards of one bucket a gap apart. They are separate processes
// with only the clock in common, so they take turns by it.
func untilTurn(now time.Time, shard, shards, buckets int, gap time.Duration) time.Duration {
	turns := (shards + buckets - 1) / buckets
	if turns == 1 {
		return 0
	}
	cycle := gap * time.Duration(turns)
	turn := now.Truncate(cycle).Add(gap * time.Duration(shard/buckets))
	if turn.Before(now) {
		turn = turn.Add(cycle)
	}
	return turn.Sub(now)
}
