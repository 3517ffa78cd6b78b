package discord

import (
	"cmp"
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// codeAcknowledged answers the retry of an acknowledgement whose first try got through.
const codeAcknowledged = discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged

// interaction answers one command, menu choice, button press or form.
type interaction struct {
	*Adapter
	via               chat.Via
	locale            string // of the person's client
	callback, webhook string // paths that hold the interaction's token
	fromView          bool   // it came from a private message of the bot's
	fromLayout        bool   // that message is a layout
	inPlace           bool   // the reply is to replace that message
	shared            bool   // and that message is public
}

func (i *interaction) response(kind discordgo.InteractionResponseType, data any) call {
	return call{method: http.MethodPost, path: i.callback, body: wire.Response{Type: kind, Data: data}}
}

func (i *interaction) original(method string, body any) call {
	return call{method: method, path: i.webhook + "/messages/@original", body: body}
}

func (i *interaction) acknowledge(ctx context.Context, kind discordgo.InteractionResponseType, data any) error {
	return acknowledged(i.api.do(ctx, i.response(kind, data)))
}

func acknowledged(err error) error {
	if hasCode(err, codeAcknowledged) {
		return nil
	}
	return err
}

func (i *interaction) Answer(ctx context.Context, reply chat.Reply) error {
	if reply.Form != nil {
		if i.via != chat.ViaForm {
			return i.acknowledge(ctx, discordgo.InteractionResponseModal, modalOf(reply.Form))
		}
		// Discord opens no form in answer to a form.
		reply = i.failure(reply, "discord.form_again")
	}
	return acknowledged(i.write(ctx, reply, fullRoom(), func(out wire.Outgoing) call {
		out.Flags = discordgo.MessageFlagsEphemeral
		return i.response(discordgo.InteractionResponseChannelMessageWithSource, out)
	}))
}

func (i *interaction) Ignore(ctx context.Context) error {
	if i.via == chat.ViaButton {
		return i.acknowledge(ctx, discordgo.InteractionResponseDeferredMessageUpdate, nil)
	}
	if err := i.Defer(ctx, chat.Private); err != nil {
		return err
	}
	if err := i.api.do(ctx, i.original(http.MethodDelete, nil)); !isDeleted(err) {
		return err
	}
	return nil
}

func (i *interaction) Defer(ctx context.Context, how chat.Delivery) error {
	i.shared = how == chat.Shared && i.via == chat.ViaButton && !i.fromView
	if i.inPlace = i.shared || how == chat.View && i.fromView; i.inPlace {
		return i.acknowledge(ctx, discordgo.InteractionResponseDeferredMessageUpdate, nil)
	}
	var data struct {
		Flags discordgo.MessageFlags `json:"flags,omitempty"`
	}
	if how == chat.Private || how == chat.View {
		data.Flags = discordgo.MessageFlagsEphemeral
	}
	return i.acknowledge(ctx, discordgo.InteractionResponseDeferredChannelMessageWithSource, data)
}

func (i *interaction) Deliver(ctx context.Context, reply chat.Reply) error {
	r := fullRoom()
	if len(reply.Picks) > 0 || i.inPlace && i.fromLayout {
		r = layoutRoom()
	}
	err := i.show(ctx, reply, r)
	if i.inPlace && !r.layout && hasCode(err, discordgo.ErrCodeInvalidFormBody) {
		// The press before this one may have made the view a layout meanwhile.
		err = i.show(ctx, reply, layoutRoom())
	}
	if isDeleted(err) {
		return nil // someone removed the message while the bot was at work
	}
	if err != nil && !isExpired(err) {
		i.apologise(ctx, reply, r)
	}
	return err
}

// apologise ends the "thinking…", which Discord shows until the reply is edited or
// deleted. It takes time of its own, since running out of time may be what went wrong.
func (i *interaction) apologise(ctx context.Context, lost chat.Reply, r room) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), i.timing.request)
	defer cancel()
	if i.show(ctx, i.failure(lost, "discord.not_shown"), r) != nil && !i.inPlace {
		_ = i.api.do(ctx, i.original(http.MethodDelete, nil)) // the caller reports the first fault
	}
}

// failure takes the place of a reply, in its language.
func (i *interaction) failure(lost chat.Reply, id string) chat.Reply {
	locale := cmp.Or(lost.Locale, i.locale)
	return chat.Reply{Failed: true, Locale: locale, Parts: []chat.Part{{Text: bot.Say(locale, id)}}}
}

func (i *interaction) show(ctx context.Context, reply chat.Reply, r room) error {
	// A mistake goes beside the view, unless it brings the board's controls with it.
	// Nothing private takes the place of a public message.
	if i.inPlace && reply.Failed && len(reply.Picks) == 0 || i.shared && (reply.Failed || reply.Private) {
		return i.write(ctx, reply, fullRoom(), func(out wire.Outgoing) call {
			out.Flags = discordgo.MessageFlagsEphemeral
			return call{method: http.MethodPost, path: i.webhook, body: out, once: true}
		})
	}
	return i.write(ctx, reply, r, func(out wire.Outgoing) call { return i.original(http.MethodPatch, out) })
}
