package slack

import (
	"bytes"
	"context"
	"crypto/rand"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	fake "github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
	"github.com/bombgrid/bombgrid/bot/chat"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	alice = fake.Alice
	bob   = "UBOB"
	board = "```\n*x*##\n**x**\n*#x#*\n```"
)

var study = chat.Place{Platform: "slack", Workspace: fake.Team, Channel: fake.Channel}

// rig is an adapter with short waits, and the stand-in that it talks to.
type rig struct {
	*fake.Server
	t        *testing.T
	ctx      context.Context
	adapter  *Adapter
	log      *logBuffer
	arrivals chan arrival
}

// arrival is what the adapter hands to a dispatcher.
type arrival struct {
	chat.Request
	edited time.Time
	dispatch.Conversation
	dispatch.Interaction
}

func (r *rig) Message(req chat.Request, edited time.Time, c dispatch.Conversation) {
	r.arrivals <- arrival{Request: req, edited: edited, Conversation: c}
}

// Deleted is tested with the real dispatcher.
func (*rig) Deleted(chat.Place, string, dispatch.Conversation) {}

func (r *rig) Interact(req chat.Request, i dispatch.Interaction) {
	if req.Text == "panic" {
		panic("a fault below the adapter")
	}
	r.arrivals <- arrival{Request: req, Interaction: i}
}

type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

func newRig(t *testing.T, o fake.Options) *rig {
	t.Parallel()
	r := &rig{Server: fake.Start(t, o), t: t, ctx: t.Context(), log: &logBuffer{},
		arrivals: make(chan arrival, 100)}
	r.adapter = r.newAdapter()
	t.Cleanup(func() { noSecrets(t, r.log.String()) })
	return r
}

func (r *rig) newAdapter() *Adapter {
	a, err := New(Options{
		BotToken: fake.BotToken, AppToken: fake.AppToken, APIURL: r.URL,
		Log: slog.New(slog.NewTextHandler(r.log, &slog.HandlerOptions{Level: slog.LevelDebug})),
	})
	r.must(err)
	a.limits = newLimits(time.Millisecond)
	a.timing.retry, a.timing.processed = time.Millisecond, time.Millisecond
	a.timing.landing = time.Millisecond
	a.timing.picture, a.timing.slowView = 20*time.Second, time.Minute // so that a slow machine changes nothing
	r.t.Cleanup(func() { a.Drain(context.Background()) })
	return a
}

func noSecrets(t *testing.T, text string) {
	t.Helper()
	for _, secret := range []string{fake.BotToken, fake.AppToken, "/hook/", "ticket="} {
		if strings.Contains(text, secret) {
			t.Errorf("%q is in %q", secret, text)
		}
	}
}

// connect runs the adapter until the test ends or stop is called.
func (r *rig) connect(to dispatch.Receiver) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	go func(a *Adapter) { ended <- a.Run(ctx, to) }(r.adapter)
	stop = sync.OnceFunc(func() {
		r.WaitAcked()
		cancel()
		if err := <-ended; err != nil {
			r.t.Errorf("Run: %v", err)
		}
		r.Drop()
	})
	r.t.Cleanup(stop)
	r.WaitConnected(1)
	return stop
}

// listening is a rig in which the test plays the dispatcher.
func listening(t *testing.T) *rig {
	r := newRig(t, fake.Options{})
	r.connect(r)
	return r
}

func (r *rig) arrival() arrival {
	r.t.Helper()
	select {
	case got := <-r.arrivals:
		return got
	case <-time.After(30 * time.Second):
		r.t.Fatalf("no request arrived; the log:\n%s", r.log)
		return arrival{}
	}
}

// deliver answers the next interaction as a dispatcher would.
func (r *rig) deliver(how chat.Delivery, reply chat.Reply) arrival {
	r.t.Helper()
	got := r.arrival()
	r.must(got.Defer(r.ctx, how))
	r.must(got.Deliver(r.ctx, reply))
	return got
}

func (r *rig) post(reply chat.Reply) fake.Surface {
	r.t.Helper()
	_, m := r.postWithID(reply)
	return m
}

func (r *rig) postWithID(reply chat.Reply) (string, fake.Surface) {
	r.t.Helper()
	id, err := r.adapter.Post(r.ctx, study, rand.Text(), reply)
	r.must(err)
	return id, r.Next(postMessage).Surface
}

// replies lists the text and the picture of each message of the bot's that is in the channel now.
func (r *rig) replies() string {
	r.adapter.Drain(r.ctx)
	var list []string
	for _, m := range r.Messages(fake.Channel) {
		if m.User == fake.BotUser {
			list = append(list, strings.TrimSpace(m.Text+" "+string(m.Files["board.png"])))
		}
	}
	return strings.Join(strings.Fields(strings.Join(list, " | ")), " ")
}

// settled returns a message or modal once all background work is done.
func (r *rig) settled(old fake.Surface) fake.Surface {
	r.t.Helper()
	r.adapter.Drain(r.ctx)
	now, ok := r.Now(old)
	if !ok {
		r.t.Fatalf("%s is gone", old.ID)
	}
	return now
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) wantCount(method string, want int) {
	r.t.Helper()
	if got := r.Count(method); got != want {
		r.t.Errorf("%d calls of %s, want %d", got, method, want)
	}
}

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in %q", part, text)
		}
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %+v, want %+v", what, got, want)
	}
}

// pictured is a reply whose picture's bytes are png.
func pictured(text, png string, labels ...string) chat.Reply {
	reply := withButtons(note(text), labels...)
	reply.Parts[0].Picture = &chat.Picture{Name: "board.png", Alt: "A board", PNG: []byte(png)}
	return reply
}

func withButtons(reply chat.Reply, labels ...string) chat.Reply {
	for _, label := range labels {
		reply.Buttons = append(reply.Buttons, []chat.Button{{Label: label, Action: "do " + label}})
	}
	return reply
}

func withGrid(text, grid string) chat.Reply {
	reply := note(text)
	reply.Parts[0].Grid = grid
	return reply
}

func failed(text string) chat.Reply {
	reply := note(text)
	reply.Failed, reply.Private = true, true
	return reply
}

func longGrid() string { return strings.Repeat(strings.Repeat("*", 100)+"\n", 100) + "*" }

func hasPicture(f fake.Surface) bool { return len(f.Files) > 0 }

func note(text string) chat.Reply { return withNote(chat.Reply{}, chat.Text{{Text: text}}) }
