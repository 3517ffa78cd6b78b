package slack

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
)

const (
	// Uploads that wait in the background hold at most maxUploadBytes. Each counts for
	// uploadOverhead more than its size, which bounds their number as well.
	maxUploadBytes = 16 << 20
	uploadOverhead = 192 << 10

	banLife    = 10 * time.Minute
	onlyImages = "file_uploads_except_images_disabled"
)

func weigh(files []chat.Attachment) int64 {
	weight := int64(uploadOverhead)
	for _, f := range files {
		weight += int64(len(f.Data))
	}
	return weight
}

var errUploadsOff = errors.New("uploads were refused a moment ago")

// uploadBan is a refusal that holds for the whole workspace, until an admin changes something.
type uploadBan struct {
	err   error
	until time.Time
}

func (b *uploadBan) stops(files []chat.Attachment) bool {
	isOther := func(f chat.Attachment) bool { return path.Ext(f.Name) != ".png" && path.Ext(f.Name) != ".gif" }
	return time.Now().Before(b.until) && (!hasCode(b.err, onlyImages) || slices.ContainsFunc(files, isOther))
}

// banAdvice words such a refusal. It is nil for any other error.
func banAdvice(locale string, err error) chat.Text {
	switch code(err) {
	case "file_uploads_disabled", onlyImages:
		return bot.Say(locale, "slack.uploads_off")
	case "storage_limit_reached":
		return bot.Say(locale, "slack.upload_no_room")
	case "missing_scope":
		return bot.Say(locale, "slack.upload_no_scope")
	}
	return nil
}

// upload returns the ids of the files. It shares them in one message if to has a Channel.
func (a *Adapter) upload(ctx context.Context, to origin, files []chat.Attachment, r rank) ([]string, error) {
	if ban := a.uploadBan.Load(); ban != nil && ban.stops(files) {
		return nil, fmt.Errorf("%w: %w", errUploadsOff, ban.err)
	}
	ids, err := a.uploadOnce(ctx, to, files, r)
	if hasCode(err, "file_not_found", "file_update_failed") {
		ids, err = a.uploadOnce(ctx, to, files, r)
	}
	if banAdvice("", err) != nil {
		a.uploadBan.Store(&uploadBan{err, time.Now().Add(banLife)})
	}
	return ids, err
}

func (a *Adapter) uploadOnce(ctx context.Context, to origin, files []chat.Attachment, r rank) (ids []string, err error) {
	share := slack.CompleteUploadExternalParameters{Channel: to.Channel, ThreadTimestamp: to.Thread}
	for _, f := range files {
		data := f.Data
		if len(data) == 0 {
			data = []byte("\n") // Slack takes no empty file
		}
		var id string
		// Both steps are in one call, since a failed transfer has to start again with a new address.
		err := a.call(ctx, route{method: startUpload, rank: r}, func(ctx context.Context) error {
			slot, err := a.api.GetUploadURLExternalContext(ctx, slack.GetUploadURLExternalParameters{FileName: f.Name, FileSize: len(data)})
			if err != nil {
				return err
			}
			id = slot.FileID
			return a.api.UploadToURL(ctx, slack.UploadToURLParameters{UploadURL: slot.UploadURL, Filename: f.Name, Reader: bytes.NewReader(data)})
		})
		if err != nil {
			return nil, err
		}
		ids, share.Files = append(ids, id), append(share.Files, slack.FileSummary{ID: id, Title: f.Name})
	}
	since := time.Now()
	err = a.call(ctx, route{method: completeUpload, channel: to.Channel, once: true, rank: r}, func(ctx context.Context) error {
		_, err := a.api.CompleteUploadExternalContext(ctx, share)
		return err
	})
	// The response may be all that was lost.
	if transient(err) && to.Channel != "" && pace.Sleep(ctx, a.timing.landing) == nil {
		if found, _ := a.search(ctx, to, since, hasFile(ids[0])); found != nil {
			return ids, nil
		}
	}
	return ids, err
}

// shareOrSay shares the files of a message that was just sent, or else says what is missing.
func (a *Adapter) shareOrSay(ctx context.Context, to origin, reply chat.Reply) (ids []string) {
	if len(reply.Files) == 0 {
		return nil
	}
	ids, err := a.upload(ctx, to, reply.Files, essential)
	if err == nil {
		return ids
	}
	word := withNote(chat.Reply{Locale: reply.Locale}, a.missing(reply.Locale, reply.Files, err))
	if _, _, err := a.post(ctx, to, newStamp(), word, 0); err != nil {
		a.log.Warn("could not say that a file is missing", "error", err)
	}
	return nil
}

// sendFilesDirectly sends a reply's files to a person by direct message, and returns the reply with a word on them.
func (a *Adapter) sendFilesDirectly(ctx context.Context, person string, reply chat.Reply) chat.Reply {
	files := reply.Files
	if len(files) == 0 {
		return reply
	}
	reply.Files = nil
	channel, err := a.directChannel(ctx, person)
	if err == nil {
		_, err = a.upload(ctx, origin{Channel: channel}, files, essential)
	}
	if err != nil {
		return withNote(reply, a.missing(reply.Locale, files, err))
	}
	return withNote(reply, bot.Say(reply.Locale, "slack.sent_directly", fileNames(files)))
}

// missing logs a failed upload, and words it for the person.
func (a *Adapter) missing(locale string, files []chat.Attachment, err error) chat.Text {
	a.log.Warn("a file could not be uploaded", "error", err)
	advice := banAdvice(locale, err)
	switch {
	case advice != nil:
	case hasCode(err, "file_type_not_allowed", "file_upload_size_restricted"):
		advice = bot.Say(locale, "slack.upload_kind")
	case unreachable(err), hasCode(err, "posting_to_channel_denied", "invalid_channel", "user_not_visible"):
		advice = bot.Say(locale, "slack.upload_not_there")
	default:
		advice = bot.Say(locale, "slack.upload_again")
	}
	return bot.Say(locale, "slack.not_uploaded", fileNames(files), advice)
}

func fileNames(files []chat.Attachment) string {
	var list []string
	for _, f := range files {
		list = append(list, f.Name)
	}
	return strings.Join(list, ", ")
}
