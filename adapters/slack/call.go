package slack

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/adapters/internal/redact"
	"github.com/bombgrid/bombgrid/bot/chat"
)

const (
	mendBotToken = "copy the Bot User OAuth Token from OAuth & Permissions at https://api.slack.com/apps, " +
		"after installing the app again if need be"
	mendAppToken = "make an App-Level Token with the scope connections:write under Basic Information " +
		"at https://api.slack.com/apps, and check that Socket Mode is on"

	maxFailures = 4  // of one call, not counting rate limits
	maxTries    = 12 // of one call, in all
	longestCall = 15 * time.Minute
)

// call makes one call within the rate limits, and tries it again where that is safe.
func (a *Adapter) call(ctx context.Context, r route, do func(context.Context) error) error {
	failures := 0
	retry := pace.Retry{First: a.timing.retry, Tries: maxTries, Until: time.Now().Add(longestCall)}
	err := retry.Do(ctx, func() error { return a.inTurn(ctx, r, do) }, func(err error) bool {
		if limit, ok := errors.AsType[chat.RateLimitError](err); ok {
			return r.patience().Allows(ctx, limit.Wait)
		}
		failures++
		return failures < maxFailures && (neverSent(err) || migrating(err) || transient(err) && !r.once)
	})
	if err != nil {
		return fmt.Errorf("%s: %w%s", r.method, err, details(err))
	}
	return nil
}

// fetch is call, for a method that gives a result.
func fetch[T any](ctx context.Context, a *Adapter, r route, do func(context.Context) (T, error)) (result T, err error) {
	err = a.call(ctx, r, func(ctx context.Context) (err error) {
		result, err = do(ctx)
		return err
	})
	return result, err
}

// inTurn tries the call once, when the rate limits let it.
func (a *Adapter) inTurn(ctx context.Context, r route, do func(context.Context) error) error {
	if revoked := context.Cause(a.authorized); revoked != nil {
		return revoked
	}
	if err := a.limits.wait(ctx, r); err != nil {
		return err
	}
	timeout := a.timing.request
	// A slow answer to a post is worth more than none, after which nobody knows whether it landed.
	if r.method == startUpload || r.method == download || r.method == postMessage {
		timeout = a.timing.transfer
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	err := redact.URL(do(ctx))
	if wait, told := retryAfter(err); told {
		a.limits.hold(r, wait)
		return chat.RateLimitError{Wait: wait}
	}
	if badToken(err) {
		a.revoke(fmt.Errorf("SLACK_BOT_TOKEN was turned down (%s): %s", code(err), mendBotToken))
		return context.Cause(a.authorized)
	}
	return err
}
