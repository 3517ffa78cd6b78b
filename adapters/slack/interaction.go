package slack

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/adapters/internal/fit"
	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// triggerLife is a little under the three seconds in which a trigger can open a modal.
const triggerLife = 2500 * time.Millisecond

// interaction answers one command, shortcut, click or submission. All but a
// submission were acknowledged on arrival.
type interaction struct {
	adapter *Adapter
	at      origin
	trigger string
	arrived time.Time
	locale  string      // for what shows before there is a reply
	homeTab *wire.View  // the Home tab, if the button was there
	pressed string      // the action of the button, if one was pressed
	clicked *wire.View  // the modal in which a button was pressed, if any
	form    *submission // the form that was sent, if any

	how   chat.Delivery
	modal string // the id of the open modal in which a private reply shows, if any
	// claimTrigger is set while a modal is still to be opened. It tells whether the trigger is
	// unused; if not, it returns once the modal that says "working" has opened or failed to.
	claimTrigger func() bool
}

func (a *Adapter) newInteraction(person, trigger string, at origin) *interaction {
	at.person = person
	return &interaction{adapter: a, at: at, trigger: trigger, arrived: time.Now(), how: chat.Private}
}

func (i *interaction) Answer(ctx context.Context, reply chat.Reply) error {
	if reply.Form != nil {
		return i.ask(ctx, reply)
	}
	if err := i.Defer(ctx, chat.Private); err != nil {
		return err
	}
	return i.Deliver(ctx, reply)
}

func (i *interaction) Ignore(context.Context) error {
	if i.form != nil {
		i.form.flush()
	}
	return nil
}

// Defer leaves a form's ack held for the reply, which mostly comes in time: a mistake can
// then show in the form, and a view cannot be overwritten by a "working" ack that it overtook.
func (i *interaction) Defer(ctx context.Context, how chat.Delivery) error {
	i.how = how
	switch {
	case i.form != nil && (how == chat.View || (how == chat.Private && i.at.FromView)):
		working := workingView(i.locale, i.at)
		if i.form.keep(slack.NewUpdateViewSubmissionResponse(&working)) {
			i.modal = i.form.modal
		}
	case i.form != nil || how != chat.View || i.clicked != nil:
	case i.at.Away: // the reply is most likely another message, beside which a modal would stay open
		i.claimTrigger = func() bool { return true }
	default:
		i.openIfSlow(ctx)
	}
	return nil
}

// openIfSlow saves the trigger for the finished modal, which then takes one call in place of two.
func (i *interaction) openIfSlow(ctx context.Context) {
	tried := make(chan struct{})
	timer := time.AfterFunc(i.adapter.timing.slowView-time.Since(i.arrived), func() {
		defer close(tried)
		if err := i.open(ctx, workingView(i.locale, i.at)); err != nil && ctx.Err() == nil {
			i.adapter.log.Log(ctx, levelOf(err), "a modal did not open", "error", err)
		}
	})
	i.claimTrigger = sync.OnceValue(func() bool {
		if timer.Stop() {
			return true
		}
		<-tried
		return false
	})
}

// levelOf keeps a rush, in which the rate limit turns many away, out of the log.
func levelOf(err error) slog.Level {
	if pace.Limited(err) {
		return slog.LevelDebug
	}
	return slog.LevelWarn
}

func (i *interaction) Deliver(ctx context.Context, reply chat.Reply) error {
	if i.form != nil {
		if i.form.reject(reply) {
			return nil
		}
		if i.modal == "" {
			i.form.flush()
		}
	}
	switch {
	case (i.how == chat.Public || i.how == chat.Shared) && !reply.Private && !reply.Failed:
		return i.publish(ctx, reply)
	case reply.Illustrated:
		return i.showIllustrated(ctx, reply)
	}
	return i.showPrivately(ctx, reply)
}

// showPrivately shows a reply to the asker alone: in their modal if they have one, or else as a message.
func (i *interaction) showPrivately(ctx context.Context, reply chat.Reply) error {
	if opening := i.claimTrigger != nil && i.claimTrigger(); opening || i.modal != "" {
		reply = i.adapter.sendFilesDirectly(ctx, i.at.person, reply)
		err := i.show(ctx, fitView(reply))
		// Someone who closed the modal wants no more pages, but should still hear a verdict or a mistake.
		if err == nil || (modalGone(err) && i.how == chat.View && !reply.Failed && i.form == nil) {
			return nil
		}
		i.adapter.log.Log(ctx, levelOf(err), "a modal was not shown, so the reply goes as a message", "error", err)
	}
	if len(reply.Picks) > 0 {
		reply = formNotOpened(reply)
	}
	return i.sendPrivately(ctx, reply)
}

// formNotOpened stands in for a form that Slack would not show. It has no buttons, which would only ask again.
func formNotOpened(reply chat.Reply) chat.Reply {
	instead := reply.Typed
	if len(instead) == 0 {
		instead = bot.Say(reply.Locale, "slack.try_in_a_minute")
	}
	text := append(bot.Say(reply.Locale, "slack.form_not_opened"), instead...)
	return chat.Reply{Locale: reply.Locale, Parts: append([]chat.Part{{Text: text}}, reply.Parts...)}
}

// sendPrivately sends a message that only the asker sees.
func (i *interaction) sendPrivately(ctx context.Context, reply chat.Reply) error {
	if i.at.Direct || i.at.Away {
		// Between the two of them an ordinary message is private, and it can hold pictures and files.
		if _, err := i.adapter.sendDirectly(ctx, i.at, reply); err == nil {
			return i.pointToMessages(ctx, reply.Locale)
		} else if !refused(err) {
			return err
		}
	}
	return i.adapter.sendEphemeral(ctx, i.at, reply)
}

func (i *interaction) show(ctx context.Context, reply chat.Reply) error {
	a, v := i.adapter, replyView(reply, i.at)
	switch {
	case len(reply.Picks) > 0:
		v = picksView(reply, i.at, picksID(i.clicked, i.pressed))
	case i.clicked != nil && (i.how != chat.View || reply.Failed):
		return a.notify(ctx, i.clicked, i.at, reply)
	}
	if i.modal == "" {
		return i.open(ctx, v)
	}
	if i.form != nil {
		if i.form.become(v) {
			return nil
		}
		if err := pace.Sleep(ctx, a.timing.settle-time.Since(i.form.flush())); err != nil {
			return err
		}
	}
	return a.redraw(ctx, i.modal, "", v)
}

// publish shows a reply to the channel.
func (i *interaction) publish(ctx context.Context, reply chat.Reply) error {
	a := i.adapter
	_, err := conversation{a, i.at}.Send(ctx, reply)
	if refused(err) {
		a.log.Debug("cannot post, so the reply goes through the response URL", "error", err)
		if err = i.publishAsGuest(ctx, reply, unreachable(err)); refused(err) {
			return i.showPrivately(ctx, withNote(reply, bot.Say(reply.Locale, "slack.cannot_post", i.invitation(reply.Locale))))
		}
	}
	switch {
	case err != nil:
		// It may have arrived all the same, so it is not sent again.
		return errors.Join(err, i.showPrivately(ctx, notice(reply.Locale, "slack.unconfirmed")))
	case i.clicked == nil && (!i.at.Away || i.at.Direct):
		return nil // they are looking at it
	case i.at.Thread != "":
		return i.showPrivately(ctx, notice(reply.Locale, "slack.posted_in_thread"))
	}
	return i.showPrivately(ctx, notice(reply.Locale, "slack.posted_in_channel"))
}

// publishAsGuest posts where the bot is no member, and so can share no picture or file.
func (i *interaction) publishAsGuest(ctx context.Context, reply chat.Reply, invite bool) error {
	reply = i.adapter.sendFilesDirectly(ctx, i.at.person, fit.Grids(reply, fits))
	if invite {
		reply = withNote(reply, bot.Say(reply.Locale, "slack.as_guest", i.invitation(reply.Locale)))
	}
	message := &slack.WebhookMessage{ResponseType: slack.ResponseTypeInChannel, ThreadTimestamp: i.at.Thread, Text: summary(reply)}
	return i.adapter.respond(ctx, i.at, message, layout{stamp: newStamp()}.blocks(reply, nil))
}

func (i *interaction) invitation(locale string) chat.Text {
	if isDirect(i.at.Channel) {
		return bot.Say(locale, "slack.invite_elsewhere")
	}
	return bot.Say(locale, "slack.invite_here")
}

// ask opens a form, in the place of the modal that it was asked for in, if any.
func (i *interaction) ask(ctx context.Context, reply chat.Reply) error {
	at := i.at
	at.FromView = at.FromView || i.clicked != nil
	v := formView(reply.Form, reply.Locale, at)
	var err error
	switch {
	case i.form != nil && i.form.become(v):
	case i.form != nil:
		i.form.flush()
		err = errors.New("the form did not fit into the acknowledgement in time")
	case i.clicked != nil:
		err = i.adapter.redraw(ctx, i.modal, "", v)
	default:
		err = i.open(ctx, v)
	}
	if err == nil || modalGone(err) {
		return nil
	}
	if pace.Limited(err) {
		err = nil // no fault, once the person is told
	}
	return errors.Join(err, i.sendPrivately(ctx, formNotOpened(reply)))
}

func (i *interaction) open(ctx context.Context, v slack.ModalViewRequest) error {
	a := i.adapter
	return a.call(ctx, route{method: openView, once: true, by: i.arrived.Add(triggerLife)}, func(ctx context.Context) error {
		opened, err := a.api.OpenViewContext(ctx, i.trigger, v)
		if err == nil {
			i.modal = opened.ID
		}
		return err
	})
}
