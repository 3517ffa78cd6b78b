package slack

import (
	"context"
	"slices"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// onAppOpened takes a visit to either of the app's tabs. The event's channel is the person's direct messages.
func (l *listener) onAppOpened(e wire.SlackEvent) {
	at := origin{Channel: e.Event.Channel, Direct: true, person: e.Event.User}
	if at.Channel == "" || at.person == "" {
		return
	}
	l.directChannels.Add(at.person, at.Channel)
	if e.Event.Tab != "home" {
		l.localeOf(at.person, nil) // so that it is known by the time they have typed
		return
	}
	show := func(locale string) {
		req := chat.Request{ID: e.ID + locale, Via: chat.ViaButton, Locale: locale, Text: "home"}
		l.dispatcher.Interact(l.from(at, req), homeTab{l.Adapter, at})
	}
	// The tab shows at once, and once more if the person's language turns out to be another.
	shown := make(chan struct{})
	defer close(shown)
	show(l.localeOf(at.person, func(locale string) {
		<-shown
		show(locale)
	}))
}

// homeTab answers a visit to the Home tab. Its buttons act as if pressed in the person's direct messages.
type homeTab struct {
	adapter *Adapter
	at      origin
}

func (homeTab) Ignore(context.Context) error { return nil }

func (homeTab) Defer(context.Context, chat.Delivery) error { return nil }

func (h homeTab) Answer(ctx context.Context, reply chat.Reply) error { return h.Deliver(ctx, reply) }

func (h homeTab) Deliver(ctx context.Context, reply chat.Reply) error {
	return h.publish(ctx, layout{stamp: newStamp()}.blocks(fitView(reply), nil))
}

func (h homeTab) publish(ctx context.Context, blocks []slack.Block) error {
	view := slack.HomeTabViewRequest{Type: slack.VTHomeTab, Blocks: slack.Blocks{BlockSet: blocks}, PrivateMetadata: h.at.metadata()}
	return h.adapter.call(ctx, route{method: publishView}, func(ctx context.Context) error {
		_, err := h.adapter.api.PublishViewContext(ctx, slack.PublishViewContextRequest{UserID: h.at.person, View: view})
		return err
	})
}

// pointToMessages tells someone who pressed a button in the Home tab that the reply is in the other tab.
func (i *interaction) pointToMessages(ctx context.Context, locale string) error {
	if i.homeTab == nil {
		return nil
	}
	page := slices.DeleteFunc(i.homeTab.Blocks.BlockSet, isNotice)
	return homeTab{i.adapter, i.at}.publish(ctx, append(noticeBlocks(notice(locale, "slack.see_messages")), page...))
}
