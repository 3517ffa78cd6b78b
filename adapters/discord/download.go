package discord

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/bot/chat"
)

const (
	errForeignFile dispatch.FileError = "discord.file_foreign"
	errExpiredFile dispatch.FileError = "discord.file_expired"
	errWebPage     dispatch.FileError = "discord.file_web_page"
	errDownload    dispatch.FileError = "discord.file_failed"
)

func (a *Adapter) file(from discordgo.MessageAttachment) chat.File {
	return chat.File{ID: from.ID, Name: from.Filename, Size: int64(from.Size), Open: func(ctx context.Context) (body io.ReadCloser, err error) {
		retry := pace.Retry{First: a.timing.retry, Tries: 3, Until: time.Now().Add(a.timing.download)}
		err = retry.Do(ctx, func() (err error) {
			body, err = a.api.download(ctx, from)
			return err
		}, func(err error) bool { return errors.Is(err, errDownload) })
		if err != nil && ctx.Err() != nil {
			err = errDownload
		}
		return body, err
	}}
}

func (c *api) holdsFiles(u *url.URL) bool {
	return c.isOrigin(u) || u.Scheme == "https" && (u.Host == "cdn.discordapp.com" || u.Host == "media.discordapp.net")
}

// download sends no token: the address is signed.
func (c *api) download(ctx context.Context, from discordgo.MessageAttachment) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, from.URL, nil)
	if err != nil || !c.holdsFiles(request.URL) {
		return nil, errForeignFile
	}
	request.Header.Set("User-Agent", userAgent)
	client := http.Client{Transport: c.transport, Timeout: c.timing.download, CheckRedirect: func(next *http.Request, earlier []*http.Request) error {
		if !c.holdsFiles(next.URL) || len(earlier) > 3 {
			return errForeignFile
		}
		return nil
	}}
	response, err := client.Do(request)
	if errors.Is(err, errForeignFile) {
		return nil, errForeignFile
	} else if err != nil {
		return nil, errDownload
	}
	isPage := func(contentType string) bool { return strings.HasPrefix(contentType, "text/html") }
	switch status := response.StatusCode; {
	case status >= http.StatusInternalServerError || status == http.StatusTooManyRequests:
		err = errDownload
	case status != http.StatusOK:
		err = errExpiredFile
	case isPage(response.Header.Get("Content-Type")) && !isPage(from.ContentType):
		err = errWebPage
	default:
		// One byte past the limit shows the bot that the file is too large.
		return fileBody{io.LimitReader(response.Body, chat.MaxFileBytes+1), response.Body}, nil
	}
	response.Body.Close()
	return nil, err
}

type fileBody struct {
	io.Reader
	io.Closer
}
