package puzzles

import (
	"bytes"
	"context"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

func hasExtension(f chat.File, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(f.Name)))
}

func isBinary(f chat.File) bool {
	return hasExtension(f, ".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".pdf", ".docx", ".xlsx", ".exe", ".mp4", ".mov")
}

// refusal says why a file is not worth downloading, or is nil.
func refusal(f chat.File) error {
	switch {
	case hasExtension(f, ".xlsx"):
		return message.New("file.fault", message.Quoted(f.Name), message.Of(message.New("read.workbook")))
	case isBinary(f):
		return message.New("file.fault", message.Quoted(f.Name), message.Of(paste.ErrNotText))
	case f.Size > chat.MaxFileBytes:
		return message.New("file.too_large", message.Quoted(f.Name))
	}
	return nil
}

// download gives a file's bytes. Its error is for the person.
func download(ctx context.Context, f chat.File) ([]byte, error) {
	if err := refusal(f); err != nil {
		return nil, err
	}
	body, err := f.Open(ctx)
	if err != nil {
		return nil, message.New("file.not_got", message.Quoted(f.Name), message.Of(err))
	}
	defer body.Close()
	data := bytes.NewBuffer(make([]byte, 0, max(f.Size, 0)+bytes.MinRead))
	if f.Size, err = data.ReadFrom(io.LimitReader(body, chat.MaxFileBytes+1)); err != nil {
		return nil, message.New("file.broke_off", message.Quoted(f.Name))
	}
	return data.Bytes(), refusal(f)
}
