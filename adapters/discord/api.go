package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/adapters/internal/redact"
	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot/chat"
)

const (
	apiVersion = "10"
	// maxFaults ends a call. A 5xx or a broken connection is one fault, and a time-out two.
	maxFaults = 4
	// maxTries also counts 429s, too many of which get the address banned.
	maxTries    = 10
	longestCall = 15 * time.Minute
	// slowUpload is the fewest bytes a second that an upload is allowed for.
	slowUpload = 256 << 10
	// everyRoute is the one key of the overall limit.
	everyRoute = ""
)

// api makes REST calls through discordgo, but with its own waits and retries:
// the library's ignore the context, can post twice, and stall unrelated calls.
type api struct {
	token     string
	origin    *url.URL
	timing    timing
	transport http.RoundTripper

	overall, routes *pace.Limiter
	lines           pace.Lines
	denials         denials

	// accepted ends when Discord first refuses the token.
	accepted context.Context
	revoke   context.CancelFunc
}

func newAPI(token string, origin *url.URL, t timing) *api {
	c := &api{
		token: token, origin: origin, timing: t,
		transport: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			TLSHandshakeTimeout: t.request,
			MaxIdleConnsPerHost: 16,
			IdleConnTimeout:     time.Minute,
			ForceAttemptHTTP2:   true,
			// All calls share one connection, so a dead one must be found out.
			HTTP2: &http.HTTP2Config{SendPingTimeout: t.silence, PingTimeout: t.silence},
		},
		overall: pace.New(t.overall, 3),
		routes:  pace.New(t.channel, 5),
		denials: newDenials(),
	}
	c.accepted, c.revoke = context.WithCancel(context.Background())
	return c
}

// call is one REST request.
type call struct {
	method, path string // the path may hold an interaction's token, so it is never shown
	// route names the rate limit that the call falls under. It is empty for an
	// interaction's calls, which have a token of their own and wait for nothing.
	route   string
	channel string // if the call is on a channel's messages
	body    any
	uploads []wire.Upload
	once    bool // a repeat could post twice
	result  any  // takes the answer
}

// do makes the call, and tries again where that is both safe and of use.
func (c *api) do(ctx context.Context, r call) error {
	faults := 0
	retry := pace.Retry{First: c.timing.retry, Tries: maxTries, Until: time.Now().Add(longestCall)}
	return retry.Do(ctx, func() error { return c.inTurn(ctx, r) }, func(err error) bool {
		if pace.Limited(err) {
			return true
		}
		if faults++; errors.Is(err, context.DeadlineExceeded) {
			faults++
		}
		return !r.once && !isRejected(err) && faults < maxFaults
	})
}

// inTurn tries the call once, when the rate limits let it. A route's calls go one
// at a time, so that each knows what the headers of the one before it said.
func (c *api) inTurn(ctx context.Context, r call) error {
	if r.route == "" {
		_, err := c.try(ctx, r)
		return err
	}
	place := c.lines.Join(r.route)
	defer place.Leave()
	if place.Wait(ctx) != nil {
		return c.noTurn(r.route)
	}
	if err := c.denials.recall(r); err != nil {
		return err
	}
	if c.routes.Wait(ctx, r.route, pace.Patience{}) != nil || c.waitOverall(ctx) != nil || ctx.Err() != nil {
		return c.noTurn(r.route)
	}
	if c.accepted.Err() != nil {
		return errToken
	}
	header, err := c.try(ctx, r)
	c.denials.note(r, err)
	if header.Get("X-RateLimit-Remaining") == "0" {
		c.routes.Hold(r.route, seconds(header.Get("X-RateLimit-Reset-After")))
	}
	switch refused := refusalIn(err); {
	case refused.status == http.StatusUnauthorized:
		c.revoke()
		return errToken
	case refused.Global:
		c.overall.Hold(everyRoute, refused.wait)
	case refused.wait > 0:
		c.routes.Hold(r.route, refused.wait)
	}
	return err
}

// waitOverall has one caller wait at a time. Were all to hold a turn, those whose
// turns passed while the process was busy would go out at once.
func (c *api) waitOverall(ctx context.Context) error {
	place := c.lines.Join(everyRoute)
	defer place.Leave()
	if err := place.Wait(ctx); err != nil {
		return err
	}
	return c.overall.Wait(ctx, everyRoute, pace.Patience{})
}

func (c *api) noTurn(route string) error {
	return chat.RateLimitError{Wait: max(c.routes.Delay(route), c.overall.Delay(everyRoute))}
}

// try makes one request.
func (c *api) try(ctx context.Context, r call) (http.Header, error) {
	contentType, body, err := r.encode()
	if err != nil {
		return nil, err
	}
	limit := c.timing.request + time.Duration(len(body)/slowUpload)*time.Second
	if deadline, ok := ctx.Deadline(); ok && len(r.uploads) > 0 {
		limit = min(limit, time.Until(deadline)/2) // leaves time to send the text alone
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()

	ex := &exchange{api: c}
	session := &discordgo.Session{Client: ex.client(), UserAgent: userAgent, LogLevel: silent}
	if r.route != "" {
		session.Token = "Bot " + c.token
	}
	unshared := discordgo.NewRatelimiter().LockBucket("")
	answer, err := session.RequestWithLockedBucket(r.method, discordgo.EndpointAPI+r.path,
		contentType, body, unshared, 0, discordgo.WithContext(ctx))
	switch {
	case ex.status >= http.StatusMultipleChoices:
		return ex.header, newRefusal(ex.status, ex.header, answer)
	case err != nil:
		return ex.header, fmt.Errorf("no answer from Discord: %w", redact.URL(err))
	case r.result != nil:
		if err := json.Unmarshal(answer, r.result); err != nil {
			return ex.header, fmt.Errorf("cannot read Discord's answer: %w", err)
		}
	}
	return ex.header, nil
}

func (r call) encode() (contentType string, body []byte, err error) {
	if r.body == nil {
		return "", nil, nil
	}
	if len(r.uploads) == 0 {
		body, err = json.Marshal(r.body)
		return "application/json", body, err
	}
	var files []*discordgo.File
	for _, u := range r.uploads {
		files = append(files, &discordgo.File{Name: u.Name, ContentType: http.DetectContentType(u.Data), Reader: bytes.NewReader(u.Data)})
	}
	return discordgo.MultipartBodyWithJSON(r.body, files)
}

const (
	userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ") bombgrid"
	// silent is below the library's lowest log level. Its lines can hold tokens and whole events.
	silent = discordgo.LogError - 1
)

// exchange points the library's fixed addresses at our origin and API version,
// and keeps the status and headers of the answer, which the library hides.
type exchange struct {
	api    *api
	status int
	header http.Header
}

func (e *exchange) client() *http.Client {
	// A redirect would carry a token to a host of someone else's choice.
	return &http.Client{Transport: e, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
}

func (e *exchange) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Host, r.URL.Scheme, r.URL.Host = "", e.api.origin.Scheme, e.api.origin.Host
	r.URL.Path = strings.Replace(r.URL.Path, "/api/v9/", "/api/v"+apiVersion+"/", 1)
	response, err := e.api.transport.RoundTrip(r)
	if err == nil {
		e.status, e.header = response.StatusCode, response.Header
	}
	return response, err
}

// seconds reads a header's count of seconds. Anything else is no time at all.
func seconds(text string) time.Duration {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || n < 0 {
		return 0
	}
	return time.Duration(n * float64(time.Second))
}
