package discord

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/bombgrid/bombgrid/adapters/internal/fit"
	"github.com/bombgrid/bombgrid/adapters/internal/redact"
)

const (
	portal     = "https://discord.com/developers/applications"
	mendToken  = "open your app at " + portal + ", choose Bot, then Reset Token, and give the new token to `bombgrid setup`"
	mendIntent = "open your app at " + portal + ", choose Bot, turn on Message Content Intent, save, and restart the bot"
)

var (
	errToken  = errors.New("the token in DISCORD_TOKEN was refused by Discord: " + mendToken)
	errNoTurn = errors.New("out of time while waiting for Discord's rate limit")
)

// codeNeedsHistory refuses a reply where the bot lacks Read Message History.
const codeNeedsHistory = 160002

// refusal is an answer from Discord that is not a success.
type refusal struct {
	status int
	wait   time.Duration // what a 429 asks for

	Code       int         `json:"code"`
	Message    string      `json:"message"`
	RetryAfter json.Number `json:"retry_after"`
	Global     bool        `json:"global"`
}

func newRefusal(status int, header http.Header, body []byte) refusal {
	r := refusal{status: status}
	_ = json.Unmarshal(body, &r) // a proxy's error page is not JSON, and then the status says it all
	if status == http.StatusTooManyRequests {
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
	return text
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
		status != http.StatusTooManyRequests && status != http.StatusRequestTimeout
}

func isFinal(err error) bool { return isRejected(err) || errors.Is(err, errNoTurn) }

func isDeleted(err error) bool { return hasCode(err, discordgo.ErrCodeUnknownMessage) }

// isClosed tells that the channel is gone, or takes nothing at all from the bot.
func isClosed(err error) bool {
	return hasCode(err, discordgo.ErrCodeUnknownChannel, discordgo.ErrCodeUnknownGuild, discordgo.ErrCodeMissingAccess,
		discordgo.ErrCodeCannotSendMessagesToThisUser, discordgo.ErrCodeCannotSendMessagesInVoiceChannel,
		discordgo.ErrCodePerformedOperationOnArchivedThread, discordgo.ErrCodeThreadIsLocked)
}

// describe makes an error fit to log whatever the library put into it.
func (c *api) describe(err error) string {
	return fit.Clip(strings.ReplaceAll(redact.URL(err).Error(), c.token, "[token]"), 400)
}
