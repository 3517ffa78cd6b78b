package slack

import (
	"context"
	"strings"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/adapters/internal/fit"
	"github.com/bombgrid/bombgrid/bot"
)

// A private reply that needs its picture goes to the person's direct messages, the only
// private place where one is sure to show. Its controls remember where the person asked,
// and act as if pressed there, so that "to the channel" still means that channel.

// homeMark comes before that channel's id in a block's.
const homeMark = "#"

// sendDirectly posts a reply to the person at an origin, as a direct message of its own.
func (a *Adapter) sendDirectly(ctx context.Context, at origin, reply bot.Reply) (id string, err error) {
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
func (c conversation) sendIllustrated(ctx context.Context, reply bot.Reply) error {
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
func (i *interaction) showIllustrated(ctx context.Context, reply bot.Reply) error {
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
		if err := i.show(ctx, pointer); !gone(err) {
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

// picksInMessage is the list of picks and the button that sends it. The list sends
// nothing by itself, and a press brings what is chosen in it.
func (l layout) picksInMessage(reply bot.Reply) []slack.Block {
	input, list := picksList(reply, l.id(picksField, 0))
	// Slack may leave out a list that nobody touched, so the button tells how it began.
	send := slack.NewButtonBlockElement(sendPicks, reply.Choose+"\n"+chosen(nil, list), plain(bot.Say(reply.Locale, "slack.submit").String(), maxLabel))
	send.Style = slack.StylePrimary
	return []slack.Block{input, slack.NewActionBlock(l.actionsID("send", 0), send)}
}

// sendPicks is the id of that button. No label's slug has a dot.
const sendPicks = "picks.send"

// sentPicks reads a press of that button as the submission of a form of picks.
func sentPicks(value string, state slack.BlockActionStates) (action string, options map[string]string) {
	action, cells, _ := strings.Cut(value, "\n")
	for _, block := range state.Values {
		if picked := block[picksField].SelectedOptions; picked != nil {
			cells = chosen(picked, nil)
		}
	}
	return action, map[string]string{picksField: cells}
}
