package slack

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/adapters/internal/redact"
	"github.com/bombgrid/bombgrid/bot"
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
		if limit, ok := errors.AsType[bot.RateLimitError](err); ok {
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
		return bot.RateLimitError{Wait: wait}
	}
	if badToken(err) {
		a.revoke(fmt.Errorf("SLACK_BOT_TOKEN was turned down (%s): %s", code(err), mendBotToken))
		return context.Cause(a.authorized)
	}
	return err
}

// code is Slack's name for an error, or "" if Slack gave none.
func code(err error) string {
	refusal, _ := errors.AsType[slack.SlackErrorResponse](err)
	return refusal.Err
}

func is(err error, codes ...string) bool { return slices.Contains(codes, code(err)) }

func status(err error) int {
	failed, _ := errors.AsType[slack.StatusCodeError](err)
	return failed.Code
}

func details(err error) string {
	refusal, _ := errors.AsType[slack.SlackErrorResponse](err)
	if refusal.Needed != "" {
		return " (add the scope " + refusal.Needed + " and install the app again)"
	}
	if notes := refusal.ResponseMetadata.Messages; len(notes) > 0 {
		return " (" + strings.Join(notes, "; ") + ")"
	}
	return ""
}

func retryAfter(err error) (time.Duration, bool) {
	if limited, ok := errors.AsType[*slack.RateLimitedError](err); ok {
		return limited.RetryAfter, true
	}
	return time.Second, status(err) == http.StatusTooManyRequests || is(err, "ratelimited", "rate_limited")
}

func badToken(err error) bool {
	return is(err, "invalid_auth", "not_authed", "token_revoked", "token_expired", "account_inactive")
}

// unreachable tells that the channel is gone or closed to the bot.
func unreachable(err error) bool {
	return is(err, "channel_not_found", "not_in_channel", "is_archived", "is_inactive", "user_disabled",
		"cannot_dm_bot", "ekm_access_denied", "messages_tab_disabled") || strings.HasPrefix(code(err), "restricted_action")
}

// badBlocks tells that Slack would not take the blocks, as when a picture is still being processed.
func badBlocks(err error) bool {
	return is(err, "invalid_blocks", "invalid_blocks_format", "invalid_arguments", "msg_blocks_too_long")
}

// uneditable tells that the message is there, but can never be changed.
func uneditable(err error) bool { return is(err, "edit_window_closed", "cant_update_message") }

// migrating tells that Slack is moving the workspace or the channel. The token stays good.
func migrating(err error) bool {
	return is(err, "team_added_to_org", "org_login_required", "external_channel_migrating")
}

// passing tells that the same call may succeed later.
func passing(err error) bool { return pace.Limited(err) || migrating(err) || transient(err) }

func neverSent(err error) bool {
	failed, ok := errors.AsType[*net.OpError](err)
	return ok && failed.Op == "dial"
}

// transient tells of a fault that may pass, after which nobody knows whether the call took effect.
func transient(err error) bool {
	_, network := errors.AsType[net.Error](err)
	return network || status(err) >= 500 || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) ||
		is(err, "internal_error", "fatal_error", "service_unavailable", "request_timeout")
}

// refused tells that the call certainly had no effect, so that another way may be tried.
func refused(err error) bool {
	return pace.Limited(err) || errors.Is(err, errForeignHost) || errors.Is(err, errNoResponseURL) ||
		((code(err) != "" || status(err) != 0) && !transient(err))
}
