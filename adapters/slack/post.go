package slack

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/adapters/internal/fit"
	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// migrationWait is how long the bot leaves a workspace alone that Slack is moving.
const migrationWait = 30 * time.Second

// Post sends a message with the bot's token, and returns once its text is delivered. Its
// files go first, so that no crash or fault leaves a round open without them. The id is the
// message's timestamp and then the ids of the pictures in it, which an update must name again.
func (a *Adapter) Post(ctx context.Context, to chat.Place, key string, reply chat.Reply) (string, error) {
	at, reply := origin{Channel: to.Channel}, fit.Grids(reply, fits)
	if shared, failedBefore := a.sharedFiles.Get(key); len(reply.Files) > 0 && !shared {
		_, err := a.upload(ctx, at, reply.Files, essential)
		a.sharedFiles.Add(key, err == nil)
		// In a channel that is shared between organisations, this error may never pass.
		final := refused(err) && !passing(err) || failedBefore && hasCode(err, "internal_error")
		if final {
			reply = withNote(reply, a.missing(reply.Locale, reply.Files, err))
		} else if err != nil {
			return "", forScheduler(err)
		}
	}
	// Nobody is waiting for an answer, so the picture gets longer.
	ids, late, err := a.post(ctx, at, key, reply, 2*a.timing.picture)
	if err == nil && late != nil {
		a.uploads.start(uploadOverhead, func(ctx context.Context) { a.postPictures(ctx, at, reply, late) })
	}
	return strings.Join(ids, " "), forScheduler(err)
}

// Message implements chat.Messenger.
func (a *Adapter) Message(ctx context.Context, person, key string, reply chat.Reply) error {
	channel, err := a.directChannel(ctx, person)
	if err != nil {
		return forScheduler(err)
	}
	_, err = a.Post(ctx, chat.Place{Channel: channel}, key, reply)
	return err
}

// Update changes the text and buttons of a post. A post that was deleted is no error.
func (a *Adapter) Update(ctx context.Context, to chat.Place, id string, reply chat.Reply) error {
	ts, shown, _ := strings.Cut(id, " ")
	reply = fit.Grids(reply, fits)
	err := a.update(ctx, to.Channel, ts, reply, byName(reply, strings.Fields(shown)))
	if declined(err) && shown != "" { // as when someone has deleted the picture's file
		err = a.update(ctx, to.Channel, ts, reply, nil)
	}
	if hasCode(err, "message_not_found") {
		return nil
	}
	return forScheduler(err)
}

func newStamp() string { return rand.Text()[:12] }

func content(reply chat.Reply, blocks []slack.Block) slack.MsgOption {
	return slack.MsgOptionCompose(slack.MsgOptionText(summary(reply), false), slack.MsgOptionBlocks(blocks...))
}

func inThread(thread string) slack.MsgOption {
	if thread == "" {
		return slack.MsgOptionCompose()
	}
	return slack.MsgOptionTS(thread)
}

// post sends a reply that fits, with its pictures if Slack takes them within the patience, or
// else returns those as late. The ids are the message's timestamp and then its pictures' files.
// What Slack declines goes again without its pictures, and then as text alone.
func (a *Adapter) post(ctx context.Context, at origin, key string, reply chat.Reply, patience time.Duration) (ids []string, late *uploading, err error) {
	until := time.Now().Add(patience)
	showing := func(files []string) slack.MsgOption {
		blocks := layout{stamp: key, home: at.home}.blocks(reply, byName(reply, files))
		return slack.MsgOptionCompose(content(reply, blocks), slack.MsgOptionDisableMarkdown())
	}
	plainer := func(err error) bool { return declined(err) && !badThread(err) }
	if late = a.uploadPictures(reply); late != nil {
		waiting, cancel := context.WithDeadline(ctx, until)
		defer cancel()
		if files, err := late.wait(waiting); err == nil {
			if ts, err := a.send(ctx, at, key, showing(files), until); err == nil {
				return slices.Concat([]string{ts}, files), nil, nil
			} else if !plainer(err) {
				return nil, nil, err
			}
		}
	}
	ts, err := a.send(ctx, at, key, showing(nil), time.Now())
	if plainer(err) {
		a.log.Warn("Slack refused a reply, so its text goes alone", "error", err)
		ts, err = a.send(ctx, at, key, slack.MsgOptionText(withoutBlocks(reply), false), time.Now())
	}
	if err != nil {
		return nil, nil, err
	}
	return []string{ts}, late, nil
}

// send posts one message, exactly once as far as can be known. Until the given time, it
// takes a refusal of the blocks to mean that a picture is still being processed.
func (a *Adapter) send(ctx context.Context, at origin, key string, what slack.MsgOption, until time.Time) (ts string, err error) {
	since := time.Now()
	try := func() error {
		return a.call(ctx, route{method: postMessage, channel: at.Channel, once: true}, func(ctx context.Context) error {
			return a.whileProcessing(ctx, until, func() (err error) {
				_, ts, err = a.api.PostMessageContext(ctx, at.Channel, what, inThread(at.Thread), marked(key),
					slack.MsgOptionDisableLinkUnfurl(), slack.MsgOptionDisableMediaUnfurl())
				return err
			})
		})
	}
	if err = try(); !transient(err) || refused(err) || pace.Sleep(ctx, a.timing.landing) != nil {
		return ts, err
	}
	switch found, unknown := a.search(ctx, at, since, hasKey(key)); {
	case found != nil:
		return found.Timestamp, nil
	case unknown == nil && !errors.Is(err, context.DeadlineExceeded): // a call that timed out may yet land
		err = try()
	}
	return ts, err
}

// update may only be given pictures that the message has shown before.
func (a *Adapter) update(ctx context.Context, channel, ts string, reply chat.Reply, shown pictureIDs) error {
	return a.call(ctx, route{method: updateMessage}, func(ctx context.Context) error {
		_, _, _, err := a.api.UpdateMessageContext(ctx, channel, ts, content(reply, layout{stamp: newStamp()}.blocks(reply, shown)))
		return err
	})
}
