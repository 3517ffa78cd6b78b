package discord

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	fake "github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
	"github.com/bombgrid/bombgrid/bot/chat"
)

const patience = 30 * time.Second

var here = chat.Place{Platform: platform, Workspace: fake.Guild, Channel: fake.Channel}

// rig is an adapter and the stand-in that it talks to.
type rig struct {
	*fake.Server
	t       *testing.T
	adapter *Adapter
	logs    *logBook
	taken   chan taken
	stop    context.CancelFunc
	ended   chan error
}

// taken is what the adapter handed to the dispatcher.
type taken struct {
	chat.Request
	edited       time.Time
	conversation dispatch.Conversation
	interaction  dispatch.Interaction
}

// newRig does not connect. No pause or rate slows it, unless adjust brings one back.
func newRig(t *testing.T, o fake.Options, adjust ...func(*timing)) *rig {
	t.Helper()
	times := usualTiming()
	times.reconnect, times.retry, times.overall, times.channel = time.Millisecond, time.Millisecond, time.Microsecond, time.Microsecond
	times.identify = time.Millisecond
	for _, f := range adjust {
		f(&times)
	}
	r := &rig{Server: fake.Start(t, o), t: t, logs: &logBook{changed: make(chan struct{}, 1)}, taken: make(chan taken, 100)}
	log := slog.New(slog.NewTextHandler(r.logs, &slog.HandlerOptions{Level: slog.LevelDebug}))
	var err error
	r.adapter, err = newAdapter(Options{Token: fake.Token, APIURL: r.URL, Log: log}, times)
	must(t, err)
	t.Cleanup(func() { keepsSecrets(t, r.logs.String()) })
	return r
}

// connected hands what comes in to the test itself.
func connected(t *testing.T, o fake.Options, adjust ...func(*timing)) *rig {
	t.Helper()
	r := newRig(t, o, adjust...)
	r.start(r)
	r.waitConnected(1)
	return r
}

func (r *rig) start(to dispatch.Receiver) {
	var ctx context.Context
	ctx, r.stop = context.WithCancel(context.Background())
	r.ended = make(chan error, 1)
	var running sync.WaitGroup
	running.Go(func() { r.ended <- r.adapter.Run(ctx, to) })
	r.t.Cleanup(func() { r.stop(); running.Wait() })
}

func (r *rig) Message(req chat.Request, edited time.Time, c dispatch.Conversation) {
	if req.Text == "panic" {
		panic("on purpose")
	}
	r.taken <- taken{Request: req, edited: edited, conversation: c}
}

// Deleted is tested with the real dispatcher.
func (r *rig) Deleted(chat.Place, string, dispatch.Conversation) {}

func (r *rig) Interact(req chat.Request, i dispatch.Interaction) {
	r.taken <- taken{Request: req, interaction: i}
}

func (r *rig) request() taken { r.t.Helper(); return receive(r.t, r.taken) }

// acknowledged takes the next request, and sees to its deadline.
func (r *rig) acknowledged() taken {
	r.t.Helper()
	got := r.request()
	must(r.t, got.interaction.Ignore(r.t.Context()))
	return got
}

func (r *rig) conversation() dispatch.Conversation {
	r.t.Helper()
	r.Say(fake.From{}, "hello")
	return r.request().conversation
}

// last takes every write so far, and returns the latest.
func (r *rig) last() fake.Write {
	r.t.Helper()
	writes := r.Unread()
	if len(writes) == 0 {
		r.t.Fatal("nothing was written")
	}
	return writes[len(writes)-1]
}

func (r *rig) statuses() (list []int) {
	for _, w := range r.Unread() {
		list = append(list, w.Status)
	}
	return list
}

func (r *rig) waitConnected(times int) { r.t.Helper(); r.waitLogged(`"connected to Discord"`, times) }

func (r *rig) waitLogged(text string, times int) {
	r.t.Helper()
	for timeout := time.After(patience); strings.Count(r.logs.String(), text) < times; {
		select {
		case <-r.logs.changed:
		case <-timeout:
			r.t.Fatalf("%q was not logged %d times:\n%s", text, times, r.logs)
		}
	}
}

type logBook struct {
	mu      sync.Mutex
	text    strings.Builder
	changed chan struct{}
}

func (l *logBook) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	select {
	case l.changed <- struct{}{}:
	default:
	}
	return l.text.Write(p)
}

func (l *logBook) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// together runs the cases at once. They mostly wait, so t.Parallel's limit would only add up their waits.
func together(t *testing.T, cases map[string]func(*testing.T)) {
	t.Parallel()
	var all sync.WaitGroup
	for name, run := range cases {
		all.Go(func() { t.Run(name, run) })
	}
	all.Wait()
}

func receive[T any](t *testing.T, from <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(patience):
		t.Fatal("nothing came")
	}
	return value
}

// keepsSecrets relies on the stand-in's tokens, the bot's and the interactions', all holding one word.
func keepsSecrets(t *testing.T, text string) {
	t.Helper()
	if strings.Contains(text, "secret") || strings.Contains(text, "hm=") {
		t.Errorf("a token or a signed address is shown in: %s", text)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func holds(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in %q", part, text)
		}
	}
}

func fails(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want one with %q", parts)
	}
	holds(t, err.Error(), parts...)
	keepsSecrets(t, err.Error())
}

func say(text string) chat.Reply {
	return chat.Reply{Parts: []chat.Part{{Text: chat.Text{{Text: text}}}}}
}

// illustrated has a picture and a button, both named after its text.
func illustrated(text string) chat.Reply {
	reply := say(text)
	reply.Parts[0].Picture = &chat.Picture{Name: text + ".png", Alt: "shows " + text, PNG: []byte("\x89PNG\r\n\x1a\n")}
	reply.Buttons = [][]chat.Button{{{Label: text, Action: "do " + text}}}
	return reply
}

func fileNames(m fake.Message) (names []string) {
	for _, f := range m.Files {
		names = append(names, f.Name)
	}
	return names
}
