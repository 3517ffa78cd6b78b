package slack

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/slack-go/slack"
	"github.com/slack-go/slack/socketmode"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/adapters/internal/redact"
)

// listener is the receiving half of the adapter, for one call of Run.
type listener struct {
	*Adapter
	socket     *socketmode.Client
	connector  *connector
	dispatcher dispatch.Receiver
	team, self string // the ids of the workspace and of the bot's user
	roster     roster
}

// Run connects and feeds d until ctx ends. An error is final, and says what to mend.
func (a *Adapter) Run(ctx context.Context, d dispatch.Receiver) error {
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	defer context.AfterFunc(a.authorized, func() { stop(context.Cause(a.authorized)) })()

	if me, err := a.identify(running); err != nil {
		stop(err)
	} else {
		l := &listener{Adapter: a, dispatcher: d, team: me.TeamID, self: me.UserID}
		a.workspace.Store(&me.TeamID)
		l.connector = a.newConnector()
		l.socket = socketmode.New(a.client(l.connector), socketmode.OptionPingInterval(a.timing.silence))
		l.listen(running, stop)
	}
	if ctx.Err() != nil {
		return nil
	}
	return context.Cause(running)
}

// identify waits out a network that is down, since the bot may start before it is up.
func (a *Adapter) identify(ctx context.Context) (me *slack.AuthTestResponse, err error) {
	final := func(err error) bool { return a.authorized.Err() != nil || refused(err) && !passing(err) }
	retry := pace.Retry{First: a.timing.retry, Notify: func(err error, pause time.Duration) {
		a.log.Warn("cannot reach Slack", "error", err, "retry_in", pause)
	}}
	err = retry.Do(ctx, func() (err error) {
		me, err = fetch(ctx, a, route{method: authTest}, a.api.AuthTestContext)
		return err
	}, func(err error) bool { return !final(err) })
	if final(err) {
		return nil, cmp.Or(context.Cause(a.authorized), fmt.Errorf("%w: check SLACK_BOT_TOKEN, and SLACK_API_URL if it is set", err))
	}
	return me, err
}

func (l *listener) listen(ctx context.Context, stop context.CancelCauseFunc) {
	defer l.ready.Store(false)
	ended := make(chan error, 1)
	go func() { ended <- l.socket.RunContext(ctx) }()
	for {
		select {
		case err := <-ended:
			stop(appTokenError(err))
			return
		case event := <-l.socket.Events:
			if ctx.Err() != nil {
				continue // left unacknowledged, so Slack sends it again
			}
			if err := l.handle(event); err != nil {
				stop(err)
			}
		}
	}
}

func appTokenError(err error) error {
	return fmt.Errorf("SLACK_APP_TOKEN was turned down (%w): %s", redact.URL(err), mendAppToken)
}

// handle takes one event of the library's. An error is final.
func (l *listener) handle(event socketmode.Event) error {
	defer dispatch.Survive(l.log, "on an event from Slack")
	envelope := event.Request
	switch data := event.Data.(type) {
	case *slack.ConnectingEvent:
		l.ready.Store(false)
	case *slack.ConnectionErrorEvent:
		// The library would try these for ever.
		if badToken(data.ErrorObj) || is(data.ErrorObj, "not_allowed_token_type", "missing_scope") {
			return appTokenError(data.ErrorObj)
		}
		l.log.Warn("cannot connect to Slack", "error", redact.URL(data.ErrorObj), "retry_in", data.Backoff)
	case *socketmode.ErrorBadMessage:
		// What the library cannot parse, such as another app's new kind of block, still needs its ack.
		envelope = new(socketmode.Request)
		if json.Unmarshal(data.Message, envelope) != nil {
			return nil
		}
	}
	switch {
	case event.Type == socketmode.EventTypeHello:
		l.connections.Add(1)
		l.ready.Store(true)
		l.log.Info("connected to Slack", "workspace", l.team)
		if l.connector.switchedOff.Load() {
			l.log.Error(socketModeOff)
		}
	case envelope != nil && envelope.EnvelopeID != "":
		l.connector.useful.Store(true)
		l.receive(envelope)
	}
	return nil
}

// ack tells whether the acknowledgement is on its way.
func (l *listener) ack(envelopeID string, payload any) bool {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	if err := l.socket.AckCtx(ctx, envelopeID, payload); err != nil {
		l.log.Warn("could not acknowledge", "error", err)
		return false
	}
	return l.Ready()
}

// connector spaces out connections that come to nothing. The library backs off when it
// cannot connect, but not when Slack accepts a socket and closes it at once.
type connector struct {
	recorder
	delays *backoff.ExponentialBackOff
	opened time.Time
	useful atomic.Bool // an envelope has come since then
	// switchedOff tells that Slack gave the last address with a warning that no event will come.
	switchedOff atomic.Bool
}

const socketModeOff = "Socket Mode is off, so the bot hears nothing: turn it on under Socket Mode at https://api.slack.com/apps"

func (a *Adapter) newConnector() *connector {
	g := &connector{recorder: recorder{client: *a.http}, delays: pace.Retry{First: a.timing.retry}.Pauses()}
	g.client.Timeout = a.timing.request
	return g
}

func (g *connector) Do(req *http.Request) (*http.Response, error) {
	if g.useful.Swap(false) || time.Since(g.opened) > time.Minute {
		g.delays.Reset()
	} else if err := pace.Sleep(req.Context(), g.delays.NextBackOff()-time.Since(g.opened)); err != nil {
		return nil, err
	}
	g.opened = time.Now()
	response, err := g.recorder.Do(req)
	g.switchedOff.Store(bytes.Contains(g.body, []byte("Socket Mode is not turned on"))) // the library drops this warning
	return response, err
}
