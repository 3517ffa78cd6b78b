package slack

import (
	"errors"
	"testing"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
	"github.com/bombgrid/bombgrid/bot/chat"
)

func TestAMessageReachesOnePerson(t *testing.T) {
	r := newRig(t, fake.Options{})
	var messenger chat.Messenger = r.adapter
	reminder := chat.Reply{Parts: []chat.Part{{Text: chat.Text{{Text: "Reminder"}}}}}
	r.Fail(openDirect, fake.Fault{Error: "user_disabled"})
	r.Fail(postMessage, fake.Fault{Error: "messages_tab_disabled"})
	for range 2 {
		equal(t, "whether it is refused", errors.Is(messenger.Message(r.ctx, alice, "key", reminder), chat.ErrUnreachable), true)
	}
	r.must(messenger.Message(r.ctx, alice, "key", reminder))
	equal(t, "the channel", r.Next(postMessage).Channel, fake.DM(alice))
	r.wantCount(postMessage, 2)
}
