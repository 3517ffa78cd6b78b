package bot_test

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// group is a study group with a real bot, a real database and a clock of its own.
type group struct {
	t        testing.TB
	database string
	bot      *bot.Bot
	place    chat.Place

	mu       sync.Mutex
	now      time.Time
	admins   map[string]bool
	channels func(person string) ([]chat.Channel, error) // nil on a platform that does not tell
	posts    []post                                      // in the order of posting, each as it now stands
	attempts []string
	refuse   func(key string) error // what the platform makes of a post
	restarts uint64
}

type post struct {
	key   string
	place chat.Place
	at    time.Time
	chat.Reply
}

func newGroup(t testing.TB, database string) *group {
	g := &group{t: t, database: database, admins: map[string]bool{},
		now:   time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC), // a Monday
		place: chat.Place{Platform: "test", Workspace: "school", Channel: "study"}}
	g.restart()
	t.Cleanup(func() { g.must(g.bot.Close()) })
	return g
}

func (g *group) must(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
}

// restart keeps nothing but the database.
func (g *group) restart() {
	if g.bot != nil {
		g.must(g.bot.Close())
	}
	g.bot = g.open()
}

func (g *group) open() *bot.Bot {
	g.restarts++
	b, err := bot.Open(context.Background(), bot.Options{Database: g.database, Now: g.clock, Random: rand.NewPCG(1, g.restarts)})
	g.must(err)
	b.Attach("test", g)
	return b
}

func (g *group) clock() time.Time {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.now
}

// skip moves the clock while the bot does nothing, as in downtime.
func (g *group) skip(d time.Duration) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.now = g.now.Add(d)
}

func (g *group) wait(d time.Duration) {
	g.skip(d)
	g.must(g.bot.Tick(context.Background()))
}

func (g *group) Post(_ context.Context, to chat.Place, key string, reply chat.Reply) (string, error) {
	g.checkContract(reply)
	if len(key) > 25 {
		g.t.Errorf("the key %q is too long", key)
	}
	var err error
	if g.refuse != nil {
		err = g.refuse(key)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.attempts = append(g.attempts, key); err == nil {
		g.posts = append(g.posts, post{key, to, g.now, reply})
	}
	return key, err
}

func (g *group) Update(_ context.Context, _ chat.Place, id string, reply chat.Reply) error {
	g.checkContract(reply)
	g.mu.Lock()
	defer g.mu.Unlock()
	g.posts[slices.IndexFunc(g.posts, func(p post) bool { return p.key == id })].Reply = reply
	return nil
}

// posted lists the posts whose text has the words.
func (g *group) posted(words string) []post {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(g.posts), func(p post) bool { return !strings.Contains(show(p.Reply), words) })
}

func (g *group) last() chat.Reply { return g.posts[len(g.posts)-1].Reply }

func (g *group) request(person string, via chat.Via, text string, files ...chat.File) chat.Request {
	req := chat.Request{Via: via, Place: g.place, Person: person, Text: text, Files: files,
		Profile: func(context.Context) (chat.Profile, error) {
			return chat.Profile{Name: person, Admin: g.admins[person]}, nil
		}}
	if g.channels != nil {
		req.Channels = func(context.Context) ([]chat.Channel, error) { return g.channels(person) }
	}
	return req
}

func (g *group) send(req chat.Request) chat.Reply {
	reply, err := g.bot.Plan(context.Background(), req).Run(context.Background())
	if err != nil {
		g.t.Errorf("%q: %v", req.Text, err)
	}
	g.checkContract(reply)
	return reply
}

func (g *group) run(person, words string, files ...chat.File) chat.Reply {
	return g.send(g.request(person, chat.ViaCommand, words, files...))
}

func (g *group) press(person string, on chat.Reply, label string) chat.Reply {
	g.t.Helper()
	button, ok := findButton(on, label)
	if !ok {
		g.t.Fatalf("no button %q in:\n%s", label, show(on))
	}
	return g.send(g.request(person, chat.ViaButton, button.Action))
}

func (g *group) want(reply chat.Reply, words ...string) {
	g.t.Helper()
	for _, want := range words {
		if got := show(reply); !strings.Contains(got, want) {
			g.t.Fatalf("want %q in:\n%s", want, got)
		}
	}
}

func file(name, content string) chat.File {
	return chat.File{ID: name, Name: name, Size: int64(len(content)), Open: func(context.Context) (io.ReadCloser, error) {
		return io.NopCloser(strings.NewReader(content)), nil
	}}
}

func buttonsOf(r chat.Reply) []chat.Button {
	all := slices.Concat(slices.Concat(r.Picks, r.Buttons)...)
	if r.Menu != nil {
		all = append(all, r.Menu.Options...)
	}
	return all
}

func findButton(r chat.Reply, label string) (chat.Button, bool) {
	for _, b := range buttonsOf(r) {
		if strings.HasPrefix(b.Label, label) {
			return b, true
		}
	}
	return chat.Button{}, false
}

// show gives a reply as the scripts see it.
func show(r chat.Reply) string {
	var out strings.Builder
	if r.Private {
		out.WriteString("(private)\n")
	}
	for _, part := range r.Parts {
		fmt.Fprintln(&out, part.Text)
		if part.Grid != "" {
			fmt.Fprintln(&out, part.Grid)
		}
		if part.Picture != nil {
			fmt.Fprintf(&out, "picture %s\n", part.Picture.Name)
		}
	}
	for _, f := range r.Files {
		if fmt.Fprintf(&out, "file %s\n", f.Name); utf8.Valid(f.Data) {
			out.Write(f.Data)
		}
	}
	if all := buttonsOf(r); len(all) > 0 {
		for _, b := range all {
			fmt.Fprintf(&out, "[%s]", b.Label)
		}
		out.WriteString("\n")
	}
	if r.Form != nil {
		fmt.Fprintf(&out, "form %s\n", r.Form.Title)
		for _, f := range r.Form.Fields {
			fmt.Fprintf(&out, "field %s\n%s\n", f.Name, f.Value)
		}
	}
	return out.String()
}

// checkContract holds every reply in every test to the limits that adapters rely on.
func (g *group) checkContract(r chat.Reply) {
	require := func(ok bool, rule string) {
		if !ok {
			g.t.Errorf("a reply breaks the rule %q:\n%s", rule, show(r))
		}
	}
	length, pictures, actions := 0, map[string]bool{}, map[string]bool{}
	for _, part := range r.Parts {
		length += utf8.RuneCountInString(part.Text.String())
		for _, span := range part.Text {
			require(span.Style == chat.Plain || !strings.ContainsAny(span.Text, "\n`"), "styled text is one line without backticks")
		}
		if p := part.Picture; p != nil {
			_, err := png.DecodeConfig(bytes.NewReader(p.PNG))
			require(err == nil && p.Alt != "" && utf8.RuneCountInString(p.Alt) <= 1000 && !pictures[p.Name], "a picture is a PNG with alt text and its own name")
			pictures[p.Name] = true
		}
	}
	require(length <= 1700 && len(r.Parts) <= 4 && utf8.RuneCountInString(r.Title) <= 24, "text is short enough")
	require(len(r.Buttons) <= 4 && !slices.ContainsFunc(r.Buttons, func(row []chat.Button) bool { return len(row) == 0 || len(row) > 5 }), "four rows of five")
	require(r.Picks == nil || len(slices.Concat(r.Picks...)) <= 100 && len(r.Buttons) <= 1 && r.Menu == nil, "picks leave room")
	require(r.Menu == nil || len(r.Menu.Options) <= 25, "a menu has 25 options")
	for _, b := range buttonsOf(r) {
		require(len(b.Action) <= 90 && utf8.RuneCountInString(b.Label) <= 40 && !actions[b.Action], "buttons are short and distinct")
		actions[b.Action] = true
	}
	if r.Form != nil {
		require(len(r.Form.Action) <= 90 && len(r.Form.Title) <= 24 && len(r.Form.Fields) <= 5, "a form is small")
		for _, f := range r.Form.Fields {
			require(len(f.Label) <= 45 && len(f.Hint) <= 100 && len(f.Value) <= 3000, "a field is small")
		}
	}
}
