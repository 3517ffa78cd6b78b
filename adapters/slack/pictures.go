package slack

import (
	"context"
	"errors"
	"time"

	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// A file that nobody has seen shows in a new message, but chat.update brings it in as a broken
// image and reports success, and a modal may do the same. So a picture is only ever sent in a post.

var errCrowded = errors.New("too many pictures are on their way")

// pictureIDs holds the file ids of a reply's pictures, by name.
type pictureIDs map[string]string

func pictures(reply chat.Reply) (files []chat.Attachment) {
	for _, part := range reply.Parts {
		if p := part.Picture; p != nil && len(p.PNG) > 0 {
			files = append(files, chat.Attachment{Name: p.Name, Data: p.PNG})
		}
	}
	return files
}

// byName pairs a reply's pictures with file ids, in order.
func byName(reply chat.Reply, ids []string) pictureIDs {
	named := pictureIDs{}
	for n, picture := range pictures(reply) {
		if n < len(ids) {
			named[picture.Name] = ids[n]
		}
	}
	return named
}

// uploading is a reply's pictures on their way to Slack, not shared with anyone.
type uploading struct {
	done chan struct{}
	ids  []string
	err  error
}

// uploadPictures returns nil if the reply has none.
func (a *Adapter) uploadPictures(reply chat.Reply) *uploading {
	wanted := pictures(reply)
	if len(wanted) == 0 {
		return nil
	}
	u := &uploading{done: make(chan struct{}), err: errCrowded}
	if !a.uploads.start(weigh(wanted), func(ctx context.Context) {
		defer close(u.done)
		ctx, cancel := context.WithTimeout(ctx, a.timing.transfer)
		defer cancel()
		u.ids, u.err = a.uploadForBlocks(ctx, wanted)
	}) {
		close(u.done)
	}
	return u
}

func (u *uploading) wait(ctx context.Context) ([]string, error) {
	if err := pace.Await(ctx, u.done); err != nil {
		return nil, err
	}
	return u.ids, u.err
}

// uploadForBlocks gives Slack a moment to process the files, before which it is sure to refuse them.
func (a *Adapter) uploadForBlocks(ctx context.Context, files []chat.Attachment) ([]string, error) {
	ids, err := a.upload(ctx, origin{}, files, messagePicture)
	if err != nil {
		return nil, err
	}
	return ids, pace.Sleep(ctx, a.timing.processed)
}

// whileProcessing tries again until the given time, for as long as Slack refuses the blocks.
func (a *Adapter) whileProcessing(ctx context.Context, until time.Time, try func() error) error {
	return pace.Retry{First: a.timing.processed, Until: until}.Do(ctx, try, badBlocks)
}

// postPictures sends pictures in a message of their own, and returns the ids of what it made.
// A picture that fails must never cost the answer, so it gives no error.
func (a *Adapter) postPictures(ctx context.Context, at origin, reply chat.Reply, u *uploading) []string {
	if u == nil {
		return nil
	}
	ids, err := u.wait(ctx)
	if err != nil {
		a.logMissingPicture(err)
		return nil
	}
	var alone chat.Reply
	for _, part := range reply.Parts {
		alone.Parts = append(alone.Parts, chat.Part{Picture: part.Picture})
	}
	key := newStamp()
	blocks := layout{stamp: key}.blocks(alone, byName(reply, ids))
	ts, err := a.send(ctx, at, key, content(notice(reply.Locale, "slack.picture"), blocks), time.Now().Add(a.timing.refused))
	if err == nil {
		return append(ids, ts)
	}
	if badBlocks(err) {
		var shared []string
		shared, err = a.upload(ctx, at, pictures(reply), messagePicture)
		ids = append(ids, shared...)
	}
	a.logMissingPicture(err)
	return ids
}

// logMissingPicture logs why a picture is missing, if it is.
func (a *Adapter) logMissingPicture(err error) {
	switch {
	case err == nil:
	case pace.Limited(err), unreachable(err), errors.Is(err, errCrowded), errors.Is(err, errUploadsOff), errors.Is(err, context.Canceled):
		a.log.Debug("a picture gave way", "error", err)
	default:
		a.log.Warn("a picture could not be shown", "error", err)
	}
}
