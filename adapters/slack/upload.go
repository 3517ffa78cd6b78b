package slack

import (
	"bytes"
	"context"
	"strings"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/bot"
)

const (
	// Uploads that wait in the background hold at most maxUploadBytes. Each counts for
	// uploadOverhead more than its size, which bounds their number as well.
	maxUploadBytes = 16 << 20
	uploadOverhead = 192 << 10
)

func weigh(files []bot.Attachment) int64 {
	weight := int64(uploadOverhead)
	for _, f := range files {
		weight += int64(len(f.Data))
	}
	return weight
}

// upload returns the ids of the files. It shares them in one message if to has a Channel.
func (a *Adapter) upload(ctx context.Context, to origin, files []bot.Attachment, optional bool) (ids []string, err error) {
	share := slack.CompleteUploadExternalParameters{Channel: to.Channel, ThreadTimestamp: to.Thread}
	for _, f := range files {
		data := f.Data
		if len(data) == 0 {
			data = []byte("\n") // Slack takes no empty file
		}
		var id string
		// Both steps are in one call, since a failed transfer has to start again with a new address.
		err := a.call(ctx, route{method: startUpload, optional: optional}, func(ctx context.Context) error {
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
	r := route{method: completeUpload, channel: to.Channel, once: true, optional: optional}
	return ids, a.call(ctx, r, func(ctx context.Context) error {
		_, err := a.api.CompleteUploadExternalContext(ctx, share)
		return err
	})
}

// shareOrSay shares the files of a message that was just sent, or else says what is missing.
func (a *Adapter) shareOrSay(ctx context.Context, to origin, files []bot.Attachment) (ids []string) {
	if len(files) == 0 {
		return nil
	}
	ids, err := a.upload(ctx, to, files, false)
	if err == nil {
		return ids
	}
	if _, err := a.post(ctx, to, note(a.missing(files, err))); err != nil {
		a.log.Warn("could not say that a file is missing", "error", err)
	}
	return nil
}

// handOver sends a reply's files to a person by direct message, and returns the reply with a word on them.
func (a *Adapter) handOver(ctx context.Context, person string, reply bot.Reply) bot.Reply {
	files := reply.Files
	if len(files) == 0 {
		return reply
	}
	reply.Files = nil
	channel, err := a.directChannel(ctx, person)
	if err == nil {
		_, err = a.upload(ctx, origin{Channel: channel}, files, false)
	}
	if err != nil {
		return noting(reply, a.missing(files, err))
	}
	return noting(reply, "I sent you "+names(files)+" in a direct message.")
}

// missing logs a failed upload, and words it for the person.
func (a *Adapter) missing(files []bot.Attachment, err error) string {
	a.log.Warn("a file could not be uploaded", "error", err)
	advice := "Please try again."
	if is(err, "missing_scope") {
		advice = "The app lacks a permission, which `bombgrid doctor` names."
	}
	return "I could not upload " + names(files) + ". " + advice
}

func names(files []bot.Attachment) string {
	var list []string
	for _, f := range files {
		list = append(list, f.Name)
	}
	return strings.Join(list, ", ")
}

// deleteFiles takes back the files of a reply that no longer holds.
func (a *Adapter) deleteFiles(ctx context.Context, ids []string) {
	for _, id := range ids {
		err := a.call(ctx, route{method: deleteFile}, func(ctx context.Context) error { return a.api.DeleteFileContext(ctx, id) })
		if err != nil && !is(err, "file_not_found", "file_deleted") {
			a.log.Warn("an outdated file could not be deleted", "error", err)
		}
	}
}
