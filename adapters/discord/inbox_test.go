package discord

import (
	"io"
	"testing"

	"github.com/bwmarrin/discordgo"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
	"github.com/bombgrid/bombgrid/bot/chat"
)

const mention = "<@" + fake.AppID + ">"

// newerLayout has component types on which discordgo's own decoding fails.
var newerLayout = []fake.Object{{"type": 17, "components": []fake.Object{{"type": 10, "id": 2, "content": "```\n*x\n```"}}}}

// seen is the comparable part of a request.
type seen struct {
	Via     chat.Via
	Text    string
	Options map[string]string
	Files   map[string]string
}

func (r *rig) see(req taken) seen {
	r.t.Helper()
	got := seen{Via: req.Via, Text: req.Text}
	if len(req.Options) > 0 {
		got.Options = req.Options
	}
	for _, f := range req.Files {
		data, err := readFile(r.t, f)
		must(r.t, err)
		same(r.t, "size", f.Size, int64(len(data)))
		if got.Files == nil {
			got.Files = map[string]string{}
		}
		got.Files[f.Name] = string(data)
	}
	return got
}

func readFile(t *testing.T, f chat.File) ([]byte, error) {
	body, err := f.Open(t.Context())
	if err != nil {
		return nil, err
	}
	defer body.Close()
	return io.ReadAll(body)
}

func TestMessages(t *testing.T) {
	r := connected(t, fake.Options{})
	board := fake.File{Name: "a b.txt", Data: []byte("*x")}
	botUser := fake.Object{"id": fake.AppID, "bot": true}
	for name, c := range map[string]struct {
		message fake.Message
		want    seen
	}{
		"plain":            {fake.Message{Content: " *x\n **"}, seen{Text: " *x\n **"}},
		"mention":          {fake.Message{Content: mention + " help"}, seen{Via: chat.ViaMention, Text: "help"}},
		"old mention":      {fake.Message{Content: "help <@!" + fake.AppID + ">"}, seen{Via: chat.ViaMention, Text: "help"}},
		"the bot's role":   {fake.Message{Content: "<@&" + fake.BotRole + "> help"}, seen{Via: chat.ViaMention, Text: "help"}},
		"others' mentions": {fake.Message{Content: "<@7> <@&8>"}, seen{Text: "<@7> <@&8>"}},
		"direct":           {fake.Message{From: fake.From{Direct: true}, Content: "hi"}, seen{Via: chat.ViaMention, Text: "hi"}},
		"files":            {fake.Message{Files: []fake.File{board, {Name: "b.png"}}}, seen{Files: map[string]string{"a b.txt": "*x", "b.png": ""}}},
		"reply with a ping": {fake.Message{Content: "thanks", Extra: fake.Object{
			"type": 19, "mentions": []fake.Object{botUser}, "referenced_message": fake.Object{"author": botUser, "components": newerLayout},
		}}, seen{Text: "thanks"}},
		"link preview":          {fake.Message{Content: "see", Extra: fake.Object{"embeds": []fake.Object{{"type": "rich", "description": "**"}}}}, seen{Text: "see"}},
		"a field of a new type": {fake.Message{Content: "still read", Extra: fake.Object{"flags": "0"}}, seen{Text: "still read"}},
		"forward": {fake.Message{Extra: fake.Object{"message_snapshots": []fake.Object{
			{"message": fake.Object{"content": mention + " *#", "attachments": []fake.Object{r.Attachment(board)}}},
		}}}, seen{Text: mention + " *#", Files: map[string]string{"a b.txt": "*x"}}},
	} {
		r.Send(c.message)
		same(t, name, r.see(r.request()), c.want)
	}
}

func TestWhatIsNotPassedOn(t *testing.T) {
	r := connected(t, fake.Options{})
	r.Say(fake.From{User: fake.AppID}, "its own")
	for _, extra := range []fake.Object{
		{"author": fake.Object{"id": "7", "bot": true}, "components": newerLayout},
		{"webhook_id": "7"},
		{"author": nil},
		{"type": 18}, // a thread was started, and the content is its name
	} {
		r.Send(fake.Message{Content: "dropped", Extra: extra})
	}
	r.Announce("MESSAGE_UPDATE", fake.Message{ID: "7", From: fake.From{User: "7", Channel: "7"}, Content: "pinned"})
	r.Dispatch("MESSAGE_UPDATE", fake.Object{"id": "7", "channel_id": "7", "edited_timestamp": "2026-01-01T00:00:00Z"})
	for _, event := range []string{"MESSAGE_CREATE", "INTERACTION_CREATE", "GUILD_ROLE_CREATE", "SOMETHING_NEW"} {
		r.Dispatch(event, fake.Object{"id": 7, "data": []int{1}})
	}
	r.Say(fake.From{}, "panic")

	m := r.Say(fake.From{}, "first")
	first := r.request()
	same(t, "the first request", first.Text, "first")
	same(t, "edited", first.edited.IsZero(), true)
	holds(t, r.logs.String(), "panic on an event")

	m = r.Edit(m, "second")
	second := r.request()
	same(t, "the edit", []string{second.ID, second.Text}, []string{m.ID, "second"})
	same(t, "edited", second.edited, m.Edited)
}

func TestPlacesAndPeople(t *testing.T) {
	r := connected(t, fake.Options{})
	direct := chat.Place{Platform: "discord", Workspace: "dm:91", Channel: "91", Direct: true}
	check := func(req taken, place chat.Place, public bool, want chat.Profile) {
		t.Helper()
		got, err := req.Profile(t.Context())
		must(t, err)
		same(t, "profile", got, want)
		same(t, "name", req.Name, want.Name)
		same(t, "place", req.Place, place)
		same(t, "person", req.Person, "1")
		same(t, "NoPrivateReply", req.NoPrivateReply, public)
	}
	r.Say(fake.From{User: "1", Nick: "Nick", Admin: true}, "hi")
	check(r.request(), here, true, chat.Profile{Name: "Nick", Admin: true})
	r.Send(fake.Message{Extra: fake.Object{"author": fake.Object{"id": "1", "username": "user1", "global_name": "Global"}}})
	check(r.request(), here, true, chat.Profile{Name: "Global"})
	r.Say(fake.From{User: "1", Direct: true}, "hi")
	check(r.request(), direct, false, chat.Profile{Name: "user1"})
	r.Command(fake.From{User: "1", Nick: "Nick", Admin: true}, "help", nil)
	check(r.acknowledged(), here, false, chat.Profile{Name: "Nick", Admin: true})
	r.Command(fake.From{User: "1"}, "help", nil)
	check(r.acknowledged(), here, false, chat.Profile{Name: "user1"})
	r.Command(fake.From{User: "1", Direct: true}, "help", nil)
	check(r.acknowledged(), direct, false, chat.Profile{Name: "user1"})

	administrator, err := profileOf(discordgo.Member{User: new(discordgo.User), Permissions: 8})(t.Context())
	must(t, err)
	same(t, "an administrator", administrator.Admin, true)
}

func TestCommandsAndTheMenu(t *testing.T) {
	r := connected(t, fake.Options{})
	r.Command(fake.From{}, "practice start", fake.Object{"seed": int64(1<<53 - 1), "level": "hard", "file": fake.File{Name: "b.txt", Data: []byte("*")}})
	same(t, "command", r.see(r.acknowledged()), seen{
		Via: chat.ViaCommand, Text: "practice start",
		Options: map[string]string{"seed": "9007199254740991", "level": "hard"}, Files: map[string]string{"b.txt": "*"},
	})

	otherBot := fake.Object{"id": "7", "bot": true}
	for want, target := range map[string]fake.Message{
		"its own":      {From: fake.From{User: fake.AppID}, Content: "its own"},
		"```\n*x\n```": {Extra: fake.Object{"author": otherBot, "components": newerLayout}},
		"card\nfield":  {Extra: fake.Object{"author": otherBot, "embeds": []fake.Object{{"type": "rich", "description": "card", "fields": []fake.Object{{"value": "field"}}}}}},
	} {
		r.Menu(fake.From{}, r.Send(target))
		same(t, "menu", r.see(r.acknowledged()), seen{Via: chat.ViaMenu, Text: want})
	}
}

func TestAThreadNamesItsChannel(t *testing.T) {
	r := newRig(t, fake.Options{})
	before := r.StartThread("1")
	r.start(r)
	r.waitConnected(1)
	parentOf := func(channel string) string {
		r.Say(fake.From{Channel: channel}, "hi")
		return r.request().Parent
	}
	after := r.StartThread("2")
	r.Dispatch("THREAD_LIST_SYNC", fake.Object{"guild_id": fake.Guild, "threads": []fake.Object{{"id": "30", "type": 12, "parent_id": "3"}}})
	same(t, "parents", []string{parentOf(before), parentOf(after), parentOf("30"), parentOf(fake.Channel)}, []string{"1", "2", "3", ""})

	for archived, want := range map[bool]string{true: "", false: "2"} {
		r.Dispatch("THREAD_UPDATE", fake.Object{"id": after, "type": 11, "parent_id": "2", "thread_metadata": fake.Object{"archived": archived}})
		same(t, "only an open thread is held", parentOf(after), want)
		r.Command(fake.From{Channel: after}, "help", nil)
		same(t, "a command's parent", r.acknowledged().Parent, "2")
	}
	r.Command(fake.From{}, "help", nil)
	same(t, "a category is no parent", r.acknowledged().Parent, "")

	r.Dispatch("THREAD_DELETE", fake.Object{"id": "30"})
	r.Dispatch("CHANNEL_DELETE", fake.Object{"id": "1"})
	same(t, "deleted", parentOf("30")+parentOf(before), "")
}
