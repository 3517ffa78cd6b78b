package slack

import (
	"context"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/adapters/internal/fit"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// conversation answers one message. The id of a reply is its timestamp, and then the ids of
// its files and the timestamp of any message with its pictures, with spaces between.
type conversation struct {
	adapter *Adapter
	at      origin
}

func (c conversation) Send(ctx context.Context, reply chat.Reply) (string, error) {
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
func (c conversation) post(ctx context.Context, reply chat.Reply) (string, error) {
	patience := c.adapter.timing.picture
	if reply.Private && !reply.Illustrated {
		patience = 0 // it is made to work without its picture, as it must in a channel
	}
	ids, late, err := c.adapter.post(ctx, c.at, newStamp(), reply, patience)
	if declined(err) && c.at.Thread != "" {
		c.at.Thread = "" // the same people read the channel
		return c.post(ctx, reply)
	}
	if err != nil {
		return "", err
	}
	return c.finish(ctx, ids, reply, late), nil
}

// finish sends what follows a reply's text, and returns the id of the whole.
func (c conversation) finish(ctx context.Context, ids []string, reply chat.Reply, late *uploading) string {
	files := c.adapter.shareOrSay(ctx, c.at, reply)
	return strings.Join(slices.Concat(ids, files, c.adapter.postPictures(ctx, c.at, reply, late)), " ")
}

// Replace changes the text in place. That drops the old picture, and a new one needs a new message.
func (c conversation) Replace(ctx context.Context, id string, reply chat.Reply) (string, error) {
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
	if declined(err) { // as when it is gone, or too old to be changed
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
	if hasCode(err, "message_not_found", "channel_not_found", "file_not_found", "file_deleted") {
		return nil
	}
	return err
}
