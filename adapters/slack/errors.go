package slack

import (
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
	"github.com/bombgrid/bombgrid/bot/chat"
)

// code is Slack's name for an error, or "" if Slack gave none.
func code(err error) string {
	refusal, _ := errors.AsType[slack.SlackErrorResponse](err)
	return refusal.Err
}

func hasCode(err error, codes ...string) bool { return slices.Contains(codes, code(err)) }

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
	return time.Second, status(err) == http.StatusTooManyRequests || hasCode(err, "ratelimited", "rate_limited")
}

func badToken(err error) bool {
	return hasCode(err, "invalid_auth", "not_authed", "token_revoked", "token_expired", "account_inactive")
}

// unreachable tells that the channel is gone or closed to the bot.
func unreachable(err error) bool {
	return hasCode(err, "channel_not_found", "not_in_channel", "is_archived", "is_inactive", "user_disabled",
		"cannot_dm_bot", "ekm_access_denied", "messages_tab_disabled") ||
		strings.HasPrefix(code(err), "restricted_action") && !badThread(err)
}

// badThread tells that the channel may take what its thread would not.
func badThread(err error) bool {
	return hasCode(err, "restricted_action_non_threadable_channel", "restricted_action_thread_locked", "cannot_reply_to_message")
}

// badBlocks tells that Slack would not take the blocks, as when a picture is still being processed.
func badBlocks(err error) bool {
	return hasCode(err, "invalid_blocks", "invalid_blocks_format", "invalid_arguments", "msg_blocks_too_long")
}

// uneditable tells that the message is there, but can never be changed.
func uneditable(err error) bool { return hasCode(err, "edit_window_closed", "cant_update_message") }

// migrating tells that Slack is moving the workspace or the channel. The token stays good.
func migrating(err error) bool {
	return hasCode(err, "team_added_to_org", "org_login_required", "external_channel_migrating")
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
		hasCode(err, "internal_error", "fatal_error", "service_unavailable", "request_timeout")
}

// refused tells that the call certainly had no effect, so that another way may be tried.
func refused(err error) bool {
	return pace.Limited(err) || errors.Is(err, errForeignHost) || errors.Is(err, errNoResponseURL) ||
		((code(err) != "" || status(err) != 0) && !transient(err))
}

// declined tells that Slack will not take a message as it is, whatever the reason, and may take a plainer one.
func declined(err error) bool {
	return (code(err) != "" || status(err) != 0) && !passing(err) && !unreachable(err)
}

// forScheduler tells the bot whether to try a post again.
func forScheduler(err error) error {
	switch {
	case unreachable(err):
		return fmt.Errorf("%w: %w", chat.ErrUnreachable, err)
	case migrating(err):
		return fmt.Errorf("%w: %w", chat.RateLimitError{Wait: migrationWait}, err)
	case badBlocks(err), uneditable(err):
		return fmt.Errorf("%w: %w", chat.ErrRefused, err)
	}
	return err
}

// modalGone tells that the modal was closed, or changed by someone else.
func modalGone(err error) bool { return hasCode(err, "not_found", "hash_conflict") }
