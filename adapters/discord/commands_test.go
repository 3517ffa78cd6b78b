package discord

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
)

func isChinese(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Han, r) })
}

// Discord counts the longest translation of each field, so one sum holds for both languages.
func TestTheCommandFitsInBothLanguages(t *testing.T) {
	list := connected(t, fake.Options{}).Commands()
	characters := 0
	want := map[string]string{} // by the words that lead to it
	for _, c := range bot.CommandsIn("zh") {
		want["bombgrid "+c.Name] = c.Summary
		for _, o := range c.Options {
			want["bombgrid "+c.Name+" "+o.Name] = o.Summary
		}
	}
	var visit func(string, fake.Command)
	visit = func(path string, c fake.Command) {
		chinese := c.Descriptions["zh-CN"]
		summary, listed := want[path] // a group is not
		if listed && chinese != summary || !listed && !isChinese(chinese) || c.Descriptions["zh-TW"] != chinese {
			t.Errorf("%s is described as %q", path, c.Descriptions)
		}
		characters += len(c.Name) + max(utf8.RuneCountInString(c.Description), utf8.RuneCountInString(chinese))
		for _, choice := range c.Choices {
			characters += utf8.RuneCountInString(choice.Name + choice.Value)
		}
		for _, o := range c.Options {
			visit(path+" "+o.Name, o)
		}
	}
	visit(list[0].Name, list[0])
	t.Logf("%d characters, %d subcommands", characters, len(list[0].Options))
	same(t, "within 8,000 characters and 25 subcommands", characters <= 8000 && len(list[0].Options) <= 25, true)
	same(t, "the menu's name", isChinese(list[1].Names["zh-CN"]) && isChinese(list[1].Names["zh-TW"]), true)
}

func TestCommandsNameOnlyTheInstallsThatTheAppAllows(t *testing.T) {
	for serversOnly, want := range map[bool][][]int{false: {{0, 1}, {0, 1, 2}}, true: {{0}, {0, 1}}} {
		for _, c := range connected(t, fake.Options{ServersOnly: serversOnly}).Commands() {
			same(t, c.Name, [][]int{c.IntegrationTypes, c.Contexts}, want)
		}
	}
}

func TestCommandsInRepliesAreClickable(t *testing.T) {
	r := newRig(t, fake.Options{})
	code := func(text string) chat.Span { return chat.Span{Style: chat.Code, Text: text} }
	shown := func(a *Adapter, text ...chat.Span) string {
		return *a.render(chat.Reply{Parts: []chat.Part{{Text: text}}}, fullRoom()).Content
	}
	same(t, "before the id is known", shown(r.adapter, code("/bombgrid help")), "`/bombgrid help`")

	secondShard, err := New(Options{Token: fake.Token, APIURL: r.URL, Shard: 1, Shards: 2})
	must(t, err)
	app, err := r.adapter.api.application(t.Context())
	must(t, err)
	for _, a := range []*Adapter{r.adapter, secondShard} {
		a.register(t.Context(), app)
		for _, name := range []string{"help", "practice start"} {
			same(t, name, shown(a, code("/bombgrid "+name)), "</bombgrid "+name+":"+fake.CommandID+">")
		}
	}
	for _, text := range []string{"/bombgrid", "/bombgrid practice", "/bombgrid answer a1", "/bombgrid nothing"} {
		same(t, text, shown(r.adapter, code(text)), "`"+text+"`")
	}
	same(t, "prose", shown(r.adapter, chat.Span{Text: "/bombgrid help"}), "/bombgrid help")

	long := strings.Repeat("a", maxContent-len("`/bombgrid help`"))
	same(t, "with no room to spare", shown(r.adapter, chat.Span{Text: long}, code("/bombgrid help")), long+"`/bombgrid help`")
}
