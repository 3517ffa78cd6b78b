// Package discord connects the bot to Discord. It translates events into requests,
// acknowledges them in time, and fits replies to Discord's size and rate limits.
package discord

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
)

const platform = "discord"

// Options are what an Adapter is made from. Only Token is required.
type Options struct {
	Token  string
	APIURL string // an origin in place of https://discord.com
	// Shard is this process's shard, counted from 0, among Shards. With both 0 it is the only one.
	Shard, Shards int
	Log           *slog.Logger
}

// Adapter is the bot's connection to Discord. It is safe for concurrent use.
type Adapter struct {
	api           *api
	timing        timing
	shard, shards int
	log           *slog.Logger
	answers       *lru.Cache[string, cachedAnswer] // by path

	link        atomic.Pointer[link] // the latest socket
	connections atomic.Uint64
	mentions    atomic.Pointer[mentions] // nil until the command's id is known
}

var _ dispatch.Adapter = (*Adapter)(nil)

// timing holds every wait and rate, so that tests can shorten them.
type timing struct {
	open      time.Duration // for a connection's first try to become ready
	silence   time.Duration // for the gateway to answer a heartbeat
	reconnect time.Duration // the first pause between connections
	identify  time.Duration // between new sessions in one bucket of shards
	request   time.Duration // for one try of a call
	download  time.Duration
	retry     time.Duration // the first pause between tries of a call
	overall   time.Duration // between calls made with the bot's token
	channel   time.Duration // between messages to one channel, after a burst
}

func usualTiming() timing {
	return timing{
		open:      5 * time.Second,
		silence:   15 * time.Second,
		reconnect: 250 * time.Millisecond,
		identify:  6 * time.Second, // Discord asks for 5, and connecting takes uneven time
		request:   10 * time.Second,
		download:  30 * time.Second,
		retry:     250 * time.Millisecond,
		overall:   time.Second / 44, // Discord allows 50, and a few may bunch up on the way
		channel:   time.Second,
	}
}

// New checks the options. It does no I/O.
func New(o Options) (*Adapter, error) { return newAdapter(o, usualTiming()) }

func newAdapter(o Options, t timing) (*Adapter, error) {
	token := strings.TrimPrefix(strings.TrimSpace(o.Token), "Bot ")
	if token == "" || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, errors.New("DISCORD_TOKEN is not a token: " + mendToken)
	}
	origin, err := url.Parse(strings.TrimSuffix(cmp.Or(o.APIURL, "https://discord.com"), "/"))
	if err != nil || origin.Host == "" || origin.Scheme != "https" && origin.Scheme != "http" ||
		origin.Path != "" || origin.RawQuery != "" || origin.User != nil {
		return nil, errors.New("DISCORD_API_URL must be a scheme and a host with nothing after them, such as https://discord.com")
	}
	shards := cmp.Or(o.Shards, 1)
	if o.Shard < 0 || o.Shard >= shards {
		return nil, fmt.Errorf("DISCORD_SHARD is %d/%d, but shards count from 0 to one less than their number, as in 0/4", o.Shard, o.Shards)
	}
	t.overall *= time.Duration(shards)                // the limit is the token's, so the shards share it
	answers, _ := lru.New[string, cachedAnswer](4096) // fails only for a size below 1
	return &Adapter{
		answers: answers,
		api:     newAPI(token, origin, t),
		timing:  t,
		shard:   o.Shard,
		shards:  shards,
		log:     cmp.Or(o.Log, slog.New(slog.DiscardHandler)),
	}, nil
}

// Ready tells whether events are arriving.
func (a *Adapter) Ready() bool {
	l := a.link.Load()
	return l != nil && l.greeted.Load() && l.ctx.Err() == nil
}

// Reconnects counts the connections made after the first.
func (a *Adapter) Reconnects() uint64 { return max(a.connections.Load(), 1) - 1 }
