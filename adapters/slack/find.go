package slack

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/bot"
)

const (
	postEventType = "bombgrid_post"
	historyPage   = 200
	// clockSlack allows for Slack's clock being behind this machine's.
	clockSlack = 5 * time.Minute
)

// Find gives the id of the post with that key, or "" if it did not land.
func (a *Adapter) Find(ctx context.Context, in bot.Place, key string, since time.Time) (string, error) {
	found, err := a.search(ctx, origin{Channel: in.Channel}, since, hasKey(key))
	if is(err, "missing_scope") {
		// It can never be known, and a round that shows twice is better than none.
		a.log.Warn("cannot tell whether a post landed", "error", err)
		return "", nil
	}
	if found == nil {
		return "", posterError(err)
	}
	ids := []string{found.Timestamp}
	for _, block := range found.Blocks.BlockSet {
		if picture, ok := block.(*slack.ImageBlock); ok && picture.SlackFile != nil {
			ids = append(ids, picture.SlackFile.ID)
		}
	}
	return strings.Join(ids, " "), nil
}

func marked(key string) slack.MsgOption {
	return slack.MsgOptionMetadata(slack.SlackMetadata{EventType: postEventType, EventPayload: map[string]any{"key": key}})
}

// hasKey looks at the blocks' ids too, since Slack may drop metadata with only a warning.
func hasKey(key string) func(slack.Message) bool {
	return func(m slack.Message) bool {
		return m.Metadata.EventType == postEventType && m.Metadata.EventPayload["key"] == key ||
			slices.ContainsFunc(m.Blocks.BlockSet, func(b slack.Block) bool { return strings.HasSuffix(b.ID(), stampMark+key) })
	}
}

func hasFile(id string) func(slack.Message) bool {
	return func(m slack.Message) bool {
		return slices.ContainsFunc(m.Files, func(f slack.File) bool { return f.ID == id })
	}
}

// search reads a channel or thread back to since. It returns nil if no message matches.
func (a *Adapter) search(ctx context.Context, in origin, since time.Time, match func(slack.Message) bool) (*slack.Message, error) {
	oldest := strconv.FormatInt(since.Add(-clockSlack).Unix(), 10)
	for cursor := ""; ; {
		page, next, err := a.history(ctx, in, oldest, cursor)
		if n := slices.IndexFunc(page, match); n >= 0 {
			return &page[n], nil
		}
		if cursor = next; err != nil || cursor == "" {
			return nil, err
		}
	}
}

func (a *Adapter) history(ctx context.Context, in origin, oldest, cursor string) (page []slack.Message, next string, err error) {
	if in.Thread != "" {
		err = a.call(ctx, route{method: readThread}, func(ctx context.Context) (err error) {
			page, _, next, err = a.api.GetConversationRepliesContext(ctx, &slack.GetConversationRepliesParameters{
				ChannelID: in.Channel, Timestamp: in.Thread, Oldest: oldest, Cursor: cursor, Limit: historyPage, IncludeAllMetadata: true,
			})
			return err
		})
		return page, next, err
	}
	err = a.call(ctx, route{method: readChannel}, func(ctx context.Context) error {
		read, err := a.api.GetConversationHistoryContext(ctx, &slack.GetConversationHistoryParameters{
			ChannelID: in.Channel, Oldest: oldest, Cursor: cursor, Limit: historyPage, IncludeAllMetadata: true,
		})
		if err == nil {
			page, next = read.Messages, read.ResponseMetaData.NextCursor
		}
		return err
	})
	return page, next, err
}
