package discord

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	"github.com/bombgrid/bombgrid/adapters/internal/pace"
)

const (
	// longestPause keeps a day of failing connections well under the 1,000 identifies
	// at which Discord resets the token. One that lasts as long ends the back-off.
	longestPause = 4 * time.Minute
	// longestOfflinePause is for tries that reach no gateway, and so cost no identify.
	longestOfflinePause = 20 * time.Second

	closeIntentDenied = 4014
)

var errNotReady = errors.New("the gateway did not finish its greeting in time")

// The library reads its gateway version from a global.
var setVersion sync.Once

// Run connects and feeds d until ctx ends, and then returns nil. It mends a lost
// connection itself. An error is final, and says what to mend.
func (a *Adapter) Run(ctx context.Context, d dispatch.Receiver) error {
	setVersion.Do(func() { discordgo.APIVersion = apiVersion })
	running, stop := context.WithCancel(ctx)
	r := &runner{Adapter: a, inbox: &inbox{Adapter: a, to: d, running: running, guilds: map[string]guild{}, threads: threads{}}}
	defer r.background.Wait()
	defer stop()
	defer context.AfterFunc(a.api.accepted, stop)()

	err := r.keepConnected(running)
	if a.api.accepted.Err() != nil {
		return errToken
	}
	return err
}

// runner is the state of one Run.
type runner struct {
	*Adapter
	inbox      *inbox
	session    *session  // nil if there is none to resume
	failures   int       // tries since the gateway last greeted us
	dialed     time.Time // when the latest socket was begun
	identified time.Time // no earlier than the last identify
	announce   sync.Once
	background sync.WaitGroup
}

func (r *runner) keepConnected(ctx context.Context) error {
	waits := pace.Retry{First: r.timing.reconnect, Longest: longestPause}.Pauses()
	for {
		resuming, l := r.session != nil, newLink(r.timing.silence)
		err := r.connect(ctx, l)
		l.cut(err)
		if ctx.Err() != nil {
			return nil
		}
		if fatal := r.fatal(err, resuming); fatal != nil {
			return fatal
		}
		if r.failures++; l.greeted.Load() {
			r.failures = 0
			if time.Since(r.dialed) > longestPause {
				waits.Reset()
			}
		}
		wait := waits.NextBackOff()
		if !l.dialed.Load() {
			wait = min(wait, longestOfflinePause)
		}
		r.log.Warn("no connection to Discord; trying again", "reason", r.api.describe(err), "in", wait.Round(time.Millisecond))
		if pace.Sleep(ctx, wait) != nil {
			return nil
		}
	}
}

// connect lasts as long as one socket, and tells why that ended.
func (r *runner) connect(ctx context.Context, l *link) error {
	fresh := r.session == nil
	if fresh {
		app, err := r.api.application(ctx)
		if err != nil {
			return err
		}
		r.announce.Do(func() { r.background.Go(func() { r.register(ctx, app) }) })
		for _, finding := range app.findings() {
			if finding.Level != dispatch.Fine {
				r.log.Warn(finding.Text)
			}
		}
		if err := r.awaitIdentify(ctx); err != nil {
			return err
		}
		if r.session, err = r.newSession(ctx, app.readsContent()); err != nil {
			return err
		}
	}
	s := r.session
	r.session = nil // until it proves fit to resume
	s.link.Store(l)
	r.link.Store(l)

	// A slow network gets longer on each try.
	patience := time.AfterFunc(r.timing.open*time.Duration(min(r.failures+1, 6)), func() {
		if !l.greeted.Load() {
			l.cut(errNotReady)
		}
	})
	defer patience.Stop()
	r.dialed = time.Now()
	returned, err := s.open(ctx, l)
	if fresh && l.dialed.Load() {
		r.identified = time.Now()
	}
	if err != nil {
		if !fresh && returned && !l.dialed.Load() {
			r.session = s
			s.resumeAt.Store(nil) // that host may be gone
		}
		return err
	}

	select {
	case <-ctx.Done():
		s.leave(l)
		return ctx.Err()
	case <-l.ctx.Done():
	}
	// The library hides why a socket closed. If the reason is fatal, the resume will
	// fail too, and the Open of a new session then returns the close code.
	if l.greeted.Load() {
		select {
		case <-l.released:
			r.session = s
		case <-time.After(r.timing.open + time.Second):
		case <-ctx.Done():
		}
	}
	return context.Cause(l.ctx)
}

// fatal says what to mend, if err is one after which Discord forbids another try.
func (r *runner) fatal(err error, resuming bool) error {
	if errors.Is(err, errToken) {
		return err
	}
	closed, ok := errors.AsType[*websocket.CloseError](err)
	if !ok {
		return nil
	}
	var mend string
	switch closed.Code {
	case 4004:
		r.api.revoke()
		return errToken
	case 4010:
		mend = fmt.Sprintf("it does not accept shard %d/%d; correct DISCORD_SHARD", r.shard, r.shards)
	case 4011:
		mend = "the bot is in too many servers for its shards; run more processes, each with its own DISCORD_SHARD, such as 0/2 and 1/2"
	case 4012, 4013:
		mend = "it no longer accepts this API version or these intents; install a newer bombgrid"
	case closeIntentDenied:
		if resuming {
			return nil // a new session reads the switch again, and can do without
		}
		mend = "the bot may not read messages; " + mendIntent
	default:
		return nil
	}
	return fmt.Errorf("the connection was refused by Discord with code %d: %s", closed.Code, mend)
}
