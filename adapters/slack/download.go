package slack

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"path"
	"strings"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	"github.com/bombgrid/bombgrid/bot/chat"
)

const (
	errExternal dispatch.FileError = "slack.file_external"
	errGone     dispatch.FileError = "slack.file_gone"
	errNoAccess dispatch.FileError = "slack.file_no_access"
	errDownload dispatch.FileError = "slack.file_failed"
)

func (a *Adapter) attachments(files []slack.File) (list []chat.File) {
	for _, f := range files {
		if f.Mode == "tombstone" {
			continue
		}
		name := cmp.Or(f.Name, "file")
		// A snippet is text, but need not have an extension that says so.
		if f.Mode == "snippet" && path.Ext(name) == "" {
			name += ".txt"
		}
		list = append(list, chat.File{ID: f.ID, Name: name, Size: int64(f.Size), Open: func(ctx context.Context) (io.ReadCloser, error) {
			data, err := a.download(ctx, f)
			if err != nil {
				a.log.Warn("a file could not be downloaded", "file", f.ID, "error", err)
				return nil, explainDownload(err)
			}
			return io.NopCloser(bytes.NewReader(data)), nil
		}})
	}
	return list
}

func explainDownload(err error) error {
	switch {
	case errors.Is(err, errExternal):
		return errExternal
	case status(err) == http.StatusNotFound, status(err) == http.StatusGone, hasCode(err, "file_not_found", "file_deleted"):
		return errGone
	case errors.Is(err, errNoAccess), status(err) == http.StatusForbidden, status(err) == http.StatusUnauthorized,
		hasCode(err, "missing_scope", "access_denied", "not_visible"),
		strings.Contains(err.Error(), "sign-in page"): // the library's error has no type
		return errNoAccess
	}
	return errDownload
}

// fileDetails asks for what a payload left out about a file.
func (a *Adapter) fileDetails(ctx context.Context, f slack.File) (slack.File, error) {
	if !isBare(f) {
		return f, nil
	}
	err := a.call(ctx, route{method: fileInfo}, func(ctx context.Context) error {
		full, _, _, err := a.api.GetFileInfoContext(ctx, f.ID, 1, 1)
		if err == nil {
			f = *full
			f.FileAccess = "" // so that it is not asked for twice
		}
		return err
	})
	return f, err
}

// download returns at most one byte more than the bot reads, which lets it name its limit.
func (a *Adapter) download(ctx context.Context, f slack.File) ([]byte, error) {
	f, err := a.fileDetails(ctx, f)
	switch {
	case err != nil:
		return nil, err
	case f.IsExternal:
		return nil, errExternal
	case f.URLPrivate == "":
		return nil, errNoAccess
	}
	body := capped{data: make([]byte, 0, min(max(f.Size, 0), chat.MaxFileBytes+1))}
	err = a.call(ctx, route{method: download}, func(ctx context.Context) error {
		body.data = body.data[:0]
		if err := a.api.GetFileContext(ctx, f.URLPrivate, &body); !errors.Is(err, io.ErrShortWrite) {
			return err
		}
		return nil
	})
	// A sign-in page comes with the status 200.
	if err == nil && len(body.data) != f.Size && strings.HasPrefix(http.DetectContentType(body.data), "text/html") {
		return nil, errNoAccess
	}
	return body.data, err
}

type capped struct{ data []byte }

func (c *capped) Write(p []byte) (int, error) {
	n := min(len(p), chat.MaxFileBytes+1-len(c.data))
	if c.data = append(c.data, p[:n]...); n < len(p) {
		return n, io.ErrShortWrite
	}
	return n, nil
}
