package discord

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/bombgrid/bombgrid/adapters/internal/fit"
	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/adapters/internal/redact"
	"github.com/bombgrid/bombgrid/bot/chat"
)

const (
	portal     = "https://discord.com/developers/applications"
	mendToken  = "open your app at " + portal + ", choose Bot, then Reset Token, and give the new token to `bombgrid setup`"
	mendIntent = "say yes in `bombgrid setup`, or open your app at " + portal + ", choose Bot, turn on Message Content Intent and save. Then restart the bot"
)

var errToken = errors.New("the token in DISCORD_TOKEN was refused by Discord: " + mendToken)

// Error codes that the library lacks.
const (
	codeNoTextChannel = 40058
	codeNoSharedGuild = 50278  // also for direct messages that are turned off
	codeNeedsHistory  = 160002 // a reply, where the bot lacks Read Message History
)

// rateCodes are the only refusals that pass with time, whatever their status.
var rateCodes = []int{20016, 20028, 20029, 30046, 40003, 40062}

// refusal is an answer from Discord that is not a success.
type refusal struct {
	status int
	wait   time.Duration // set for a rate limit, and only then

	Code       int         `json:"code"`
	Message    string      `json:"message"`
	RetryAfter json.Number `json:"retry_after"`
	Global     bool        `json:"global"`
	Errors     any         `json:"errors"`
}

func newRefusal(status int, header http.Header, body []byte) refusal {
	r := refusal{status: status}
	_ = json.Unmarshal(body, &r) // a proxy's error page is not JSON, and then the status says it all
	if status == http.StatusTooManyRequests || slices.Contains(rateCodes, r.Code) {
		r.wait = cmp.Or(seconds(r.RetryAfter.String()), seconds(header.Get("Retry-After")), time.Second)
		r.Global = r.Global || header.Get("X-RateLimit-Global") == "true"
	}
	return r
}

func (r refusal) Error() string {
	text := fmt.Sprintf("the answer from Discord was %d %s", r.status, http.StatusText(r.status))
	if r.Code != 0 {
		text += fmt.Sprintf(": %s (code %d)", fit.Clip(r.Message, 200), r.Code)
	}
	if list := reasons("", r.Errors); len(list) > 0 {
		text += ": " + fit.Clip(strings.Join(list, "; "), 600)
	}
	return text
}

// Unwrap makes a rate limit known as one to the retries and to the scheduler.
func (r refusal) Unwrap() error {
	if r.wait > 0 {
		return chat.RateLimitError{Wait: r.wait}
	}
	return nil
}

// reasons lists the leaves of a refusal's tree of errors, each after the path of its field.
func reasons(path string, tree any) (list []string) {
	node, _ := tree.(map[string]any)
	leaves, _ := node["_errors"].([]any)
	for _, leaf := range leaves {
		if e, ok := leaf.(map[string]any); ok {
			list = append(list, fmt.Sprintf("%s: %v (%v)", cmp.Or(strings.TrimPrefix(path, "."), "the body"), e["message"], e["code"]))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(node)) {
		list = append(list, reasons(path+"."+key, node[key])...)
	}
	return list
}

// refusalIn returns the zero refusal if err holds none.
func refusalIn(err error) refusal {
	r, _ := errors.AsType[refusal](err)
	return r
}

func hasCode(err error, codes ...int) bool { return slices.Contains(codes, refusalIn(err).Code) }

// isRejected tells that the call surely had no effect, and would have none if repeated.
func isRejected(err error) bool {
	status := refusalIn(err).status
	return errors.Is(err, errToken) || status != 0 && status < http.StatusInternalServerError &&
		status != http.StatusRequestTimeout && !pace.Limited(err)
}

func isDeleted(err error) bool { return hasCode(err, discordgo.ErrCodeUnknownMessage) }

// isClosed tells that the channel is gone, or takes nothing at all from the bot.
func isClosed(err error) bool {
	return hasCode(err, discordgo.ErrCodeUnknownChannel, discordgo.ErrCodeUnknownGuild, discordgo.ErrCodeMissingAccess,
		discordgo.ErrCodeCannotSendMessagesToThisUser, discordgo.ErrCodeCannotSendMessagesInVoiceChannel,
		discordgo.ErrCodeThreadIsLocked, codeNoTextChannel, codeNoSharedGuild)
}

// isUnreachable adds a missing permission, which may be only the one for files.
func isUnreachable(err error) bool {
	return isClosed(err) || hasCode(err, discordgo.ErrCodeMissingPermissions)
}

// isExpired tells that an interaction's token is of no more use.
func isExpired(err error) bool {
	return hasCode(err, discordgo.ErrCodeUnknownWebhook, discordgo.ErrCodeUnknownInteraction, discordgo.ErrCodeInvalidWebhookTokenProvided)
}

// forScheduler tells the bot whether to try a post again.
func forScheduler(err error) error {
	switch {
	case isUnreachable(err):
		return fmt.Errorf("%w: %w", chat.ErrUnreachable, err)
	case isRejected(err) && refusalIn(err).status >= http.StatusBadRequest:
		return fmt.Errorf("%w: %w", chat.ErrRefused, err)
	}
	return err
}

// describe makes an error fit to log whatever the library put into it.
func (c *api) describe(err error) string {
	return fit.Clip(strings.ReplaceAll(redact.URL(err).Error(), c.token, "[token]"), 1000)
}
