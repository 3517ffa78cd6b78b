package slack

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot/chat"
)

const (
	postEventType = "bombgrid_post"
	historyPage   = 200
	// clockSlack allows for Slack's clock being behind this machine's.
	clockSlack = 5 * time.Minute
)

// Find gives the id of the post with that key, or "" if it did not land.
func (a *Adapter) Find(ctx context.Context, in chat.Place, key string, since time.Time) (string, error) {
	found, err := a.search(ctx, origin{Channel: in.Channel}, since, hasKey(key))
	if hasCode(err, "missing_scope") {
		// It can never be known, and a round that shows twice is better than none.
		a.log.Warn("cannot tell whether a post landed", "error", err)
		return "", nil
	}
	if found == nil {
		return "", forScheduler(err)
	}
	ids := []string{found.Timestamp}
	for _, block := range found.Blocks {
		if block.Picture.ID != "" {
			ids = append(ids, block.Picture.ID)
		}
	}
	return strings.Join(ids, " "), nil
}

func marked(key string) slack.MsgOption {
	return slack.MsgOptionMetadata(slack.SlackMetadata{EventType: postEventType, EventPayload: map[string]any{"key": key}})
}

// hasKey looks at the blocks' ids too, since Slack may drop metadata with only a warning.
func hasKey(key string) func(message) bool {
	return func(m message) bool {
		return m.Metadata.EventType == postEventType && m.Metadata.EventPayload["key"] == key ||
			slices.ContainsFunc(m.Blocks, func(b wire.Node) bool { return strings.HasSuffix(b.BlockID, stampMark+key) })
	}
}

func hasFile(id string) func(message) bool {
	return func(m message) bool {
		return slices.ContainsFunc(m.Files, func(f slack.File) bool { return f.ID == id })
	}
}

// search reads a channel or thread back to since. It returns nil if no message matches.
func (a *Adapter) search(ctx context.Context, in origin, since time.Time, match func(message) bool) (*message, error) {
	oldest := strconv.FormatInt(since.Add(-clockSlack).Unix(), 10)
	for cursor := ""; ; {
		page, err := a.history(ctx, in, oldest, cursor)
		if n := slices.IndexFunc(page.Messages, match); n >= 0 {
			return &page.Messages[n], nil
		}
		if cursor = page.ResponseMetadata.Cursor; err != nil || cursor == "" {
			return nil, err
		}
	}
}

// history reads Slack's answer itself, since the library fails a whole page for one element that it does not know.
func (a *Adapter) history(ctx context.Context, in origin, oldest, cursor string) (wire.History, error) {
	r := route{method: readChannel}
	if in.Thread != "" {
		r.method = readThread
	}
	return fetch(ctx, a, r, func(ctx context.Context) (page wire.History, err error) {
		answer := &recorder{client: *a.http}
		if api := a.client(answer); in.Thread != "" {
			_, _, _, err = api.GetConversationRepliesContext(ctx, &slack.GetConversationRepliesParameters{
				ChannelID: in.Channel, Timestamp: in.Thread, Oldest: oldest, Cursor: cursor, Limit: historyPage, IncludeAllMetadata: true,
			})
		} else {
			_, err = api.GetConversationHistoryContext(ctx, &slack.GetConversationHistoryParameters{
				ChannelID: in.Channel, Oldest: oldest, Cursor: cursor, Limit: historyPage, IncludeAllMetadata: true,
			})
		}
		unread := wire.Read(answer.body, func(h wire.History) { page = h })
		if page.Ok {
			return page, nil
		}
		return page, cmp.Or(err, unread)
	})
}
