package slack

import (
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot/chat"
)

func TestTypedTextIsRestored(t *testing.T) {
	code := func(leaves string) string {
		return `[{"type":"rich_text","elements":[{"type":"rich_text_preformatted","elements":[` + leaves + `]}]}]`
	}
	for _, c := range []struct {
		name, text, blocks, want string
		mentioned                bool
	}{
		{"escapes are undone once", "&gt; a &amp;lt; b", "", "> a &lt; b", false},
		{"links", "<http://x.xx|x.xx> <https://a.example?b&amp;c>", "", "x.xx https://a.example?b&c", false},
		{"the bot's mention goes", "<@UBOT>: solve", "", "solve", true},
		{"a labelled mention", "<@UBOT|bombgrid>\u00a0help", "", "help", true},
		{"other mentions stay", "leaders <@U1|ann> <@UBOT2> <!here> <#C1|xx>", "", "leaders <@U1> <@UBOT2> @here #xx", false},
		{"a typed mention is none", "&lt;@UBOT&gt;", "", "<@UBOT>", false},
		{"the first row is no language", "```xx\n**```", "", "```\nxx\n**\n```", false},
		{"a fence that is never closed", "see ```xx\n**", "", "see \n```\nxx\n**\n```", false},
		{"stars outside a fence come from the text", "*x*\n*#*",
			`[{"type":"rich_text","elements":[{"type":"rich_text_section","elements":[{"type":"text","text":"x"}]}]}]`, "*x*\n*#*", false},
		{"code comes from the blocks", "a```garbled```b",
			code(`{"type":"text","text":"&lt;\n"},{"type":"link","url":"http://x.xx","text":"x.xx"},{"type":"emoji","name":"x"}`),
			"a\n```\n&lt;\nx.xx:x:\n```\nb", false},
		{"an app's text only sums its blocks up", "Round 1", code(`{"type":"text","text":"*x"}`), "Round 1\n```\n*x\n```", false},
	} {
		var blocks []wire.Node
		if c.blocks != "" {
			if err := json.Unmarshal([]byte(c.blocks), &blocks); err != nil {
				t.Fatal(err)
			}
		}
		if got, mentioned := typed(c.text, blocks, "UBOT"); got != c.want || mentioned != c.mentioned {
			t.Errorf("%s: got %q, %v; want %q, %v", c.name, got, mentioned, c.want, c.mentioned)
		}
	}
}

func TestBothEventsOfAMentionMakeTheSameRequest(t *testing.T) {
	r := listening(t)
	m := r.Say(fake.Post{Text: fake.Mention + " " + board, Files: map[string][]byte{"Untitled": []byte("*")}})
	for range 2 {
		got := r.arrival()
		if got.ID != m.ID || got.Via != chat.ViaMention || got.Place != study || got.Person != alice || got.Text != board ||
			!got.edited.IsZero() || len(got.Files) != 1 || got.Files[0].Name != "Untitled.txt" {
			t.Errorf("got %+v", got)
		}
	}
	r.Edit(m, fake.Mention+" help")
	first, second := r.arrival(), r.arrival()
	if first.ID != m.ID || first.Text != "help" || first.edited.IsZero() || second.ID != m.ID || !second.edited.Equal(first.edited) {
		t.Errorf("got %+v and %+v", first, second)
	}
}

func TestOnlyPeoplesMessagesArePassedOn(t *testing.T) {
	r := listening(t)
	for _, extra := range []fake.Object{{"bot_id": "B1"}, {"user": fake.BotUser}, {"subtype": "channel_join"}, {"user": "USLACKBOT"}} {
		r.Say(fake.Post{Text: board, Extra: extra})
	}
	old := fake.Object{"user": alice, "ts": "1.0", "text": board}
	edited := fake.Object{"user": alice, "ts": "1.0", "text": board, "edited": fake.Object{"ts": "2.0"}}
	for _, event := range []any{
		fake.Object{"type": "message", "subtype": "message_changed", "channel": fake.Channel, "message": old, "previous_message": old},
		fake.Object{"type": "message", "subtype": "message_changed", "channel": fake.Channel, "message": edited, "previous_message": edited},
		fake.Object{"type": "message", "subtype": "message_changed"},
		fake.Object{"type": "not_invented_yet", "user": fake.Object{}},
		nil, "text",
	} {
		r.Send("events_api", fake.Object{"type": "event_callback", "event": event})
	}
	for _, kind := range []string{"view_submission", "block_actions", "message_action", "view_closed"} {
		r.Send("interactive", fake.Object{"type": kind})
	}
	r.Send("slash_commands", nil)
	r.Send("a_new_kind", nil)
	r.Command(alice, fake.Channel, "panic")
	strange := []any{fake.Object{"type": "actions", "name": 7, "elements": []any{fake.Object{"type": "hologram"}}}}
	r.Say(fake.Post{Text: "last", Extra: fake.Object{"blocks": strange, "subtype": "thread_broadcast"}})

	got := r.arrival()
	equal(t, "the first request", got.Text, "last")
	equal(t, "its way", got.Via, chat.ViaMessage)
	wantText(t, r.log.String(), "a fault below the adapter")
}

func TestDirectMeansWithTheBot(t *testing.T) {
	r := listening(t)
	for _, channel := range []string{fake.Between, fake.DM(alice), fake.Channel} {
		r.Command(alice, channel, "solve <b> & <@UBOB|bob>")
		got := r.arrival()
		equal(t, "Direct in "+channel, got.Place.Direct, channel == fake.DM(alice))
		equal(t, "the text", got.Text, "solve <b> & <@UBOB>")
	}
	r.Say(fake.Post{User: bob, Channel: fake.DM(bob), Text: "hi"})
	if got := r.arrival(); !got.Place.Direct || got.Via != chat.ViaMention {
		t.Errorf("got %+v", got)
	}
	r.wantCount(openDirect, 1)
}

func TestProfileIsFreshAndLocal(t *testing.T) {
	r := newRig(t, fake.Options{Admins: []string{alice, "UGUEST"}, Guests: []string{"UGUEST"}})
	r.connect(r)
	for person, want := range map[string]chat.Profile{alice: {Name: "alice", Admin: true}, bob: {Name: "bob"}, "UGUEST": {Name: "guest"}} {
		r.Say(fake.Post{User: person, Text: "overheard, so that no locale is looked up"})
		got := r.arrival()
		for range 2 {
			profile, err := got.Profile(r.ctx)
			r.must(err)
			equal(t, person, profile, want)
		}
	}
	r.wantCount(userInfo, 6)
}

func TestANameIsADisplayNameOrNone(t *testing.T) {
	r := listening(t)
	round, form := r.post(withButtons(note("round"), "Answer")), r.openForm(fake.Channel)
	r.adapter.Drain(r.ctx)
	for route, ask := range map[string]func(person string){
		"command":  func(person string) { r.Command(person, fake.Channel, "answer a1") },
		"click":    func(person string) { r.Press(person, round, "Answer") },
		"shortcut": func(person string) { r.SolveBoard(person, round) },
		"form":     func(person string) { go r.Submit(person, form, nil, nil) },
	} {
		name := func() string {
			ask("U" + route)
			got := r.arrival()
			r.must(got.Ignore(r.ctx))
			r.adapter.Drain(r.ctx)
			profile, err := got.Profile(r.ctx)
			r.must(err)
			equal(t, "the name that is looked up after a "+route, profile.Name, route)
			return got.Name
		}
		if first := name(); first != "" && first != route { // a quick look-up may have told it already
			t.Errorf("the name with a first %s is %q", route, first)
		}
		equal(t, "the name with a second "+route, name(), route)
	}
	r.Say(fake.Post{Text: "a", Extra: fake.Object{"user_profile": fake.Object{"display_name": "Alice A"}}})
	equal(t, "the newer name in a message", r.arrival().Name, "Alice A")
}

func TestALeaderIsKnownInARush(t *testing.T) {
	r := newRig(t, fake.Options{RateLimits: true, Second: time.Hour, Admins: []string{alice}, Guests: []string{"UGUEST"}})
	r.adapter.limits = newLimits(time.Hour)
	r.connect(r)
	r.Command(alice, fake.Channel, "export")
	leader := r.arrival()
	r.Command(bob, fake.Channel, "export")
	crowd := r.arrival()
	for range 300 {
		_, err := crowd.Profile(r.ctx)
		r.must(err)
	}
	profile, err := leader.Profile(r.ctx)
	r.must(err)
	equal(t, "the leader", profile, chat.Profile{Name: "alice", Admin: true})
	r.wantCount(userList, 1)

	r.Say(fake.Post{User: "UGUEST", Text: "export"})
	if profile, err := r.arrival().Profile(r.ctx); !pace.Limited(err) {
		t.Errorf("someone who could not be looked up gave %+v, %v", profile, err)
	}
}

func TestAForwardedMessageIsRead(t *testing.T) {
	r := listening(t)
	original := r.Say(fake.Post{Channel: fake.Outside, Text: fake.Mention + board, Files: map[string][]byte{"a.in": []byte("*x")}})
	forward := r.Say(fake.Post{Text: "look", Extra: fake.Forwarded(original)})
	r.SolveBoard(bob, forward)
	for _, via := range []chat.Via{chat.ViaMessage, chat.ViaMenu} {
		got := r.arrival()
		if got.Via != via || got.Text != "look\n"+board || len(got.Files) != 1 {
			t.Errorf("got %+v", got.Request)
		}
	}
	r.Say(fake.Post{Text: "link", Extra: fake.Object{"attachments": []any{fake.Object{"is_msg_unfurl": true, "text": board}}}})
	equal(t, "a message with a link's preview", r.arrival().Text, "link")
}

func TestPastedCellsAreRead(t *testing.T) {
	r := listening(t)
	const want = "```\n\toak\nIda\t\"a\tb\"\n```"
	cells := fake.PastedTable([]string{"", "oak"}, []string{"Ida", "a\tb"})
	pasted := r.Say(fake.Post{Text: "solve", Extra: cells})
	equal(t, "a paste", r.arrival().Text, "solve\n"+want)
	r.SolveBoard(bob, pasted)
	equal(t, "the menu's text", r.arrival().Text, "solve\n"+want)
	r.Say(fake.Post{Extra: fake.Forwarded(pasted)})
	equal(t, "a forwarded paste", r.arrival().Text, "solve\n"+want)

	edited := maps.Clone(pasted.Raw)
	maps.Copy(edited, fake.PastedTable([]string{"Ida", "elm"}))
	edited["edited"] = fake.Object{"ts": "2.0"}
	r.Send("events_api", fake.Object{"type": "event_callback", "event": fake.Object{
		"type": "message", "subtype": "message_changed", "channel": fake.Channel, "message": edited, "previous_message": pasted.Raw,
	}})
	equal(t, "an edit of the cells alone", r.arrival().Text, "solve\n```\nIda\telm\n```")

	blocks := json.RawMessage(`[{"type":"table","rows":[[null, {"type":"raw_number","value":12345678901234567},
		{"type":"raw_number","value":0.5,"text":"0.50"}, {"type":"rich_text","elements":[{"type":"rich_text_section","elements":[
			{"type":"text","text":"a<","style":{"bold":true}}, {"type":"link","url":"http://x.xx","text":"x.xx"}, {"type":"user","user_id":"U1"}]}]}]]}]`)
	r.Say(fake.Post{Extra: fake.Object{"blocks": blocks}})
	equal(t, "every kind of cell", r.arrival().Text, "```\n\t12345678901234567\t0.50\ta<x.xx<@U1>\n```")
	r.Say(fake.Post{Text: "link", Extra: fake.Object{"attachments": []any{fake.Object{"from_url": "http://x.xx", "blocks": blocks}}}})
	equal(t, "a table in a link's preview", r.arrival().Text, "link")
}

func (r *rig) read(f chat.File) (string, error) {
	body, err := f.Open(r.ctx)
	if err != nil {
		noSecrets(r.t, err.Error())
		return "", err
	}
	defer body.Close()
	data, err := io.ReadAll(body)
	return string(data), err
}

func TestDownloads(t *testing.T) {
	r := listening(t)
	r.Say(fake.Post{Files: map[string][]byte{"a.txt": []byte("*x"), "big.txt": make([]byte, chat.MaxFileBytes+500)}})
	files := r.arrival().Files

	for fault, want := range map[fake.Fault]error{
		{Status: 500}:                             nil,
		{Status: 404}:                             errGone,
		{Status: 403}:                             errNoAccess,
		{Status: 302, Location: "/signin"}:        errNoAccess,
		{Status: 302, Location: "/signin?plain="}: errNoAccess,
		{Status: 503, Times: maxFailures}:         errDownload,
	} {
		r.Fail(download, fault)
		text, err := r.read(files[0])
		equal(t, "the error", err, want)
		if want == nil {
			equal(t, "the file", text, "*x")
		}
	}
	text, err := r.read(files[1])
	r.must(err)
	equal(t, "the bytes read", len(text), chat.MaxFileBytes+1)

	r.adapter.timing.transfer = 20 * time.Millisecond
	r.Fail(download, fake.Fault{Stall: make(chan struct{}), Times: maxFailures})
	_, err = r.read(files[0])
	equal(t, "the error of a stalled download", err, error(errDownload))
}

func TestABareFileIsLookedUp(t *testing.T) {
	r := listening(t)
	r.Say(fake.Post{Files: map[string][]byte{"a.in": []byte("*x")}})
	id := r.arrival().Files[0].ID
	r.Say(fake.Post{Extra: fake.Object{"files": []any{fake.Object{"id": id, "file_access": "check_file_info"}}}})
	file := r.arrival().Files[0]
	text, err := r.read(file)
	r.must(err)
	equal(t, "the file", file.Name+" "+text, "a.in *x")
}

func TestTokensStayWithSlack(t *testing.T) {
	r := listening(t)
	elsewhere := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, req *http.Request) {
		t.Errorf("another host was sent %s %s", req.Method, req.URL)
	}))
	defer elsewhere.Close()

	r.Say(fake.Post{Extra: fake.Object{"files": []any{
		fake.Object{"id": "F1", "name": "a.txt", "url_private": elsewhere.URL},
		fake.Object{"id": "F2", "name": "b.txt", "url_private": elsewhere.URL, "is_external": true},
	}}})
	files := r.arrival().Files
	r.Say(fake.Post{Files: map[string][]byte{"c.txt": []byte("*")}})
	files = append(files, r.arrival().Files...)
	r.Fail(download, fake.Fault{Status: 302, Location: elsewhere.URL})
	for n, want := range []error{errDownload, errExternal, errDownload} {
		_, err := r.read(files[n])
		equal(t, files[n].Name, err, want)
	}

	r.Fail(postMessage, fake.Fault{Status: 307, Location: elsewhere.URL})
	if _, err := r.adapter.Post(r.ctx, study, "", note("hello")); err == nil || strings.Contains(err.Error(), fake.BotToken) {
		t.Errorf("a redirected post gave %v", err)
	}
}
