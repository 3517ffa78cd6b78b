package slack

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/slack-go/slack"
	"github.com/slack-go/slack/socketmode"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/adapters/internal/redact"
)

// listener is the receiving half of the adapter, for one call of Run.
type listener struct {
	*Adapter
	socket      *socketmode.Client
	connector   *connector
	dispatcher  dispatch.Receiver
	team, self  string // the ids of the workspace and of the bot's user
	roster      roster
	memberships memberships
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
		if badToken(data.ErrorObj) || hasCode(data.ErrorObj, "not_allowed_token_type", "missing_scope") {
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
