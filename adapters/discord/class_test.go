package discord

import (
	"strings"
	"testing"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
	"github.com/bombgrid/bombgrid/bot/chat"
)

func TestThoseWhoAreAddedHaveNames(t *testing.T) {
	l, leader := newLive(t), fake.From{Admin: true}
	l.Answer(l.Command(leader, "class add", fake.Object{"people": "<@" + fake.Stranger + "> <@77>"}))
	holds(t, l.Answer(l.Command(leader, "class show", nil)).Message.Content, "user77", "<@"+fake.Stranger+">")
}

func TestAPrivateThreadIsAClassOfItsOwn(t *testing.T) {
	l := newLive(t)
	l.Dispatch("THREAD_LIST_SYNC", fake.Object{"guild_id": fake.Guild, "threads": []fake.Object{{"id": "30", "type": 12, "parent_id": fake.Channel}}})
	l.Answer(l.Command(fake.From{User: "71", Nick: "Open", Channel: l.StartThread(fake.Channel)}, "class join", nil))
	l.Answer(l.Command(fake.From{User: "72", Nick: "Hidden", Channel: "30"}, "class join", nil))
	roster := l.Answer(l.Command(fake.From{Admin: true}, "class show", nil)).Message.Content
	same(t, "who is in the channel's class", []bool{strings.Contains(roster, "Open"), strings.Contains(roster, "Hidden")}, []bool{true, false})
}

func TestThoseWhoAreMentionedNeedNoLookUp(t *testing.T) {
	l, leader := newLive(t), fake.From{Admin: true}
	l.Fail(fake.Fault{Route: "/members", Status: 404})
	holds(t, l.Answer(l.Command(leader, "class add", fake.Object{"people": []fake.From{{User: "77", Nick: "Zoë"}}})).Message.Content, "Zoë")
}

func TestWhoCanReadAChannel(t *testing.T) {
	r := connected(t, fake.Options{})
	const private = "50"
	thread, privateThread := r.StartThread(private), r.StartThread(fake.Channel)
	r.MakePrivate(private, "71")
	r.MakePrivate(privateThread, "72")
	for channel, want := range map[string]string{fake.Channel: "71 72 " + fake.Owner, private: "71 " + fake.Owner, thread: "71 " + fake.Owner, privateThread: "72 " + fake.Owner} {
		var readers []string
		for _, person := range []string{"71", "72", fake.Owner, fake.Stranger} {
			reads, err := r.adapter.CanRead(t.Context(), chat.Place{Workspace: fake.Guild, Channel: channel}, person)
			if must(t, err); reads {
				readers = append(readers, person)
			}
		}
		same(t, "who reads "+channel, strings.Join(readers, " "), want)
	}
	for _, want := range []chat.Channel{{ID: fake.Channel}, {ID: private, Private: true}, {ID: thread, Parent: private}, {ID: privateThread, Parent: fake.Channel, Private: true}} {
		got, err := r.adapter.Channel(t.Context(), want.ID)
		must(t, err)
		same(t, "the channel", got, want)
	}
}

func TestALeaderWorksFromADirectMessage(t *testing.T) {
	l := newLive(t)
	for _, leader := range []string{fake.Owner, "73"} { // the second has since lost the role
		l.Answer(l.Command(fake.From{User: leader, Admin: true}, "class add", fake.Object{"people": "<@77>"}))
	}
	holds(t, l.Answer(l.Command(fake.From{User: fake.Owner, Direct: true}, "class show", nil)).Message.Content, "user77")
	holds(t, l.Answer(l.Command(fake.From{User: "73", Direct: true}, "progress", nil)).Message.Content, "is for leaders")
}
