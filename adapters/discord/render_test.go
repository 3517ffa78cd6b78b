package discord

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
	"github.com/bombgrid/bombgrid/bot/chat"
)

func cells(rows, cols int) [][]chat.Button {
	picks := make([][]chat.Button, rows)
	for r := range rows {
		for c := range cols {
			name := fmt.Sprintf("%c%d", 'a'+c, r+1)
			picks[r] = append(picks[r], chat.Button{Label: name, Action: "tap " + name})
		}
	}
	return picks
}

func TestEscaping(t *testing.T) {
	for _, text := range []string{
		"4 bombs on this 3×5 board (row 2, col 3): a1-c2, 50% [sic]. Done!",
		"snake_case, #1, a # b, 1 < 2 > 0, ~5, a | b, me@home, -3, 18:00",
		"#x#\n-1\n2.5 s",
	} {
		same(t, "needs no escape", escape(text, true), text)
	}
	for text, want := range map[string]string{
		"*x*#":                     `\*x\*#`,
		"_a_ __b__ ~~c~~ ||d||":    `\_a\_ \_\_b\_\_ \~\~c\~\~ \|\|d\|\|`,
		"`a` \\":                   "\\`a\\` \\\\",
		"<@1> <#2> <t:3> <:e:4>":   `\<@1> \<#2> \<t:3> \<:e:4>`,
		"@everyone @here":          `\@everyone \@here`,
		"[a](https://b.test)":      `[a]\(https\://b.test)`,
		"# a\n -# b\n> c\n>>> d":   "\\# a\n \\-# b\n\\> c\n\\>>> d",
		"- a\n1. tied\n1. as well": "\\- a\n1\\. tied\n1\\. as well",
	} {
		same(t, text, escape(text, true), want)
	}
}

func TestMarkdown(t *testing.T) {
	same(t, "markdown", markdown([]chat.Part{
		{Text: chat.Text{{Style: chat.Bold, Text: "4 "}, {Style: chat.Bold, Text: "bombs*"}, {Text: " - on "}, {Style: chat.Code, Text: "*`\n#"}}, Grid: "x#x\n```\n"},
		{Text: chat.Text{{Text: "<"}, {Style: chat.Code}, {Text: "@1> ends "}, {Style: chat.Moment, Text: "UTC", At: time.Unix(99, 0)}}},
	}, nil), "**4 bombs\\*** - on `*' #`\n```\nx#x\n'''\n```\n\\<@1> ends <t:99:R> (<t:99:f>)")
	same(t, "a link", markdown([]chat.Part{{Text: chat.Text{{Style: chat.Link, Text: "https://b.test/a_"}}}}, nil), "<https://b.test/a_>")
	same(t, "a person", markdown([]chat.Part{{Text: chat.Text{{Style: chat.Person, Text: "12"}}}}, nil), "<@12>")
}

func TestOnlyAPingNotifies(t *testing.T) {
	reply := chat.Reply{Parts: []chat.Part{{Text: chat.Text{{Style: chat.Person, Text: "11"}, {Text: " <@12> "}, {Style: chat.Ping, Text: "13"}}}}}
	out := new(Adapter).render(reply, fullRoom())
	same(t, "the text", *out.Content, `<@11> \<@12> <@13>`)
	same(t, "who is notified", out.AllowedMentions.Users, []string{"13"})
}

func TestGridsGiveWayBeforeText(t *testing.T) {
	reply := say("é")
	reply.Parts[0].Grid = strings.Repeat("💣", maxContent-len("e\n```\n\n```"))
	out := new(Adapter).render(reply, fullRoom())
	same(t, "a grid that just fits", []int{utf8.RuneCountInString(*out.Content), len(out.Uploads)}, []int{maxContent, 0})

	reply.Parts[0].Grid += "#"
	out = new(Adapter).render(reply, fullRoom())
	same(t, "one more", []string{*out.Content, out.Uploads[0].Name, string(out.Uploads[0].Data)}, []string{"é", "grid.txt", reply.Parts[0].Grid + "\n"})

	same(t, "text that escaping has doubled", *new(Adapter).render(say(strings.Repeat("*", 1700)), fullRoom()).Content, strings.Repeat(`\*`, 999)+"…")
}

func TestFilesPastTheLimitsAreNamed(t *testing.T) {
	reply, large := illustrated("text"), make([]byte, maxUploadBytes+1)
	reply.Files = []chat.Attachment{{Name: "huge", Data: large}, {Name: "a", Data: large[1:]}, {Name: "b", Data: large[1:]}, {Name: "third", Data: large[1:]}}
	out := new(Adapter).render(reply, fullRoom())
	same(t, "uploads", len(out.Uploads), 3)
	holds(t, *out.Content, "could not attach huge, third:")
}

// The stand-in is the judge: it refuses whatever is past a limit, or could ping.
func TestAnyReplyFits(t *testing.T) {
	t.Parallel()
	r, random := connected(t, fake.Options{Forget: true}), rand.New(rand.NewPCG(1, 2))
	pieces := []string{"*", "`", "```", "\n", " ", "# ", "<@1>", "💣", "\xff", "a", "\\", "\r\n\""}
	text := func(most int) string {
		var b strings.Builder
		for range random.IntN(most) >> random.IntN(8) {
			b.WriteString(pieces[random.IntN(len(pieces))])
		}
		return b.String()
	}
	groups := func() [][]chat.Button {
		list := make([][]chat.Button, random.IntN(8))
		for i := range list {
			for range random.IntN(40) >> random.IntN(4) {
				list[i] = append(list[i], chat.Button{Label: text(150), Action: strings.ToValidUTF8(text(150), "?")})
			}
		}
		return list
	}
	for n := range 150 {
		reply := chat.Reply{Choose: "choose", Picks: cells(random.IntN(11)*(n%2), 1+random.IntN(10)), Buttons: groups(), Parts: make([]chat.Part, 1+random.IntN(4))}
		for i := range reply.Parts {
			part := chat.Part{Grid: text(2000), Picture: &chat.Picture{Name: text(300), Alt: text(2000)}}
			for range random.IntN(5) {
				part.Text = append(part.Text, chat.Span{Style: chat.Style(random.IntN(4)), Text: text(1500), At: time.Unix(1e9, 0)})
			}
			reply.Parts[i] = part
		}
		reply.Files = make([]chat.Attachment, random.IntN(9))
		if options := groups(); len(options) > 0 {
			reply.Menu = &chat.Menu{Label: text(300), Options: options[0]}
		}
		if _, m := r.deliver(r.command(), chat.View, reply); fences(m.Text())%2 != 0 {
			t.Errorf("reply %d leaves a fence open: %q", n, m.Text())
		}
	}
}

func fences(content string) (n int) {
	for line := range strings.SplitSeq(content, "\n") {
		if line == "```" {
			n++
		}
	}
	return n
}
