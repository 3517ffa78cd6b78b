package slack

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/adapters/internal/fit"
	"github.com/bombgrid/bombgrid/bot"
)

// Post sends a message with the bot's token, and returns once its text is delivered.
// Its files go first, so that no crash or fault leaves a round open without them, and
// its pictures follow. Slack cannot drop a repeated post, so the key only keeps a retry
// from sharing the files again.
func (a *Adapter) Post(ctx context.Context, to bot.Place, key string, reply bot.Reply) (string, error) {
	at, reply := origin{Channel: to.Channel}, fit.Grids(reply, fits)
	if _, shared := a.sharedFiles.get(key); len(reply.Files) > 0 && !shared {
		switch _, err := a.upload(ctx, at, reply.Files, false); {
		case err == nil:
			a.sharedFiles.put(key, true)
		case unreachable(err), !refused(err), errors.Is(err, errNoTurn):
			return "", posterError(err)
		default:
			reply = noting(reply, a.missing(reply.Files, err))
		}
	}
	ts, err := a.post(ctx, at, reply)
	return ts, posterError(err)
}

// Update changes the text and buttons of a post. A post that was deleted is no error.
func (a *Adapter) Update(ctx context.Context, to bot.Place, id string, reply bot.Reply) error {
	if err := a.update(ctx, origin{Channel: to.Channel}, id, fit.Grids(reply, fits)); !is(err, "message_not_found") {
		return posterError(err)
	}
	return nil
}

func posterError(err error) error {
	if unreachable(err) {
		return fmt.Errorf("%w: %w", bot.ErrUnreachable, err)
	}
	return err
}

// conversation answers one message. The id of a reply is its timestamp and then the ids of its files.
type conversation struct {
	adapter *Adapter
	at      origin
}

func (c conversation) Send(ctx context.Context, reply bot.Reply) (string, error) {
	if reply.Private && !c.at.Direct {
		return "", c.adapter.whisper(ctx, c.at, reply)
	}
	reply = fit.Grids(reply, fits)
	ts, err := c.adapter.post(ctx, c.at, reply)
	if err != nil {
		return "", err
	}
	return c.withFiles(ctx, ts, reply), nil
}

func (c conversation) withFiles(ctx context.Context, ts string, reply bot.Reply) string {
	return strings.Join(append([]string{ts}, c.adapter.shareOrSay(ctx, c.at, reply.Files)...), " ")
}

func (c conversation) Replace(ctx context.Context, id string, reply bot.Reply) (string, error) {
	if reply.Private && !c.at.Direct {
		if err := c.Remove(ctx, id); err != nil {
			return id, err
		}
		return c.Send(ctx, reply)
	}
	ts, files, _ := strings.Cut(id, " ")
	reply = fit.Grids(reply, fits)
	err := c.adapter.update(ctx, c.at, ts, reply)
	if err != nil && !is(err, "message_not_found", "edit_window_closed", "cant_update_message") {
		return id, err
	}
	c.adapter.deleteFiles(ctx, strings.Fields(files))
	if err != nil {
		return c.Send(ctx, reply)
	}
	return c.withFiles(ctx, ts, reply), nil
}

func (c conversation) Remove(ctx context.Context, id string) error {
	a := c.adapter
	ts, files, _ := strings.Cut(id, " ")
	defer a.claims.take(messageKey(c.at.Channel, ts)).inTurn().release()
	a.deleteFiles(ctx, strings.Fields(files))
	err := a.call(ctx, route{method: deleteMessage}, func(ctx context.Context) error {
		_, _, err := a.api.DeleteMessageContext(ctx, c.at.Channel, ts)
		return err
	})
	if is(err, "message_not_found", "channel_not_found") {
		return nil
	}
	return err
}

func content(reply bot.Reply, blocks []slack.Block) slack.MsgOption {
	return slack.MsgOptionCompose(slack.MsgOptionText(summary(reply), false), slack.MsgOptionBlocks(blocks...))
}

func inThread(thread string) slack.MsgOption {
	if thread == "" {
		return slack.MsgOptionCompose()
	}
	return slack.MsgOptionTS(thread)
}

// post sends the text of a reply that fits, and leaves its pictures to follow.
func (a *Adapter) post(ctx context.Context, at origin, reply bot.Reply) (ts string, err error) {
	send := func(what slack.MsgOption) error {
		return a.call(ctx, route{method: postMessage, channel: at.Channel, once: true}, func(ctx context.Context) (err error) {
			_, ts, err = a.api.PostMessageContext(ctx, at.Channel, what, inThread(at.Thread),
				slack.MsgOptionDisableLinkUnfurl(), slack.MsgOptionDisableMediaUnfurl())
			return err
		})
	}
	err = send(slack.MsgOptionCompose(content(reply, layout{}.blocks(reply, nil)), slack.MsgOptionDisableMarkdown()))
	if badBlocks(err) {
		a.log.Warn("Slack refused a reply's blocks, so its text goes alone", "error", err)
		err = send(slack.MsgOptionText(withoutBlocks(reply), false))
		return ts, err
	}
	if err == nil {
		a.addPictures(a.claims.take(messageKey(at.Channel, ts)), a.messageCanvas(at, ts, reply), reply)
	}
	return ts, err
}

func (a *Adapter) update(ctx context.Context, at origin, ts string, reply bot.Reply) error {
	return a.paint(ctx, a.claims.take(messageKey(at.Channel, ts)).inTurn(), a.messageCanvas(at, ts, reply), reply)
}

func messageKey(channel, ts string) string { return channel + "/" + ts }

func (a *Adapter) messageCanvas(at origin, ts string, reply bot.Reply) canvas {
	return canvas{
		method: updateMessage,
		draw: func(ctx context.Context, files map[string]string) error {
			_, _, _, err := a.api.UpdateMessageContext(ctx, at.Channel, ts, content(reply, layout{}.blocks(reply, files)))
			return err
		},
		beside: &origin{Channel: at.Channel, Thread: cmp.Or(at.Thread, ts)},
	}
}

// whisper shows a reply to one person in a channel. Its files go by direct message.
func (a *Adapter) whisper(ctx context.Context, at origin, reply bot.Reply) error {
	reply = a.handOver(ctx, at.person, fit.Grids(reply, fits))
	thread := at.openThread()
	blocks := layout{thread: thread}.blocks(reply, nil)
	ephemeral := func(ctx context.Context, what slack.MsgOption) error {
		_, err := a.api.PostEphemeralContext(ctx, at.Channel, at.person, what, inThread(thread))
		return err
	}
	first := func() error {
		return a.respond(ctx, at, &slack.WebhookMessage{ResponseType: slack.ResponseTypeEphemeral}, reply, blocks)
	}
	second := func() error {
		return a.call(ctx, route{method: postEphemeral, once: true}, func(ctx context.Context) error {
			return ephemeral(ctx, content(reply, blocks))
		})
	}
	// A response URL needs no membership, but is not documented to reach a thread privately.
	if thread != "" {
		first, second = second, first
	}
	if err := first(); refused(err) {
		if again := second(); again != nil {
			return errors.Join(err, again)
		}
	} else if err != nil {
		return err
	}

	// An ephemeral message cannot be changed, so its pictures follow in one of their own.
	var pictures bot.Reply
	for _, part := range reply.Parts {
		pictures.Parts = append(pictures.Parts, bot.Part{Picture: part.Picture})
	}
	a.addPictures(a.claims.take(at.Channel+"/"+at.person), canvas{
		method: postEphemeral, once: true,
		draw: func(ctx context.Context, files map[string]string) error {
			return ephemeral(ctx, content(note("The picture."), layout{}.blocks(pictures, files)))
		},
	}, pictures)
	return nil
}

var errNoResponseURL = errors.New("no response URL is left to use")

// respond sends a new message through the response URL, which works where the bot is not a member.
func (a *Adapter) respond(ctx context.Context, at origin, m *slack.WebhookMessage, reply bot.Reply, blocks []slack.Block) error {
	uses, _ := a.responseUses.get(at.ResponseURL)
	if at.ResponseURL == "" || uses >= responseURLUses || time.Now().Unix() > at.Expires {
		return errNoResponseURL
	}
	a.responseUses.put(at.ResponseURL, uses+1)
	r := route{method: respond, once: true}
	if m.ResponseType == slack.ResponseTypeInChannel {
		r.channel = at.Channel
	}
	m.Text, m.Blocks, m.UnfurlLinks, m.UnfurlMedia = summary(reply), &slack.Blocks{BlockSet: blocks}, new(false), new(false)
	return a.call(ctx, r, func(ctx context.Context) error {
		return slack.PostWebhookCustomHTTPContext(ctx, at.ResponseURL, a.http, m)
	})
}
