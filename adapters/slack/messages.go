package slack

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/adapters/internal/fit"
	"github.com/bombgrid/bombgrid/bot"
)

// conversation answers one message. The id of a reply is its timestamp, and then the ids of
// its files and the timestamp of any message with its pictures, with spaces between.
type conversation struct {
	adapter *Adapter
	at      origin
}

func (c conversation) Send(ctx context.Context, reply bot.Reply) (string, error) {
	switch {
	case reply.Illustrated && c.at.Direct:
		return c.adapter.sendDirectly(ctx, c.at, reply)
	case reply.Illustrated && reply.Private:
		return "", c.sendIllustrated(ctx, reply)
	case reply.Private && !c.at.Direct:
		return "", c.adapter.sendEphemeral(ctx, c.at, reply)
	}
	return c.post(ctx, fit.Grids(reply, fits))
}

// post sends a reply that fits as an ordinary message.
func (c conversation) post(ctx context.Context, reply bot.Reply) (string, error) {
	patience := c.adapter.timing.picture
	if reply.Private && !reply.Illustrated {
		patience = 0 // it is made to work without its picture, as it must in a channel
	}
	ids, late, err := c.adapter.post(ctx, c.at, newStamp(), reply, patience)
	if err != nil {
		return "", err
	}
	return c.finish(ctx, ids, reply, late), nil
}

// finish sends what follows a reply's text, and returns the id of the whole.
func (c conversation) finish(ctx context.Context, ids []string, reply bot.Reply, late *uploading) string {
	files := c.adapter.shareOrSay(ctx, c.at, reply)
	return strings.Join(slices.Concat(ids, files, c.adapter.postPictures(ctx, c.at, reply, late)), " ")
}

// Replace changes the text in place. That drops the old picture, and a new one needs a new message.
func (c conversation) Replace(ctx context.Context, id string, reply bot.Reply) (string, error) {
	a := c.adapter
	if reply.Illustrated || reply.Private && !c.at.Direct {
		if err := c.Remove(ctx, id); err != nil {
			return id, err
		}
		return c.Send(ctx, reply)
	}
	ts, rest, _ := strings.Cut(id, " ")
	reply = fit.Grids(reply, fits)
	err := a.update(ctx, c.at.Channel, ts, reply, nil)
	if uneditable(err) || is(err, "message_not_found") {
		c.discard(ctx, id)
		return c.Send(ctx, reply)
	}
	if err != nil {
		return id, err
	}
	c.discard(ctx, rest)
	return c.finish(ctx, []string{ts}, reply, a.uploadPictures(reply)), nil
}

func (c conversation) Remove(ctx context.Context, id string) error {
	ts, rest, _ := strings.Cut(id, " ")
	err := c.delete(ctx, ts)
	c.discard(ctx, rest)
	return err
}

// discard deletes the messages and files of a reply that no longer holds, as far as it can.
func (c conversation) discard(ctx context.Context, ids string) {
	for _, id := range slices.Backward(strings.Fields(ids)) { // a picture's message before its file
		if err := c.delete(ctx, id); err != nil {
			c.adapter.log.Warn("part of an outdated reply could not be deleted", "error", err)
		}
	}
}

// delete removes a file, whose id starts with F, or a message. One that is gone is no error.
func (c conversation) delete(ctx context.Context, id string) (err error) {
	a := c.adapter
	if strings.HasPrefix(id, "F") {
		err = a.call(ctx, route{method: deleteFile}, func(ctx context.Context) error { return a.api.DeleteFileContext(ctx, id) })
	} else {
		err = a.call(ctx, route{method: deleteMessage}, func(ctx context.Context) error {
			_, _, err := a.api.DeleteMessageContext(ctx, c.at.Channel, id)
			return err
		})
	}
	if is(err, "message_not_found", "channel_not_found", "file_not_found", "file_deleted") {
		return nil
	}
	return err
}

// sendEphemeral shows a reply to one person in a channel. Its files go by direct message. Its
// pictures are left out: they may well not show, and a class would use up the uploads.
func (a *Adapter) sendEphemeral(ctx context.Context, at origin, reply bot.Reply) error {
	reply = a.sendFilesDirectly(ctx, at.person, fit.Grids(reply, fits))
	thread := at.openThread()
	blocks := layout{stamp: newStamp(), thread: thread}.blocks(reply, nil)
	throughURL := func() error {
		return a.respond(ctx, at, &slack.WebhookMessage{ResponseType: slack.ResponseTypeEphemeral}, reply, blocks)
	}
	throughAPI := func(by time.Time) error {
		return a.call(ctx, route{method: postEphemeral, once: true, by: by}, func(ctx context.Context) error {
			_, err := a.api.PostEphemeralContext(ctx, at.Channel, at.person, content(reply, blocks), inThread(thread))
			return err
		})
	}
	// A response URL has no rate limit and needs no membership, but is not documented to reach a thread privately.
	if thread != "" && at.ResponseURL != "" {
		if err := throughAPI(time.Now()); !refused(err) {
			return err
		}
	}
	err := throughURL()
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
func (a *Adapter) respond(ctx context.Context, at origin, m *slack.WebhookMessage, reply bot.Reply, blocks []slack.Block) error {
	uses, _ := a.responseUses.Get(at.ResponseURL)
	if at.ResponseURL == "" || uses >= responseURLUses || time.Now().Unix() > at.Expires {
		return errNoResponseURL
	}
	a.responseUses.Add(at.ResponseURL, uses+1)
	r := route{method: respond, once: true}
	if m.ResponseType == slack.ResponseTypeInChannel {
		r.channel = at.Channel
	}
	m.Text, m.Blocks, m.UnfurlLinks, m.UnfurlMedia = summary(reply), &slack.Blocks{BlockSet: blocks}, new(false), new(false)
	return a.call(ctx, r, func(ctx context.Context) error {
		return slack.PostWebhookCustomHTTPContext(ctx, at.ResponseURL, a.http, m)
	})
}
