package slack

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// listPage is the most that Slack gives of channels or members at once. It may give fewer.
const listPage = 999

// memberships is who is in the bot's own channels. A rush that has used up users.conversations
// is answered from it, at a cost in calls that does not grow with the class.
type memberships struct {
	mu       sync.Mutex
	read     time.Time
	channels []chat.Channel
	members  map[string][]string // by channel, as far as they have been read
}

// channels lists those that a person is in: at least all that the bot is in too. It never waits for a turn.
func (l *listener) channels(ctx context.Context, person string) ([]chat.Channel, error) {
	channels, err := l.channelsOf(ctx, person, personsChannels)
	if pace.Limited(err) {
		return l.sharedChannels(ctx, person)
	}
	return channels, err
}

func (l *listener) sharedChannels(ctx context.Context, person string) (shared []chat.Channel, err error) {
	m := &l.memberships
	m.mu.Lock()
	defer m.mu.Unlock()
	if time.Since(m.read) > rosterLife {
		if m.channels, err = l.channelsOf(ctx, l.self, essential); err != nil {
			return nil, err
		}
		m.read, m.members = time.Now(), map[string][]string{}
	}
	for _, channel := range m.channels {
		members, known := m.members[channel.ID]
		if !known {
			if members, err = l.membersOf(ctx, channel.ID); err != nil {
				return nil, err
			}
			m.members[channel.ID] = members
		}
		if slices.Contains(members, person) {
			shared = append(shared, channel)
		}
	}
	return shared, nil
}

func (a *Adapter) channelsOf(ctx context.Context, person string, r rank) (channels []chat.Channel, err error) {
	listed, err := allPages(ctx, a, route{method: userChannels, rank: r, by: time.Now()}, func(ctx context.Context, cursor string) ([]slack.Channel, string, error) {
		return a.api.GetConversationsForUserContext(ctx, &slack.GetConversationsForUserParameters{
			UserID: person, Types: []string{"public_channel", "private_channel"}, ExcludeArchived: true, Limit: listPage, Cursor: cursor,
		})
	})
	for _, c := range listed {
		channels = append(channels, chat.Channel{ID: c.ID, Name: c.Name, Private: c.IsPrivate})
	}
	return channels, err
}

// peopleIn lists a channel's members without the bot.
func (l *listener) peopleIn(ctx context.Context, channel string) ([]string, error) {
	members, err := l.membersOf(ctx, channel)
	return slices.DeleteFunc(members, func(person string) bool { return person == l.self }), err
}

func (a *Adapter) membersOf(ctx context.Context, channel string) ([]string, error) {
	return allPages(ctx, a, route{method: channelMembers, by: time.Now()}, func(ctx context.Context, cursor string) ([]string, string, error) {
		return a.api.GetUsersInConversationContext(ctx, &slack.GetUsersInConversationParameters{ChannelID: channel, Limit: listPage, Cursor: cursor})
	})
}

// allPages gives the whole of a list, or else an error.
func allPages[T any](ctx context.Context, a *Adapter, r route, read func(ctx context.Context, cursor string) ([]T, string, error)) (all []T, err error) {
	for cursor := ""; ; {
		var next string
		page, err := fetch(ctx, a, r, func(ctx context.Context) (page []T, err error) {
			page, next, err = read(ctx, cursor)
			return page, err
		})
		if err != nil {
			return nil, err
		}
		if all, cursor = append(all, page...), next; cursor == "" {
			return all, nil
		}
	}
}
