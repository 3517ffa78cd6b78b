// Package slack connects the bot to one Slack workspace through Socket Mode.
package slack

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	"github.com/bombgrid/bombgrid/bot/chat"
)

const platform = "slack"

// Options are what an Adapter is made from. Both tokens are required.
type Options struct {
	BotToken string // xoxb-...
	AppToken string // xapp-..., with the scope connections:write
	APIURL   string // "" is Slack's own
	Locale   string // the language of the adapter's own sentences where nothing else tells; "" is English
	Log      *slog.Logger
}

// Adapter is the bot's presence in one workspace. It is safe for concurrent use.
type Adapter struct {
	options Options
	log     *slog.Logger
	http    *http.Client
	api     *slack.Client
	timing  timing
	limits  *limits

	connections atomic.Uint64
	ready       atomic.Bool
	// authorized ends when Slack turns the bot token down, and its cause says what to mend.
	authorized context.Context
	revoke     context.CancelCauseFunc

	lookups, uploads *workers
	uploadBan        atomic.Pointer[uploadBan]
	workspace        atomic.Pointer[string]

	directChannels *lru.Cache[string, string]                 // by person
	names          *lru.Cache[string, string]                 // by person
	admins         *lru.Cache[string, bool]                   // by person
	locales        *lru.Cache[string, knownLocale]            // by person
	responseUses   *lru.Cache[string, int]                    // by response URL
	sharedFiles    *lru.Cache[string, bool]                   // whether the upload succeeded, by the key of their post
	views          *lru.Cache[string, slack.ModalViewRequest] // as last drawn, by the modal's id
}

var _ interface {
	dispatch.Adapter
	chat.Finder
	chat.Tenant
} = (*Adapter)(nil)

// timing holds every wait, so that tests can shorten them.
type timing struct {
	retry     time.Duration // the first back-off of a call or a connection
	request   time.Duration // one call of the Web API
	transfer  time.Duration // one upload, download or post
	silence   time.Duration // a socket with no ping for this long is dead
	formAck   time.Duration // the longest that a submission's ack is held
	slowView  time.Duration // a reply that takes longer finds a modal that says "working"
	turn      time.Duration // the longest that a change to a modal waits for the rate limit
	landing   time.Duration // for a post whose response was lost to show in the history
	picture   time.Duration // the longest that a reply's text waits for its picture
	settle    time.Duration // for an ack to take effect before a call that follows it
	processed time.Duration // for Slack to process a picture, before the first try
	refused   time.Duration // how long Slack may go on refusing a picture
}

// New makes an Adapter. It does no I/O.
func New(o Options) (*Adapter, error) {
	o.APIURL = strings.TrimSuffix(cmp.Or(o.APIURL, slack.APIURL), "/") + "/"
	var mistakes []error
	if !strings.HasPrefix(o.BotToken, "xoxb-") {
		mistakes = append(mistakes, errors.New("SLACK_BOT_TOKEN must start with xoxb-: "+mendBotToken))
	}
	if !strings.HasPrefix(o.AppToken, "xapp-") {
		mistakes = append(mistakes, errors.New("SLACK_APP_TOKEN must start with xapp-: "+mendAppToken))
	}
	api, err := url.Parse(o.APIURL)
	if err != nil || api.Host == "" || (api.Scheme != "https" && api.Scheme != "http") {
		mistakes = append(mistakes, errors.New("SLACK_API_URL must be an address such as "+slack.APIURL))
	}
	if err := errors.Join(mistakes...); err != nil {
		return nil, err
	}

	a := &Adapter{
		options: o,
		log:     cmp.Or(o.Log, slog.New(slog.DiscardHandler)).With("platform", platform),
		http:    newHTTPClient(api),
		timing: timing{
			retry: 300 * time.Millisecond, request: 10 * time.Second, transfer: 30 * time.Second,
			silence: 30 * time.Second, formAck: 2 * time.Second, settle: 250 * time.Millisecond,
			processed: 400 * time.Millisecond, refused: 10 * time.Second, picture: 2 * time.Second,
			slowView: 1800 * time.Millisecond, turn: 1500 * time.Millisecond, landing: time.Second,
		},
		limits:         newLimits(time.Second),
		directChannels: newCache[string](4096),
		names:          newCache[string](4096),
		admins:         newCache[bool](4096),
		locales:        newCache[knownLocale](4096),
		responseUses:   newCache[int](1024),
		sharedFiles:    newCache[bool](512),
		views:          newCache[slack.ModalViewRequest](128),
	}
	a.lookups, a.uploads = newWorkers(maxLookups, a.log), newWorkers(maxUploadBytes, a.log)
	a.authorized, a.revoke = context.WithCancelCause(context.Background())
	a.api = a.client(a.http)
	return a, nil
}

func newCache[V any](size int) *lru.Cache[string, V] {
	cache, _ := lru.New[string, V](size) // fails only for a size below 1
	return cache
}

type doer interface {
	Do(*http.Request) (*http.Response, error)
}

func (a *Adapter) client(through doer) *slack.Client {
	return slack.New(a.options.BotToken, slack.OptionAppLevelToken(a.options.AppToken),
		slack.OptionAPIURL(a.options.APIURL), slack.OptionHTTPClient(through))
}

// Ready tells whether events are arriving.
func (a *Adapter) Ready() bool { return a.ready.Load() }

// Workspace gives the id of the team that the token belongs to, once Run has learnt it.
func (a *Adapter) Workspace() (id string, known bool) {
	if team := a.workspace.Load(); team != nil {
		return *team, true
	}
	return "", false
}

// Reconnects counts the connections made after the first.
func (a *Adapter) Reconnects() uint64 { return max(a.connections.Load(), 1) - 1 }

// Drain waits for the pictures and files that are on their way, and cancels them if ctx ends first.
func (a *Adapter) Drain(ctx context.Context) {
	a.lookups.drain(ctx)
	a.uploads.drain(ctx)
	a.http.CloseIdleConnections()
}
