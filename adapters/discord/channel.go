package discord

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// growth is the text that a post leaves free for its updates. An update uploads
// nothing, so a grid that it pushed out of the message would be lost.
const growth = 200

// textOnly ends the id of a post that went without its files, so that its updates go on saying so.
const textOnly = "/text"

// write sends the reply through the call that makeCall builds. If that fails with
// files in it, it sends the text alone, with a word on what is missing.
func (a *Adapter) write(ctx context.Context, reply chat.Reply, r room, makeCall func(wire.Outgoing) call) error {
	out := a.render(reply, r)
	first := makeCall(out)
	first.uploads = out.Uploads
	err := a.api.do(ctx, first)
	hopeless := ctx.Err() != nil || isClosed(err) || isDeleted(err) || isExpired(err) || pace.Limited(err) || errors.Is(err, errToken) ||
		hasCode(err, codeNeedsHistory, codeAcknowledged, discordgo.ErrCodePerformedOperationOnArchivedThread)
	if err == nil || len(out.Uploads) == 0 || hopeless || first.once && !isRejected(err) {
		return err
	}
	a.log.Warn("cannot upload to Discord; sending the text alone", "reason", a.api.describe(err))
	r = r.withoutUploads()
	if hasCode(err, discordgo.ErrCodeMissingPermissions) {
		r.excuse = "discord.attach_denied"
	}
	return a.api.do(ctx, makeCall(a.render(reply, r)))
}

// messageCall is a call on a channel's messages, or on one of them. Discord limits
// each method in each channel apart.
func messageCall(method, channel, id string) call {
	c := call{method: method, path: "channels/" + channel + "/messages", route: method + " " + channel, channel: channel}
	if id != "" {
		c.path += "/" + id
	}
	return c
}

// create makes a message. For some minutes Discord answers a repeat of the key with the first message.
func (a *Adapter) create(ctx context.Context, channel, key string, to *discordgo.MessageReference, reply chat.Reply, r room) (made wire.DiscordMessage, err error) {
	nonce := sha256.Sum256([]byte(channel + " " + key)) // a nonce counts across channels
	err = a.write(ctx, reply, r, func(out wire.Outgoing) call {
		out.Reference, out.Nonce, out.EnforceNonce = to, hex.EncodeToString(nonce[:12]), true
		c := messageCall(http.MethodPost, channel, "")
		c.body, c.result = out, &made
		return c
	})
	return made, err
}

// Post sends a message that nobody asked for just now. It needs no connection.
func (a *Adapter) Post(ctx context.Context, to chat.Place, key string, reply chat.Reply) (string, error) {
	r := room{text: maxContent - growth, uploads: maxUploads}
	made, err := a.create(ctx, to.Channel, key, nil, reply, r)
	if err == nil && len(made.Attachments) == 0 && len(a.render(reply, r).Uploads) > 0 {
		made.ID += textOnly
	}
	return made.ID, forScheduler(err)
}

// Update changes the text and buttons of a post, and keeps its files.
func (a *Adapter) Update(ctx context.Context, to chat.Place, id string, reply chat.Reply) error {
	r := fullRoom()
	id, bare := strings.CutSuffix(id, textOnly)
	if bare {
		r = r.withoutUploads()
	}
	out := a.render(reply, r)
	out.Uploads = nil
	c := messageCall(http.MethodPatch, to.Channel, id)
	c.body = out
	if err := a.api.do(ctx, c); !isDeleted(err) {
		return forScheduler(err)
	}
	return nil
}

// conversation answers one version of one message.
type conversation struct {
	*Adapter
	channel, source string
	edited          time.Time
	sent            int
}

func (c *conversation) Send(ctx context.Context, reply chat.Reply) (string, error) {
	// The edit time is in the key, or Discord would take a reply that follows a removed one for its repeat.
	c.sent++
	key := fmt.Sprint(c.source, " ", c.edited.UnixMicro(), " ", c.sent)
	to := &discordgo.MessageReference{MessageID: c.source, ChannelID: c.channel, FailIfNotExists: new(false)}
	made, err := c.create(ctx, c.channel, key, to, reply, fullRoom())
	if hasCode(err, codeNeedsHistory) {
		made, err = c.create(ctx, c.channel, key, nil, reply, fullRoom())
	}
	return made.ID, err
}

func (c *conversation) Replace(ctx context.Context, id string, reply chat.Reply) (string, error) {
	err := c.write(ctx, reply, fullRoom(), func(out wire.Outgoing) call {
		edit := messageCall(http.MethodPatch, c.channel, id)
		edit.body = out
		return edit
	})
	if isDeleted(err) {
		return c.Send(ctx, reply)
	}
	return id, err
}

func (c *conversation) Remove(ctx context.Context, id string) error {
	err := c.api.do(ctx, messageCall(http.MethodDelete, c.channel, id))
	if hasCode(err, discordgo.ErrCodeUnknownMessage, discordgo.ErrCodeUnknownChannel) {
		return nil
	}
	return err
}
