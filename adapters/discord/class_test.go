package discord

import (
	"strings"
	"testing"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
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
