package slack

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/adapters/internal/fit"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// A private reply that needs its picture goes to the person's direct messages, the only
// private place where one is sure to show. Its controls remember where the person asked,
// and act as if pressed there, so that "to the channel" still means that channel.

// homeMark comes before that channel's id in a block's.
const homeMark = "#"

// sendDirectly posts a reply to the person at an origin, as a direct message of its own.
func (a *Adapter) sendDirectly(ctx context.Context, at origin, reply chat.Reply) (id string, err error) {
	to := origin{Channel: at.Channel, Thread: at.Thread, Direct: true, person: at.person}
	if reply.Illustrated || at.Away {
		to.home = &at
	}
	if !at.Direct {
		to.Thread = ""
		if to.Channel, err = a.directChannel(ctx, at.person); err != nil {
			return "", err
		}
	}
	return conversation{a, to}.post(ctx, fit.Grids(reply, fits))
}

// sendIllustrated answers a message in a channel.
func (c conversation) sendIllustrated(ctx context.Context, reply chat.Reply) error {
	_, err := c.adapter.sendDirectly(ctx, c.at, reply)
	switch {
	case err == nil:
		reply = notice(reply.Locale, "slack.see_direct")
	case !refused(err):
		return err
	case len(reply.Picks) > 0:
		reply = withNote(reply, reply.Typed)
	}
	return c.adapter.sendEphemeral(ctx, c.at, reply)
}

// showIllustrated answers an interaction, with the text alone if Slack refuses the direct message.
func (i *interaction) showIllustrated(ctx context.Context, reply chat.Reply) error {
	if i.claimTrigger != nil {
		i.claimTrigger()
	}
	if i.form != nil && i.form.send(nil) {
		i.modal = "" // that closed the form
	}
	_, err := i.adapter.sendDirectly(ctx, i.at, reply)
	pointer := notice(reply.Locale, "slack.see_direct")
	switch {
	case refused(err):
		i.adapter.log.Log(ctx, levelOf(err), "a direct message was refused, so the reply goes without its picture", "error", err)
		return i.showPrivately(ctx, reply)
	case err != nil:
		return err
	case i.modal != "": // only the person can close a modal
		if err := i.show(ctx, pointer); !modalGone(err) {
			return err
		}
	case !i.at.Direct && !i.at.Away:
		return i.adapter.sendEphemeral(ctx, i.at, pointer)
	}
	return i.pointToMessages(ctx, reply.Locale)
}

// homeOf reads where a block's message was asked for, if it was sent directly.
func homeOf(blockID string) (at origin, ok bool) {
	_, home, ok := strings.Cut(blockID, homeMark)
	channel, thread, _ := strings.Cut(home, threadMark)
	at = newOrigin(channel, "") // the click's response URL leads to the direct messages
	at.Thread, at.Away = thread, true
	return at, ok
}

// sendEphemeral shows a reply to one person in a channel. Its files go by direct message. Its
// pictures are left out: nobody but the bot may see a file that was never posted.
func (a *Adapter) sendEphemeral(ctx context.Context, at origin, reply chat.Reply) error {
	reply = a.sendFilesDirectly(ctx, at.person, fit.Grids(reply, fits))
	thread := at.openThread()
	err := a.showOnlyTo(ctx, at, thread, summary(reply), layout{stamp: newStamp(), thread: thread}.blocks(reply, nil))
	if refused(err) && !passing(err) {
		a.log.Warn("Slack refused a private reply, so its text goes alone", "error", err)
		return a.showOnlyTo(ctx, at, "", withoutBlocks(reply), nil)
	}
	return err
}

// showOnlyTo sends one ephemeral message, by whichever way is open.
func (a *Adapter) showOnlyTo(ctx context.Context, at origin, thread, text string, blocks []slack.Block) error {
	throughAPI := func(by time.Time) error {
		return a.call(ctx, route{method: postEphemeral, once: true, by: by}, func(ctx context.Context) error {
			_, err := a.api.PostEphemeralContext(ctx, at.Channel, at.person,
				slack.MsgOptionText(text, false), slack.MsgOptionBlocks(blocks...), inThread(thread))
			return err
		})
	}
	// A response URL has no rate limit and needs no membership, but is not documented to reach a thread privately.
	if thread != "" && at.ResponseURL != "" {
		if err := throughAPI(time.Now()); !refused(err) {
			return err
		}
	}
	err := a.respond(ctx, at, &slack.WebhookMessage{ResponseType: slack.ResponseTypeEphemeral, Text: text}, blocks)
	if !refused(err) {
		return err
	}
	if again := throughAPI(time.Time{}); again != nil {
		return errors.Join(err, again)
	}
	return nil
}

var errNoResponseURL = errors.New("no response URL is left to use")

// respond sends a new message through the response URL, which works where the bot is not a member.
func (a *Adapter) respond(ctx context.Context, at origin, m *slack.WebhookMessage, blocks []slack.Block) error {
	uses, _ := a.responseUses.Get(at.ResponseURL)
	if at.ResponseURL == "" || uses >= responseURLUses || time.Now().Unix() > at.Expires {
		return errNoResponseURL
	}
	a.responseUses.Add(at.ResponseURL, uses+1)
	r := route{method: respond, once: true}
	if m.ResponseType == slack.ResponseTypeInChannel {
		r.channel = at.Channel
	}
	m.UnfurlLinks, m.UnfurlMedia = new(false), new(false)
	if len(blocks) > 0 {
		m.Blocks = &slack.Blocks{BlockSet: blocks}
	}
	return a.call(ctx, r, func(ctx context.Context) error {
		return slack.PostWebhookCustomHTTPContext(ctx, at.ResponseURL, a.http, m)
	})
}
