package puzzles

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/download"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

func hasExtension(f chat.File, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(f.Name)))
}

func isBinary(f chat.File) bool {
	return hasExtension(f, ".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".pdf", ".docx", ".exe", ".mp4", ".mov")
}

// refusal says why a file is not worth downloading, or is nil.
func refusal(f chat.File) error {
	if isBinary(f) {
		return message.New("file.fault", message.Quoted(f.Name), message.Of(paste.ErrNotText))
	}
	return download.Check(f)
}

// fetch gives a file's bytes. Its error is for the person.
func fetch(ctx context.Context, f chat.File) ([]byte, error) {
	if err := refusal(f); err != nil {
		return nil, err
	}
	return download.File(ctx, f)
}
