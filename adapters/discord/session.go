package discord

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/adapters/internal/wire"
)

// session is a gateway session, which outlives its sockets by resuming.
type session struct {
	*discordgo.Session
	link     atomic.Pointer[link]
	resumeAt atomic.Pointer[url.URL] // nil for the usual gateway
}

// open runs the library's Open, which deadlocks if it is asked to reconnect during
// the greeting. A session whose Open has not returned must never be touched again.
func (s *session) open(ctx context.Context, l *link) (returned bool, err error) {
	result := make(chan error, 1)
	go func() {
		defer func() {
			if p := recover(); p != nil {
				result <- fmt.Errorf("cannot read the gateway's greeting: %v", p)
			}
		}()
		result <- s.Open()
	}()
	select {
	case err := <-result:
		if errors.Is(err, discordgo.ErrWSShardBounds) { // see limitIdentifies
			err = errInvalidated
		}
		return true, err
	case <-l.ctx.Done():
		return false, context.Cause(l.ctx)
	case <-ctx.Done():
		return false, ctx.Err()
	}
}

// leave says goodbye, so that the bot shows as offline at once. It does not wait
// for the second that the library's Close sleeps after that.
func (s *session) leave(l *link) {
	l.leaving.Store(true)
	go func() { _ = s.Close() }()
	_ = pace.Sleep(l.ctx, time.Second)
}

func (r *runner) newSession(ctx context.Context, readContent bool) (*session, error) {
	library, err := discordgo.New("Bot " + r.api.token)
	if err != nil {
		return nil, err
	}
	s := &session{Session: library}
	s.ShouldReconnectOnError, s.ShouldRetryOnRateLimit, s.MaxRestRetries = false, false, 0
	s.StateEnabled, s.SyncEvents, s.LogLevel = false, true, silent
	s.ShardID, s.ShardCount, s.Identify.Token = r.shard, r.shards, ""
	s.Identify.Intents = discordgo.IntentGuilds | discordgo.IntentGuildMessages | discordgo.IntentDirectMessages
	if readContent {
		s.Identify.Intents |= discordgo.IntentMessageContent
	}
	s.Client = (&exchange{api: r.api}).client()
	s.Client.Timeout = r.timing.request
	s.Dialer = &websocket.Dialer{
		NetDial: func(network, address string) (net.Conn, error) {
			return s.link.Load().dial(network, address, s.limitIdentifies)
		},
		// This is the only hook that sees the address, and can change it, before the token goes there.
		Proxy: func(to *http.Request) (*url.URL, error) {
			if at := s.resumeAt.Load(); at != nil {
				to.Host, to.URL.Host, to.URL.Path = at.Host, at.Host, at.Path
			}
			if !r.api.isGateway(to.URL) {
				return nil, fmt.Errorf("the gateway %s is neither Discord's nor DISCORD_API_URL's", to.URL.Host)
			}
			return http.ProxyFromEnvironment(to)
		},
	}
	s.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { s.link.Load().release() })
	// The library's typed events come empty when they hold a component that it does not know.
	s.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		if ctx.Err() != nil {
			return
		}
		if e.Type == "READY" {
			_ = wire.Read(e.RawData, s.noteResumeURL) // the inbox reports an event that cannot be read
		}
		r.inbox.receive(e.Type, e.RawData)
		if (e.Type == "READY" || e.Type == "RESUMED") && !s.link.Load().greeted.Swap(true) {
			r.connections.Add(1)
			r.log.Info("connected to Discord", "resumed", e.Type == "RESUMED")
		}
	})
	return s, nil
}

// noteResumeURL keeps what the library ignores.
func (s *session) noteResumeURL(e wire.Ready) {
	if at, err := url.Parse(e.ResumeURL); err == nil && at.Host != "" {
		s.resumeAt.Store(at)
	}
}

func (c *api) isOrigin(u *url.URL) bool {
	return u.Scheme == c.origin.Scheme && u.Host == c.origin.Host
}

func (c *api) isGateway(u *url.URL) bool {
	return c.isOrigin(u) || u.Scheme == "https" && strings.HasSuffix(u.Hostname(), ".discord.gg")
}

const noSuchShard = math.MaxInt

// limitIdentifies lets a session identify once. The library meets each invalid session
// with another identify, at once and without end, and a thousand of them reset the token.
//
// It runs before each read, on the goroutine that identifies. It rests on two steps of
// the library's identify: that fills in an empty Identify.Token, and then sends nothing
// for a shard that does not exist.
func (s *session) limitIdentifies() error {
	if s.Identify.Token == "" {
		return nil // no identify since the last read
	}
	s.Identify.Token = ""
	if s.ShardID == noSuchShard {
		return errInvalidated
	}
	s.ShardID, s.ShardCount = noSuchShard, noSuchShard
	return nil
}
