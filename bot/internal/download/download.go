// Package download fetches a request's files. Its errors are for the person.
package download

import (
	"bytes"
	"context"
	"io"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/message"
)

// Check refuses a file that is too large.
func Check(f chat.File) error {
	if f.Size > chat.MaxFileBytes {
		return message.New("file.too_large", message.Quoted(f.Name))
	}
	return nil
}

// File gives a file's bytes.
func File(ctx context.Context, f chat.File) ([]byte, error) {
	if err := Check(f); err != nil {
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
	return data.Bytes(), Check(f)
}
